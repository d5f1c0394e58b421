import { SPACING } from './constants.ts';
import type { Lattice } from './lattice.ts';
import { roundedBox } from './rounded-box.ts';
import { Stencil } from './stencil.ts';

/** A filling sphere at the surface, and the triangles nearest to it. */
interface Patch {
  node: number;
  /** Offsets into `indices`. */
  triangles: Int32Array;
  /** Offsets into `vertices`. */
  corners: Int32Array;
}

/** The surface mesh that a lattice carries. */
export class Skin {
  readonly rest: Float32Array;
  readonly vertices: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  readonly patches: Patch[];
  /** For each patch, the radius about its node that holds all its triangles. */
  readonly radii: Float64Array;
  private readonly ends: Int32Array;
  private readonly nodes: Int32Array;
  private readonly weights: Float64Array;

  constructor(private readonly lattice: Lattice) {
    const { counts, strides } = lattice;
    const { points, indices } = roundedBox(counts.map((n) => (n * SPACING) / 2));
    this.rest = Float32Array.from(points);
    this.vertices = this.rest.slice();
    this.normals = this.rest.slice();
    this.indices = points.length / 3 > 0xffff ? Uint32Array.from(indices) : Uint16Array.from(indices);

    const stencil = new Stencil();
    const nodes: number[] = [];
    const weights: number[] = [];
    this.ends = Int32Array.from({ length: points.length / 3 }, (_, n) => {
      stencil.point.set(points.slice(3 * n, 3 * n + 3));
      stencil.locate(lattice);
      nodes.push(...stencil.nodes.subarray(0, stencil.size));
      return weights.push(...stencil.weights.subarray(0, stencil.size));
    });
    this.nodes = Int32Array.from(nodes);
    this.weights = Float64Array.from(weights);

    const owned = new Map<number, number[]>();
    for (let t = 0; t < indices.length; t += 3) {
      const node = counts.reduce((sum, n, axis) => {
        const middle = indices.slice(t, t + 3).reduce((at, i) => at + points[3 * i + axis] / 3, 0);
        return sum + strides[axis] * Math.max(0, Math.min(n - 1, Math.floor(middle / SPACING + n / 2)));
      }, 0);
      owned.set(node, [...(owned.get(node) ?? []), t]);
    }
    this.patches = [...owned].map(([node, triangles]) => ({
      node,
      triangles: Int32Array.from(triangles),
      corners: Int32Array.from(new Set(triangles.flatMap((t) => indices.slice(t, t + 3))), (i) => 3 * i),
    }));
    this.radii = new Float64Array(this.patches.length);
  }

  update(): void {
    this.follow();
    this.shade();
    this.bound();
  }

  private follow(): void {
    const { rest, vertices, ends, nodes, weights } = this;
    const { shift } = this.lattice;
    for (let i = 0, n = 0, w = 0; i < rest.length; i += 3, n++) {
      let x = rest[i];
      let y = rest[i + 1];
      let z = rest[i + 2];
      for (; w < ends[n]; w++) {
        x += weights[w] * shift[nodes[w]];
        y += weights[w] * shift[nodes[w] + 1];
        z += weights[w] * shift[nodes[w] + 2];
      }
      vertices[i] = x;
      vertices[i + 1] = y > 0 ? y : 0;
      vertices[i + 2] = z;
    }
  }

  private shade(): void {
    const { vertices, normals, indices } = this;
    normals.fill(0);
    for (let t = 0; t < indices.length; t += 3) {
      const a = 3 * indices[t];
      const b = 3 * indices[t + 1];
      const c = 3 * indices[t + 2];
      const ux = vertices[b] - vertices[a];
      const uy = vertices[b + 1] - vertices[a + 1];
      const uz = vertices[b + 2] - vertices[a + 2];
      const vx = vertices[c] - vertices[a];
      const vy = vertices[c + 1] - vertices[a + 1];
      const vz = vertices[c + 2] - vertices[a + 2];
      for (let corner = t; corner < t + 3; corner++) {
        const i = 3 * indices[corner];
        normals[i] += uy * vz - uz * vy;
        normals[i + 1] += uz * vx - ux * vz;
        normals[i + 2] += ux * vy - uy * vx;
      }
    }
    for (let i = 0; i < normals.length; i += 3) {
      const x = normals[i];
      const y = normals[i + 1];
      const z = normals[i + 2];
      const scale = 1 / Math.sqrt(x * x + y * y + z * z + 1e-40);
      normals[i] = x * scale;
      normals[i + 1] = y * scale;
      normals[i + 2] = z * scale;
    }
  }

  private bound(): void {
    const { vertices, patches } = this;
    const { rest, shift } = this.lattice;
    for (let p = 0; p < patches.length; p++) {
      const { node, corners } = patches[p];
      let furthest = 0;
      for (let n = 0; n < corners.length; n++) {
        const x = vertices[corners[n]] - rest[node] - shift[node];
        const y = vertices[corners[n] + 1] - rest[node + 1] - shift[node + 1];
        const z = vertices[corners[n] + 2] - rest[node + 2] - shift[node + 2];
        furthest = Math.max(furthest, x * x + y * y + z * z);
      }
      this.radii[p] = Math.sqrt(furthest);
    }
  }
}
