// A running lab as a scene: its keyframe, with what only the model knows put in.
import type { ItemPlan } from '../../lab/bench.ts';
import type { Item } from '../../lab/item.ts';
import { takeKeyframe } from '../../lab/keyframe/take-keyframe.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Matter } from '../../lab/matter/index.ts';
import type { Quad, Triple } from '../../liquid/vector.ts';
import type { Body } from '../../matter/solids/index.ts';
import type { MatterScene } from './matter-scene.ts';
import { mix, MM, type Pair } from './pen.ts';
import { type Scene, sceneOf } from './scene.ts';

/** Part of the way from one rotation to a near one. */
export function turnTowards(from: Quad, to: Quad, share: number): Quad {
  const sense = from.reduce((sum, part, i) => sum + part * to[i], 0) < 0 ? -1 : 1;
  const [x, y, z, w] = from.map((part, i) => part + share * (sense * to[i] - part));
  const size = Math.hypot(x, y, z, w) || 1;
  return [x / size, y / size, z / size, w / size];
}

const rings = new WeakMap<Body, number[]>();

/** A block's section through the middle, where the finger presses. */
function sectionOf(body: Body): Pair[] {
  const { rest, vertices } = body;
  let ring = rings.get(body);
  if (!ring) {
    const all = Array.from({ length: rest.length / 3 }, (_, i) => 3 * i);
    const middle = Math.min(...all.map((at) => (rest[at + 2] > 0 ? rest[at + 2] : Infinity)));
    const angle = (at: number): number => Math.atan2(rest[at + 1], rest[at]);
    ring = all.filter((at) => Math.abs(rest[at + 2] - middle) < 1e-6).sort((a, b) => angle(a) - angle(b));
    rings.set(body, ring);
  }
  return ring.map((at) => [MM * vertices[at], MM * vertices[at + 1]]);
}

function liveMatter(matter: Matter, scene: MatterScene): MatterScene {
  const finger = matter.finger.pinching ? null : scene.finger;
  if (matter.kind === 'molecules') return { ...scene, finger, box: null };
  const { bodies, tool } = matter.solids;
  return {
    ...scene,
    finger: finger && [MM * tool.tipX, MM * tool.tipY],
    blocks: bodies.map((body, i) => ({ ...scene.blocks[i], outline: sectionOf(body) })),
  };
}

/** `lag` is how far behind the last step to draw, as a share of a step. */
export function liveScene(lab: Lab, lag: number, labelOf: (item: Item) => string): Scene {
  const label = ({ id }: ItemPlan): string =>
    lab.items
      .filter((item) => item.id === id)
      .map(labelOf)
      .join();
  // Not at a whole second, so that the molecules' places are not listed.
  const scene = sceneOf(takeKeyframe(lab, 1), lab.bench, label);
  const ago = lag * lab.liquid.dt;
  for (const [i, thing] of scene.things.entries()) {
    const { before, store } = lab.items[i];
    thing.position = mix(thing.position, before.position.toArray(), lag);
    thing.rotation = turnTowards(thing.rotation, before.rotation.toArray(), lag);
    const stream = lab.liquid.streams.find(({ source }) => source === store);
    const youngest = thing.falling.at(-1);
    if (!stream || !youngest) continue;
    for (const [k, drop] of thing.falling.entries()) {
      const { position: p, velocity: v, age } = stream.particles[k];
      const back = Math.min(ago, age);
      drop.position = [p.x - back * v.x, p.y - back * v.y, p.z - back * v.z];
    }
    const lip: Triple = mix(stream.lip.toArray(), stream.lipBefore.toArray(), lag);
    if (stream.flowing) thing.falling.push({ ...youngest, position: lip, joined: true });
  }
  if (lab.matter && scene.matter) scene.matter = liveMatter(lab.matter, scene.matter);
  return scene;
}
