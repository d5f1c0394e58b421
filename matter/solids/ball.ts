import type { Block } from './block.ts';
import { TOOL_RADIUS } from './constants.ts';
import { CUT, Search } from './search.ts';
import type { Tool } from './tool.ts';

/** m: well under the radius, so that the centre cannot step across a surface. */
const STRIDE = 0.003;
const MOST_STRIDES = 250;
/** m within which the ball counts as touching. */
const SLACK = 0.0002;
/** Without friction the ball would skate off any edge it pressed. */
const FRICTION = 0.6;

/** Moves the tip towards the goal over the meshes as they stand. */
export class Ball {
  /** The body it is touching, with the normal and the undeformed point there. */
  touched: Block | null = null;
  normalX = 0;
  normalY = 1;
  restX = 0;
  restY = 0;
  private gap = 0;
  private readonly search: Search;

  constructor(
    private readonly blocks: readonly Block[],
    private readonly tool: Tool,
  ) {
    this.search = new Search(blocks);
  }

  /** Whether the tip's centre is in a body, by how the surface winds across a line straight up from it. */
  buried(ignored: Block | null): boolean {
    const { search, tool } = this;
    const { cuts } = search;
    search.fromX = search.toX = tool.tipX;
    search.fromY = tool.tipY;
    search.toY = tool.tipY + 10;
    search.reach = 0;
    search.run(ignored);
    let winding = 0;
    for (let i = 0; i < CUT * search.size; i += CUT) {
      const startsRight = cuts[i] > tool.tipX;
      if (startsRight === cuts[i + 4] > tool.tipX) continue;
      const t = (tool.tipX - cuts[i]) / (cuts[i + 4] - cuts[i]);
      if (cuts[i + 1] + t * (cuts[i + 5] - cuts[i + 1]) > tool.tipY) winding += startsRight ? 1 : -1;
    }
    return winding > 0;
  }

  roll(ignored: Block | null): void {
    const { search, tool } = this;
    const goalY = Math.max(TOOL_RADIUS, tool.y);
    for (let n = 0; n < MOST_STRIDES; n++) {
      // Sliding leaves the straight path, so the search is renewed before the ball can outrun it.
      if (n % 4 === 0) this.lookAhead(ignored);
      if (n === 0) this.pushOut();
      const fromX = tool.tipX;
      const fromY = tool.tipY;
      let dx = tool.x - fromX;
      let dy = goalY - fromY;
      if (search.size === 0 && dx * dx + dy * dy === 0) return;
      const into = -(dx * this.normalX + dy * this.normalY);
      let grip = 0;
      if (this.touched && into > 0) {
        dx += into * this.normalX;
        dy += into * this.normalY;
        grip = FRICTION * into;
      }
      const length = Math.sqrt(dx * dx + dy * dy);
      const stride = Math.min(STRIDE, length - grip);
      if (stride < 1e-6) return;
      tool.tipX += (dx * stride) / length;
      tool.tipY += (dy * stride) / length;
      this.pushOut();
      if (this.gap < -SLACK) {
        // The way is too narrow.
        tool.tipX = fromX;
        tool.tipY = fromY;
        return this.findNearest();
      }
      if (Math.abs(tool.tipX - fromX) + Math.abs(tool.tipY - fromY) < 0.2 * stride) return;
    }
  }

  private lookAhead(ignored: Block | null): void {
    const { search, tool } = this;
    const dx = tool.x - tool.tipX;
    const dy = tool.y - tool.tipY;
    const share = Math.min(1, (4 * STRIDE) / Math.sqrt(dx * dx + dy * dy + 1e-30));
    search.fromX = tool.tipX;
    search.fromY = tool.tipY;
    search.toX = tool.tipX + share * dx;
    search.toY = tool.tipY + share * dy;
    search.reach = 2 * TOOL_RADIUS + 4 * STRIDE;
    search.run(ignored);
  }

  private pushOut(): void {
    const { tool } = this;
    for (let n = 0; ; n++) {
      tool.tipY = Math.max(TOOL_RADIUS, tool.tipY);
      this.findNearest();
      if (this.gap > -1e-6 || n === 6) return;
      tool.tipX -= this.gap * this.normalX;
      tool.tipY -= this.gap * this.normalY;
    }
  }

  private findNearest(): void {
    const { cuts, owners, size } = this.search;
    const { tipX, tipY } = this.tool;
    let nearest = TOOL_RADIUS + SLACK;
    this.touched = null;
    for (let n = 0, i = 0; n < size; n++, i += CUT) {
      const dx = cuts[i + 4] - cuts[i];
      const dy = cuts[i + 5] - cuts[i + 1];
      const along = (tipX - cuts[i]) * dx + (tipY - cuts[i + 1]) * dy;
      const t = Math.max(0, Math.min(1, along / (dx * dx + dy * dy + 1e-30)));
      const x = tipX - cuts[i] - t * dx;
      const y = tipY - cuts[i + 1] - t * dy;
      const distance = Math.sqrt(x * x + y * y + 1e-30);
      if (distance >= nearest) continue;
      nearest = distance;
      this.touched = this.blocks[owners[n]];
      this.normalX = x / distance;
      this.normalY = y / distance;
      this.restX = cuts[i + 2] + t * (cuts[i + 6] - cuts[i + 2]);
      this.restY = cuts[i + 3] + t * (cuts[i + 7] - cuts[i + 3]);
    }
    this.gap = nearest - TOOL_RADIUS;
  }
}
