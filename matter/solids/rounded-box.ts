/** m */
const EDGE_RADIUS = 0.006;
const FACET = 0.0045;

/** Grid lines across a face. An odd number of facets puts z = 0 through triangles, never along their edges. */
function gridLines(half: number): number[] {
  const flat = half - EDGE_RADIUS;
  const facets = Math.floor((2 * flat) / FACET) | 1;
  const bend = flat + EDGE_RADIUS * (Math.SQRT2 - 1);
  const middle = Array.from({ length: facets + 1 }, (_, n) => flat * ((2 * n) / facets - 1));
  return [-half, -bend, ...middle, bend, half];
}

/** A closed mesh about the origin, anticlockwise from outside. */
export function roundedBox(halves: readonly number[]): { points: number[]; indices: number[] } {
  const lines = halves.map(gridLines);
  const points: number[] = [];
  const indices: number[] = [];
  const known = new Map<string, number>();
  const vertex = (cell: number[]): number => {
    const found = known.get(cell.join());
    if (found !== undefined) return found;
    const sharp = cell.map((n, axis) => lines[axis][n]);
    const core = sharp.map((at, axis) => Math.sign(at) * Math.min(Math.abs(at), halves[axis] - EDGE_RADIUS));
    const out = sharp.map((at, axis) => at - core[axis]);
    const scale = EDGE_RADIUS / Math.sqrt(out.reduce((sum, by) => sum + by * by, 0));
    points.push(...core.map((at, axis) => at + out[axis] * scale));
    known.set(cell.join(), known.size);
    return known.size - 1;
  };
  for (let axis = 0; axis < 3; axis++) {
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    for (const side of [0, lines[axis].length - 1]) {
      const at = (i: number, j: number): number => vertex([side, side, side].with(u, i).with(v, j));
      for (let i = 1; i < lines[u].length; i++) {
        for (let j = 1; j < lines[v].length; j++) {
          const [a, b, c, d] = [at(i - 1, j - 1), at(i, j - 1), at(i, j), at(i - 1, j)];
          indices.push(...(side > 0 ? [a, b, c, a, c, d] : [a, c, b, a, d, c]));
        }
      }
    }
  }
  return { points, indices };
}
