// What the pointer, the keys and the page itself do to an open lesson.
import Phaser from 'phaser';
import { hushSpeech } from '../access/speech.ts';
import { locked } from '../access/wipe-lock.tsx';
import type { App, Play } from '../app.ts';
import { desktop } from '../desktop.ts';
import type { Sensing } from '../feel/sensing.ts';
import { keyDown, keyUp } from '../input/keyboard.ts';
import type { PointerInput } from '../input/pointer.ts';
import type { TiltInput } from '../input/tilt.ts';
import type { Sounds } from '../sound/sounds.ts';
import type { BenchView } from '../view/bench-view.ts';

/** All that a lesson is played with. */
export interface Seat {
  app: App;
  play: Play;
  view: BenchView;
  pointer: PointerInput;
  sensing: Sensing;
  tilt: TiltInput;
  sounds: Sounds;
}

/** The scene drops these listeners itself when it ends. */
export function listenToPointer(
  { input, game }: Phaser.Scene,
  { app, play, view, pointer, sensing }: Seat,
): void {
  const { controls } = play;
  const { Events } = Phaser.Input;
  input.on(Events.POINTER_DOWN, ({ x, y, primaryDown }: Phaser.Input.Pointer) => {
    if (sensing.steer(view.rig.toBench({ x, y }))) return sensing.puppet.press(primaryDown);
    app.device.value = 'pointer';
    if (primaryDown) pointer.down({ x, y });
  });
  input.on(Events.POINTER_MOVE, ({ x, y, isDown }: Phaser.Input.Pointer) => {
    if (sensing.steer(view.rig.toBench({ x, y }))) return;
    pointer.move({ x, y });
    const over = controls.session.playable && pointer.itemAt({ x, y }) !== null;
    game.canvas.style.cursor = isDown && controls.session.lab.hand ? 'grabbing' : over ? 'grab' : '';
  });
  for (const event of [Events.POINTER_UP, Events.POINTER_UP_OUTSIDE]) {
    input.on(event, () => {
      sensing.puppet.press(false);
      pointer.up();
    });
  }
  input.on(Events.POINTER_WHEEL, ({ deltaY }: Phaser.Input.Pointer) => controls.tipper.pull(deltaY / 5));
}

/** Listens until the function that it returns is called. */
export function listenToPage({ game }: Phaser.Scene, { app, play, sensing, tilt, sounds }: Seat): () => void {
  const { session, controls, scribe } = play;
  const ending = new AbortController();
  const { signal } = ending;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!keyDown(controls, event)) return;
    event.preventDefault();
    app.device.value = 'keyboard';
  };
  const onLeave = (): void => {
    controls.rest();
    sensing.puppet.press(false);
    scribe.write();
    sounds.hush();
  };
  const pause = (why: 'hidden' | 'locked'): void => {
    onLeave();
    hushSpeech();
    // No frame comes while the page is hidden, so force is ended here and now.
    app.devices.feel([]);
    if (session.playable) session.paused = why;
  };
  const stops = [
    locked.subscribe((now) => now && pause('locked')),
    // Nobody can watch a pour from behind the settings.
    app.dialog.subscribe((dialog) => dialog === 'settings' && controls.rest()),
    // A window is not always hidden when its computer sleeps.
    desktop?.onSleep(() => pause('hidden')),
  ];
  addEventListener('deviceorientation', (event) => tilt.read(event), { signal });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => keyUp(controls, event), { signal });
  addEventListener('blur', onLeave, { signal });
  addEventListener('pagehide', onLeave, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause('hidden'), { signal });
  // A drag carries on over the panels, and beyond the window.
  game.canvas.addEventListener('pointerdown', (e) => game.canvas.setPointerCapture(e.pointerId), {
    signal,
  });
  return () => {
    ending.abort();
    stops.forEach((stop) => stop?.());
  };
}
