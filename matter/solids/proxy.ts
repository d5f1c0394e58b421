import type { Block } from './block.ts';
import { TOOL_RADIUS } from './constants.ts';
import type { Tool } from './tool.ts';

/** m: a servo needs to know of a surface before the hand reaches it. */
const NOTICE = 0.02;
/** Top, left, right, bottom. */
const NORMAL_X = [0, -1, 1, 0];
const NORMAL_Y = [1, 0, 0, -1];

/** The unseen probe. It meets a rigid box the size of the undeformed body, grown by the ball's radius. */
export class Proxy {
  block: Block | null = null;
  face = 0;
  /** How far the goal is inside each face of the box last measured. */
  private readonly depths = new Float64Array(4);

  constructor(
    private readonly blocks: readonly Block[],
    private readonly tool: Tool,
  ) {}

  clear(): void {
    this.block = this.tool.contact.body = null;
    this.tool.contact.depth = 0;
  }

  update(ignored: Block | null): void {
    if (!this.stillPressed()) this.choose(ignored);
    if (!this.block) return this.clear();
    const { tool, face } = this;
    const { contact } = tool;
    this.measure(this.block);
    contact.body = this.block;
    contact.depth = this.depths[face];
    contact.normalX = NORMAL_X[face];
    contact.normalY = NORMAL_Y[face];
    contact.x = tool.x + contact.normalX * contact.depth;
    contact.y = tool.y + contact.normalY * contact.depth;
  }

  private measure({ base, width, height }: Block): void {
    const { depths, tool } = this;
    depths[0] = base[1] + height / 2 + TOOL_RADIUS - tool.y;
    depths[1] = tool.x - base[0] + width / 2 + TOOL_RADIUS;
    depths[2] = width + 2 * TOOL_RADIUS - depths[1];
    depths[3] = height + 2 * TOOL_RADIUS - depths[0];
  }

  private stillPressed(): boolean {
    if (!this.block) return false;
    const { depths, face } = this;
    this.measure(this.block);
    const within = NORMAL_X[face] === 0 ? depths[1] > 0 && depths[2] > 0 : depths[0] > 0 && depths[3] > 0;
    return within && depths[face] > 0;
  }

  private choose(ignored: Block | null): void {
    const { depths, blocks } = this;
    let deepest = -NOTICE;
    this.block = null;
    for (let n = 0; n < blocks.length; n++) {
      if (blocks[n] === ignored) continue;
      this.measure(blocks[n]);
      let face = 0;
      for (let other = 1; other < 4; other++) if (depths[other] < depths[face]) face = other;
      if (depths[face] < deepest) continue;
      deepest = depths[face];
      if (deepest > 0) face = this.nearestOpenFace(blocks[n]);
      this.block = blocks[n];
      this.face = face;
    }
  }

  /** A face against the bench or another body is no way out. */
  private nearestOpenFace(block: Block): number {
    const { depths, blocks, tool } = this;
    let nearest = -1;
    for (let face = 0; face < 4; face++) {
      const x = tool.x + NORMAL_X[face] * depths[face];
      const y = tool.y + NORMAL_Y[face] * depths[face];
      let open = face !== 3 || y > TOOL_RADIUS;
      for (let n = 0; n < blocks.length; n++) {
        const other = blocks[n];
        const across = x > other.left - TOOL_RADIUS && x < other.right + TOOL_RADIUS;
        if (other !== block && across && y > other.bottom - TOOL_RADIUS && y < other.top + TOOL_RADIUS)
          open = false;
      }
      if (open && (nearest < 0 || depths[face] < depths[nearest])) nearest = face;
    }
    return Math.max(0, nearest);
  }
}
