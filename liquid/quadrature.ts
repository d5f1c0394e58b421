/**
 * A Gauss-Legendre rule on [0, 1], after the substitution t = (1 - cos u) / 2. The wet area of a slice
 * ends in a power of 3/2 where the surface meets the wall, and the substitution makes those ends smooth.
 */
export class Quadrature {
  readonly nodes: Float64Array;
  readonly weights: Float64Array;

  constructor(order: number) {
    this.nodes = new Float64Array(order);
    this.weights = new Float64Array(order);
    let total = 0;
    for (let i = 0; i < order; i++) {
      const { root, slope } = legendreRoot(order, i);
      const u = (Math.PI * (1 - root)) / 2;
      this.nodes[i] = (1 - Math.cos(u)) / 2;
      this.weights[i] = Math.sin(u) / ((1 - root * root) * slope * slope);
      total += this.weights[i];
    }
    for (let i = 0; i < order; i++) this.weights[i] /= total;
  }
}

function legendreRoot(order: number, index: number): { root: number; slope: number } {
  let root = Math.cos((Math.PI * (index + 0.75)) / (order + 0.5));
  let slope = 1;
  for (let pass = 0; pass < 8; pass++) {
    let [lower, value] = [1, root];
    for (let n = 2; n <= order; n++)
      [lower, value] = [value, ((2 * n - 1) * root * value - (n - 1) * lower) / n];
    slope = (order * (root * value - lower)) / (root * root - 1);
    root -= value / slope;
  }
  return { root, slope };
}
