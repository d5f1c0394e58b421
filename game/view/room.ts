import { Group, PlaneGeometry, type Texture } from 'three';
import { opaque, ORDER, TEXTURED } from './materials.ts';
import { BENCH, paintBench, paintWall, WALL } from './room-art.ts';

/** The planes run on this many times past their pictures, whose edges repeat, for very tall or wide screens. */
const OVERSIZE = 3;

function plane(width: number, height: number, map: Texture, growsUp: boolean): ReturnType<typeof opaque> {
  const geometry = new PlaneGeometry(width * OVERSIZE, height * OVERSIZE);
  const { uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) {
    const v = uv.getY(i);
    uv.setXY(i, 0.5 + (uv.getX(i) - 0.5) * OVERSIZE, growsUp ? v * OVERSIZE : 1 - (1 - v) * OVERSIZE);
  }
  const mesh = opaque(geometry, TEXTURED, { map: { value: map } }, ORDER.backdrop);
  mesh.material.depthTest = mesh.material.depthWrite = false;
  return mesh;
}

/** The wall and the bench top. */
export function buildRoom(): Group {
  const wall = plane(WALL.width, WALL.height, paintWall(), true);
  wall.position.set(0, (WALL.height * OVERSIZE) / 2, WALL.z);
  const bench = plane(BENCH.width, BENCH.depth, paintBench(), false);
  bench.rotation.x = -Math.PI / 2;
  bench.position.set(0, 0, WALL.z + (BENCH.depth * OVERSIZE) / 2);
  return new Group().add(wall, bench);
}
