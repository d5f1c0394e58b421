import { Ball } from './ball.ts';
import type { Block } from './block.ts';
import { DT, TOOL_RADIUS } from './constants.ts';
import { Stencil } from './stencil.ts';
import type { Tool } from './tool.ts';

/** N/m and N of the spring from the tip to the goal. */
const STIFFNESS = 110;
const STRONGEST = 3;

/** The visible probe. Between frames it rides on the point it touches, and presses there. */
export class Finger {
  /** Whether the tip has a place to move on from. */
  placed = false;
  pressed: Block | null = null;
  /** How far the point had already sunk when first touched, which is sag and not dent. */
  sag = 0;
  private readonly ball: Ball;
  private readonly stencil = new Stencil();
  /** The shift of the touched point, and the tip's place relative to that. */
  private readonly carried = new Float64Array(2);
  private readonly offset = new Float64Array(2);

  constructor(
    private readonly blocks: readonly Block[],
    private readonly tool: Tool,
  ) {
    this.ball = new Ball(blocks, tool);
  }

  withdraw(): void {
    if (this.pressed) this.pressed.dent = 0;
    this.pressed = null;
    this.placed = false;
    this.tool.tipX = this.tool.x;
    this.tool.tipY = Math.max(TOOL_RADIUS, this.tool.y);
  }

  /** Before the substeps: moves to the goal or the first surface on the way. */
  reach(ignored: Block | null): void {
    const { ball, tool, stencil, carried } = this;
    if (!this.placed) this.withdraw();
    this.move(ignored);
    this.placed = true;
    const before = this.pressed;
    if (before) before.dent = 0;
    const pushing = (tool.x - tool.tipX) * ball.normalX + (tool.y - tool.tipY) * ball.normalY < 0;
    const block = (this.pressed = pushing ? ball.touched : null);
    if (!block) return;
    block.calm = 0;
    stencil.point[0] = ball.restX;
    stencil.point[1] = ball.restY;
    stencil.locate(block.lattice);
    this.follow(block);
    this.offset[0] = tool.tipX - carried[0];
    this.offset[1] = tool.tipY - carried[1];
    if (block !== before) this.sag = Math.min(0, carried[1] - block.base[1]);
  }

  private move(ignored: Block | null): void {
    const { ball, tool, blocks } = this;
    if (ball.buried(ignored)) {
      // It began inside a body, or one landed on it: come in by the face that the hand feels.
      const { contact } = tool;
      tool.tipX = contact.body ? contact.x : tool.x;
      tool.tipY = Math.max(TOOL_RADIUS, contact.body ? contact.y : tool.y);
      if (ball.buried(ignored)) {
        for (let n = 0; n < blocks.length; n++) tool.tipY = Math.max(tool.tipY, blocks[n].top + TOOL_RADIUS);
      }
    }
    ball.roll(ignored);
  }

  private follow({ lattice: { shift } }: Block): void {
    const { nodes, weights, size } = this.stencil;
    const { carried } = this;
    carried[0] = carried[1] = 0;
    for (let n = 0; n < size; n++) {
      carried[0] += weights[n] * shift[nodes[n]];
      carried[1] += weights[n] * shift[nodes[n] + 1];
    }
  }

  /** Once a substep. */
  press(): void {
    const { pressed, tool, carried, offset, ball } = this;
    if (!pressed) return;
    this.follow(pressed);
    let x = tool.x - carried[0] - offset[0];
    let y = Math.max(TOOL_RADIUS, tool.y) - carried[1] - offset[1];
    if (x * ball.normalX + y * ball.normalY >= 0) return;
    const { velocity, nodeMass, counts, strides } = pressed.lattice;
    const scale = (Math.min(STIFFNESS, STRONGEST / Math.sqrt(x * x + y * y)) * DT) / nodeMass;
    x *= scale;
    y *= scale;
    const { nodes, weights, size } = this.stencil;
    for (let n = 0; n < size; n++) {
      velocity[nodes[n]] += weights[n] * x;
      velocity[nodes[n] + 1] += weights[n] * y;
    }
    // The base is steadied as if by another hand, so that a poke dents a body and does not shove it.
    const share = 1 / (counts[0] * counts[2]);
    for (let k = 0; k < counts[2]; k++) {
      for (let i = k * strides[2]; i < k * strides[2] + strides[1]; i += 3) {
        velocity[i] -= share * x;
        velocity[i + 1] -= share * Math.max(0, y);
      }
    }
  }

  /** After the substeps: comes to lie on the mesh as it now is. */
  settle(ignored: Block | null): void {
    const { pressed, tool, carried, ball } = this;
    if (pressed) {
      this.follow(pressed);
      tool.tipX = carried[0] + this.offset[0];
      tool.tipY = carried[1] + this.offset[1];
      const x = carried[0] - pressed.base[0];
      const y = carried[1] - pressed.base[1] - this.sag;
      pressed.dent = Math.max(0, -x * ball.normalX - y * ball.normalY);
    }
    this.move(ignored);
  }
}
