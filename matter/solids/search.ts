import type { Block } from './block.ts';

/** The numbers kept for a cut: x, y, undeformed x and undeformed y, at its start and then at its end. */
export const CUT = 8;

/**
 * Finds the surface near a segment in the plane z = 0: spheres first, then the triangles they own.
 * Each triangle is kept as the cut that the plane makes through it, running anticlockwise round its body.
 */
export class Search {
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  /** Every cut within this of the segment is found, along with some that are further. */
  reach = 0;
  size = 0;
  /** Triangles looked at by the last search. */
  tested = 0;
  readonly cuts: Float64Array;
  /** The index of each cut's body. */
  readonly owners: Int32Array;

  constructor(private readonly blocks: readonly Block[]) {
    const most = blocks.reduce((sum, block) => sum + block.indices.length / 3, 0);
    this.cuts = new Float64Array(CUT * most);
    this.owners = new Int32Array(most);
  }

  run(ignored: Block | null): void {
    const { fromX, fromY, toX, toY, reach } = this;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const inverse = 1 / (dx * dx + dy * dy + 1e-30);
    this.size = this.tested = 0;
    for (let owner = 0; owner < this.blocks.length; owner++) {
      const block = this.blocks[owner];
      if (block === ignored) continue;
      if (Math.max(fromX, toX) + reach < block.left || Math.min(fromX, toX) - reach > block.right) continue;
      if (Math.max(fromY, toY) + reach < block.bottom || Math.min(fromY, toY) - reach > block.top) continue;
      const { patches, radii } = block.skin;
      const { rest, shift } = block.lattice;
      for (let p = 0; p < patches.length; p++) {
        const { node, triangles } = patches[p];
        if (Math.abs(rest[node + 2] + shift[node + 2]) > radii[p]) continue;
        const x = rest[node] + shift[node] - fromX;
        const y = rest[node + 1] + shift[node + 1] - fromY;
        const t = Math.max(0, Math.min(1, (x * dx + y * dy) * inverse));
        if ((x - t * dx) ** 2 + (y - t * dy) ** 2 > (radii[p] + reach) ** 2) continue;
        for (let n = 0; n < triangles.length; n++) this.cut(owner, triangles[n]);
        this.tested += triangles.length;
      }
    }
  }

  private cut(owner: number, triangle: number): void {
    const { vertices, rest, indices } = this.blocks[owner];
    let crossed = false;
    for (let edge = 0; edge < 3; edge++) {
      const a = 3 * indices[triangle + edge];
      const b = 3 * indices[triangle + ((edge + 1) % 3)];
      const inFront = vertices[a + 2] > 0;
      if (inFront === vertices[b + 2] > 0) continue;
      const t = vertices[a + 2] / (vertices[a + 2] - vertices[b + 2]);
      const at = CUT * this.size + (inFront ? 0 : 4);
      for (let axis = 0; axis < 2; axis++) {
        this.cuts[at + axis] = vertices[a + axis] + t * (vertices[b + axis] - vertices[a + axis]);
        this.cuts[at + 2 + axis] = rest[a + axis] + t * (rest[b + axis] - rest[a + axis]);
      }
      crossed = true;
    }
    if (crossed) this.owners[this.size++] = owner;
  }
}
