// The builders pack their vertices for our shaders. These are plain copies, for any renderer.
import { BODY_RING_POINTS, type BodyMesh } from '../body-mesh.ts';
import { ENVELOPE_SIDES, ENVELOPE_STRIDE, type EnvelopeMesh } from '../envelope-mesh.ts';
import { Vec3 } from '../vector.ts';
import type { Vessel } from '../vessel.ts';

/** Triangles in the world's frame, anticlockwise as seen from outside. */
export interface Mesh {
  /** x, y and z of each vertex. */
  positions: Float32Array;
  /** Three for each triangle. */
  indices: Uint32Array;
}

export function copyBody(body: BodyMesh, { pose, downhill }: Vessel): Mesh {
  const { vertices, indices, indexStart, indexCount } = body;
  const positions = new Float32Array(3 * body.rings * BODY_RING_POINTS);
  const point = new Vec3();
  for (let to = 0, from = 0; to < positions.length; to += 3, from += 4) {
    // The builder's +x is downhill.
    const [x, z] = [vertices[from], vertices[from + 2]];
    point.set(x * downhill.x - z * downhill.z, vertices[from + 1], x * downhill.z + z * downhill.x);
    positions.set(pose.toWorld(point, point).toArray(), to);
  }
  return { positions, indices: Uint32Array.from(indices.subarray(indexStart, indexStart + indexCount)) };
}

export function copyEnvelope({ vertices, indices, indexCount, rings }: EnvelopeMesh): Mesh {
  const positions = new Float32Array(3 * rings * ENVELOPE_SIDES);
  for (let to = 0, from = 0; to < positions.length; to += 3, from += ENVELOPE_STRIDE)
    positions.set(vertices.subarray(from, from + 3), to);
  return { positions, indices: Uint32Array.from(indices.subarray(0, indexCount)) };
}
