import { effect } from '@preact/signals';
import Phaser from 'phaser';
import type { App } from '../app.ts';
import { Sounds } from '../sound/sounds.ts';
import { settings } from '../storage/settings.ts';
import { labelOf, t } from '../text/text.ts';
import { BenchView } from '../view/bench-view.ts';
import { BenchScene } from './bench-scene.ts';
import { MapScene } from './map-scene.ts';

/** Null if the browser has no WebGL 2. */
function createView(parent: HTMLElement): BenchView | null {
  try {
    const view = new BenchView(parent, labelOf);
    settings.subscribe(({ quality, stream }) => {
      view.screen.choose(quality);
      view.stream.setStyle(stream);
    });
    return view;
  } catch {
    return null;
  }
}

/** Starts Phaser on `shell`, and keeps its scene in step with where the learner is. `bench` holds the 3-D view. */
export function startShell(app: App, shell: HTMLElement, bench: HTMLElement): void {
  const sounds = new Sounds();
  effect(() => sounds.turn(settings.value.sound));

  // The canvas renderer costs least beside three's WebGL, above all with no GPU.
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    parent: shell,
    transparent: true,
    clearBeforeRender: false,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    scale: { mode: Phaser.Scale.RESIZE },
    input: { keyboard: false, gamepad: true, mouse: { preventDefaultDown: false } },
  });

  let view: BenchView | null = null;
  game.events.once(Phaser.Core.Events.READY, () => {
    game.scene.add('map', new MapScene(app));
    game.scene.add('bench', new BenchScene(app, sounds));
    app.play.subscribe((play) => {
      for (const scene of game.scene.getScenes(true)) game.scene.stop(scene);
      bench.hidden = !play;
      if (play) view ??= createView(bench);
      if (play && view) return void game.scene.start('bench', { play, view });
      if (play) {
        app.go(null);
        app.notice.value = t('notice.noPicture');
      } else {
        game.scene.start('map');
      }
    });
  });
}
