import Phaser from 'phaser';
import type { App } from '../app.ts';
import { GamepadInput } from '../input/gamepad.ts';

/** One pad for every scene, so that a button still held from the last scene is not pressed again in the next. */
const gamepad = new GamepadInput();

/** What the map and the bench share: the gamepad, and a canvas that is painted only when it has changed. */
export abstract class ShellScene extends Phaser.Scene {
  constructor(
    key: string,
    protected readonly app: App,
  ) {
    super(key);
  }

  protected get pad(): Phaser.Input.Gamepad.Gamepad | undefined {
    return this.input.gamepad?.getAll().find(({ connected }) => connected);
  }

  /** Whether the pad is a DualSense that the host is also reading. */
  protected get padIsSensed(): boolean {
    const linked = this.app.devices.sensors
      .peek()
      .some(({ plan, state }) => plan.type === 'dualsense' && state === 'ready');
    return linked && /054c|dualsense/i.test(this.pad?.id ?? '');
  }

  protected pollGamepad(): void {
    if (gamepad.poll(this.pad, this.app.play.value?.controls ?? null, this.padIsSensed))
      this.app.device.value = 'gamepad';
  }

  /** Call once a frame. If `paint` is false the canvas keeps its picture, at no cost. */
  protected paintIf(paint: boolean): void {
    const { canvas, context } = this.game;
    if (paint && context instanceof CanvasRenderingContext2D)
      context.clearRect(0, 0, canvas.width, canvas.height);
    this.sys.setVisible(paint);
  }

  /** A hidden canvas still takes the pointer, but is not blended over the bench in every frame. */
  protected showCanvas(shown: boolean): void {
    this.game.canvas.style.opacity = shown ? '1' : '0';
  }

  /** Runs `stop` when the scene ends. */
  protected untilShutdown(stop: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, stop);
  }
}
