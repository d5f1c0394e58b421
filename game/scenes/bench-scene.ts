import type { Signal } from '@preact/signals';
import Phaser from 'phaser';
import { DT } from '../../lab/clock.ts';
import type { Lab } from '../../lab/lab.ts';
import { strainOf } from '../../lab/matter/index.ts';
import { Commentary } from '../access/commentary.ts';
import { hushSpeech } from '../access/speech.ts';
import { locked } from '../access/wipe-lock.tsx';
import type { App, Play } from '../app.ts';
import { gaugeOf } from '../feel/feel.ts';
import { Rumble } from '../feel/rumble.ts';
import { Sensing } from '../feel/sensing.ts';
import { keyDown, keyUp } from '../input/keyboard.ts';
import { PointerInput } from '../input/pointer.ts';
import { TiltInput } from '../input/tilt.ts';
import { hudOf } from '../play/hud.ts';
import { matterHudOf } from '../play/matter-hud.ts';
import { panelOf } from '../play/panel.ts';
import { tagsOf } from '../play/things.ts';
import type { Sounds } from '../sound/sounds.ts';
import { SILENCE, ToneMaker } from '../sound/tones.ts';
import { prefersStillness, settings, turnsWanted } from '../storage/settings.ts';
import { language } from '../text/text.ts';
import type { BenchView } from '../view/bench-view.ts';
import { celebrate } from './confetti.ts';
import { MatterPainter } from './matter-painter.ts';
import { ShellScene } from './shell-scene.ts';

/** Of real time. */
const SLOW_MOTION = 0.4;

function publish<T>(target: Signal<T>, value: T): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}

/** One lesson's loop: devices give commands, the lab takes its steps, and then it is drawn and heard. */
export class BenchScene extends ShellScene {
  private play!: Play;
  private view!: BenchView;
  private pointer!: PointerInput;
  private sensing!: Sensing;
  private tilt!: TiltInput;
  private commentary!: Commentary;
  private readonly tones = new ToneMaker();
  private readonly rumble = new Rumble();
  /** What the panel and the tags were last made from. */
  private read: { lab?: Lab; revision?: number; language?: string } = {};
  private painter: MatterPainter | null = null;
  private celebrated = false;

  constructor(
    app: App,
    private readonly sounds: Sounds,
  ) {
    super('bench', app);
  }

  create({ play, view }: { play: Play; view: BenchView }): void {
    this.play = play;
    this.view = view;
    this.pointer = new PointerInput(play.controls, view.rig);
    this.sensing = new Sensing(this.app.devices, play.controls);
    this.tilt = new TiltInput(play.controls);
    this.commentary = new Commentary(play.session);
    this.read = {};
    this.painter = null;
    this.celebrated = false;
    this.listenToPointer();
    this.listenToPage();
    this.untilShutdown(() => this.sounds.hush());
  }

  override update(): void {
    const { app, view, pointer, sensing } = this;
    const { session, controls } = this.play;
    if (app.play.value !== this.play) return;
    // Phaser's own delta is smoothed, which would hide both a stall and a slow device.
    const seconds = this.game.loop.rawDelta / 1000;
    this.pollGamepad();
    // A hand that feels the lab needs it to keep real time.
    const { forceful } = app.devices.summary.value;
    controls.turns.on = turnsWanted() && !forceful;
    const pace = settings.value.slowMotion && !forceful && session.clock.speed === 1 ? SLOW_MOTION : 1;
    for (let due = session.paused ? 0 : session.clock.advance(pace * seconds); due > 0; due--) this.step();

    this.beFelt();
    const translated = this.read.language !== language.value;
    this.readInstruments();
    this.commentary.frame(this.time.now / 1000);
    publish(app.hud, hudOf(session));
    app.fine.value = controls.tipper.fine;
    const stage = app.stage.value;
    if (stage) {
      const { lab, tick } = session.shown;
      view.layOut({ x: 0, y: 0, width: this.scale.width, height: this.scale.height }, stage);
      const drew = view.draw({
        lab,
        time: tick * DT,
        lag: this.stopped ? 0 : session.clock.lag,
        seconds,
        dragging: pointer.carrying || sensing.steered !== undefined,
      });
      if (lab.matter) (this.painter ??= new MatterPainter(this)).draw(lab.matter, view.rig, tick);
      if (drew || translated) publish(app.tags, tagsOf(lab, view.rig));
      publish(app.cursors, sensing.cursors(view.rig));
    }

    if (session.attempt.judge.solved && !this.celebrated) {
      this.celebrated = true;
      if (!prefersStillness()) celebrate(this);
    }
    this.showCanvas(this.children.length > 0);
    this.paintIf(this.children.length > 0);
  }

  /** Whether the lab's time is standing still. */
  private get stopped(): boolean {
    const { session, controls } = this.play;
    return session.paused !== null || (controls.turns.whose.value ?? 'lab') !== 'lab';
  }

  private step(): void {
    const { app, sensing } = this;
    const { session, controls, scribe } = this.play;
    if (sensing.tick()) app.device.value = sensing.hand?.orientation ? 'turn' : 'lift';
    if (settings.value.tiltToPour) this.tilt.tick(settings.value.steadyHand);
    this.pointer.tick();
    controls.tick();
    if (controls.turns.allow()) {
      session.step();
      this.view.stream.afterStep(session.shown.lab.liquid);
      this.sounds.afterStep(session.shown);
      this.rumble.afterStep(session.lab);
    }
    if (!session.show) scribe.afterStep();
  }

  private readInstruments(): void {
    const { app } = this;
    const { lab } = this.play.session.shown;
    const { notes } = lab.notebook;
    const log = lab.matter?.kind === 'molecules' ? lab.matter.curve : lab.notebook.log;
    if (lab.matter) publish(app.matter, matterHudOf(lab.matter));
    if (log !== app.entries.peek().log || notes !== app.entries.peek().notes)
      app.entries.value = { log, notes };
    const { read } = this;
    if (lab === read.lab && lab.revision === read.revision && language.value === read.language) return;
    this.read = { lab, revision: lab.revision, language: language.value };
    publish(app.panel, panelOf(lab));
  }

  /** By force if a device can give it; and otherwise by the spring on the screen, its tone, and rumble. */
  private beFelt(): void {
    const { app, sensing } = this;
    const { session } = this.play;
    const stopped = app.devices.stopped.value;
    sensing.frame();
    // With a real motor in the hand, the spring would give the answer away.
    const felt = !stopped && !session.show && sensing.hand?.force && sensing.hand !== sensing.steered;
    const gauge = session.lesson.topic === 'touch' && !felt ? gaugeOf(session.shown.lab) : null;
    publish(app.gauge, gauge);
    const { matter } = session.shown.lab;
    const strain = strainOf(matter);
    const toned = settings.value.tones && !this.stopped;
    this.sounds.sound(toned ? this.tones.listen(session.shown.lab, this.time.now / 1000) : SILENCE);
    if (this.stopped) this.sounds.hush();
    else if (matter) this.sounds.sing(strain > 0.04 ? Math.round(48 * strain) / 48 : null);
    else this.sounds.sing(gauge && session.shown.lab.hand ? gauge.share : null);

    const pad =
      app.device.value === 'gamepad' && !this.padIsSensed
        ? (this.pad?.pad as Gamepad | undefined)
        : undefined;
    const touching = app.device.value === 'pointer' && this.input.activePointer.wasTouch;
    const buzzes =
      settings.value.rumble && !stopped && session.playable && !this.stopped && (pad || touching);
    this.rumble.frame(buzzes ? session.lab : null, pad, this.time.now);
  }

  private listenToPointer(): void {
    const { input, pointer, app, sensing, view } = this;
    const { controls } = this.play;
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
      this.game.canvas.style.cursor = isDown && controls.session.lab.hand ? 'grabbing' : over ? 'grab' : '';
    });
    for (const event of [Events.POINTER_UP, Events.POINTER_UP_OUTSIDE]) {
      input.on(event, () => {
        sensing.puppet.press(false);
        pointer.up();
      });
    }
    input.on(Events.POINTER_WHEEL, ({ deltaY }: Phaser.Input.Pointer) => controls.tipper.pull(deltaY / 5));
  }

  private listenToPage(): void {
    const { session, controls, scribe } = this.play;
    const ending = new AbortController();
    const { signal } = ending;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!keyDown(controls, event)) return;
      event.preventDefault();
      this.app.device.value = 'keyboard';
    };
    const onLeave = (): void => {
      controls.rest();
      this.sensing.puppet.press(false);
      scribe.write();
      this.sounds.hush();
    };
    const pause = (why: 'hidden' | 'locked'): void => {
      onLeave();
      hushSpeech();
      // No frame comes while the page is hidden, so force is ended here and now.
      this.app.devices.feel([]);
      if (session.playable) session.paused = why;
    };
    this.untilShutdown(locked.subscribe((now) => now && pause('locked')));
    addEventListener('deviceorientation', (event) => this.tilt.read(event), { signal });
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', (event) => keyUp(controls, event), { signal });
    addEventListener('blur', onLeave, { signal });
    addEventListener('pagehide', onLeave, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause('hidden'), { signal });
    // A drag carries on over the panels, and beyond the window.
    this.game.canvas.addEventListener('pointerdown', (e) => this.game.canvas.setPointerCapture(e.pointerId), {
      signal,
    });
    this.untilShutdown(() => ending.abort());
  }
}
