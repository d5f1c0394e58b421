import { SPACING } from './constants.ts';
import type { Lattice } from './lattice.ts';

/** The nodes that carry a point of a body, with quadratic B-spline weights so that dents have no creases. */
export class Stencil {
  /** The point, undeformed and about the body's centre. */
  readonly point = new Float64Array(3);
  readonly nodes = new Int32Array(27);
  readonly weights = new Float64Array(27);
  size = 0;
  private readonly cells = new Int32Array(3);
  private readonly spline = new Float64Array(9);

  locate({ counts, strides }: Lattice): void {
    const { cells, spline } = this;
    for (let axis = 0; axis < 3; axis++) {
      const at = this.point[axis] / SPACING + (counts[axis] - 1) / 2;
      const cell = Math.max(0, Math.min(counts[axis] - 1, Math.round(at)));
      const t = Math.max(-0.5, Math.min(0.5, at - cell));
      const before = cell > 0 ? 0.5 * (0.5 - t) * (0.5 - t) : 0;
      const after = cell < counts[axis] - 1 ? 0.5 * (0.5 + t) * (0.5 + t) : 0;
      cells[axis] = cell;
      spline[3 * axis] = before;
      spline[3 * axis + 1] = 1 - before - after;
      spline[3 * axis + 2] = after;
    }
    this.size = 0;
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++) {
        for (let k = 0; k < 3; k++) {
          const weight = spline[i] * spline[3 + j] * spline[6 + k];
          if (weight < 1e-12) continue;
          this.nodes[this.size] =
            (cells[0] + i - 1) * strides[0] +
            (cells[1] + j - 1) * strides[1] +
            (cells[2] + k - 1) * strides[2];
          this.weights[this.size++] = weight;
        }
      }
    }
  }
}
