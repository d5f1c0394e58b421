import type { Session } from '../play/session.ts';
import type { Point } from '../view/camera-rig.ts';

/** Turns a pointer or a grip into the lab's finger, with at most one command in a step. */
export class FingerInput {
  private wanted: { at: Point | null; pinch: boolean } | null = null;
  private sent = '';

  constructor(private readonly session: Session) {}

  /** With null, the finger is taken away. */
  set(at: Point | null, pinch: boolean): void {
    // A press or a release is not to be overtaken by the move after it.
    if (this.wanted && (this.wanted.pinch !== pinch || !at)) this.tick();
    this.wanted = { at, pinch };
  }

  /** Call before each step of the lab. */
  tick(): void {
    if (!this.wanted) return;
    const { at, pinch } = this.wanted;
    const round = (value: number): number => Number(Math.max(-1, Math.min(1, value)).toFixed(4));
    const position: [number, number] | null = at && [round(at.x), round(at.y)];
    const text = String([position, pinch]);
    if (text !== this.sent) this.session.send({ type: 'finger', position, pinch });
    this.sent = text;
    this.wanted = null;
  }
}
