import type { Body } from './block.ts';

/** Where the unseen probe meets the undeformed body. */
export interface Contact {
  body: Body | null;
  /** A point of the plane that the ball's centre should stay outside. */
  x: number;
  y: number;
  normalX: number;
  normalY: number;
  /** m by which the goal is inside that plane; not positive when it is only near. */
  depth: number;
}

export class Tool {
  active = false;
  /** The goal, which may be inside a body. */
  x = 0;
  y = 0.15;
  /** The visible probe. */
  tipX = 0;
  tipY = 0.15;
  readonly contact: Contact = { body: null, x: 0, y: 0, normalX: 0, normalY: 1, depth: 0 };
}
