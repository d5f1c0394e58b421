// Notes down how the bench looks now, in the format of keyframe.ts.
import type { Properties } from '../../liquid/medium.ts';
import { ML, round } from '../../liquid/units.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import { RATE } from '../clock.ts';
import { readingsOf } from '../measuring/instruments.ts';
import type { Item } from '../item.ts';
import { aftermathOf, chemistryKeyframe } from './keyframe-chemistry.ts';
import type { Keyframe, Progress } from './keyframe.ts';
import type { Lab } from '../lab.ts';
import { matterKeyframe } from '../matter/keyframe.ts';
import { WATERY } from '../stock.ts';

/** s for which a note stays in keyframes: a little longer than the time between two of them. */
const NOTE_IS_NEW = 0.125;

type ItemFrame = Keyframe['items'][number];

const roundTriple = (x: number, y: number, z: number): ItemFrame['position'] => [
  round(x, 5),
  round(y, 5),
  round(z, 5),
];

function lookOf(liquid: Properties, volume = liquid.volume): ItemFrame['layers'][number] {
  return [round(volume / ML, 3), round(liquid.red, 2), round(liquid.green, 2), round(liquid.blue, 2)];
}

/** m³. A smaller film cannot be seen. */
export const LEAST_FILM = 0.02 * ML;

function pouringOf({ contents, film, glug, lip, decanting }: Vessel): Partial<ItemFrame> {
  const bubbles = glug.bubbles.filter(({ radius }) => radius > 0);
  return {
    ...(contents.clinging > LEAST_FILM && {
      film: {
        look: lookOf(film.liquid, contents.clinging),
        mm: round(1000 * film.thickness, 2),
        reach: round(film.reach, 3),
      },
    }),
    ...(bubbles.length > 0 && {
      bubbles: bubbles.map(({ centre, radius }) => [...roundTriple(...centre.toArray()), round(radius, 4)]),
    }),
    ...(glug.hertz > 0 && { glugs: glug.count }),
    ...(lip.clinging && { dribbling: true }),
    ...(decanting.scour > 0 && { stirred: true }),
  };
}

function detailsOf(item: Item, lab: Lab): Partial<ItemFrame> {
  const { id, plan, store, chemistry, apparatus, glass, pose } = item;
  const phase = chemistry ? WATERY : store?.parcels.slots.find(({ spread }) => spread > 0)?.phase;
  const cloudy = store?.contents.stack().findIndex((layer) => layer.phase === phase) ?? 0;
  const home = round(item.home, 4);
  const first = lab.bench.items.find((each) => each.id === id) ?? plan;
  const { x_m, label, line_mL, covered } = plan;
  const plain =
    first.label !== plan.label || first.line_mL !== plan.line_mL || first.covered !== plan.covered;
  return {
    ...(cloudy > 0 && { cloudy }),
    ...(store && pouringOf(store)),
    ...(store && chemistry && { brew: chemistryKeyframe(store, chemistry) }),
    ...aftermathOf(item, lab),
    ...(glass.support === 'holder' && home !== round(pose.position.x, 4) && { home }),
    ...(item.stance.floor > 0 && { floor: item.stance.floor }),
    ...(apparatus.look && { look: apparatus.look(item, lab) }),
    ...(plain && { plain }),
    ...(plan.error !== undefined && {
      plan: { x_m, ...(label && { label }), ...(line_mL && { line_mL }), ...(covered && { covered }) },
    }),
  };
}

function notebookOf(lab: Lab): Pick<Keyframe, 'notebook'> {
  const { notes, steps, announcedAt } = lab.notebook;
  const readings = readingsOf(lab);
  if (readings.length === 0 && notes.length === 0) return {};
  const seconds = round(steps / RATE, 2);
  const fresh = notes.filter(
    (note) => Math.abs(seconds - announcedAt) < NOTE_IS_NEW || seconds - note.seconds < NOTE_IS_NEW,
  );
  return {
    notebook: {
      seconds,
      values: Object.fromEntries(readings.flatMap(({ id, value }) => (value === null ? [] : [[id, value]]))),
      ...(notes.length > 0 && { count: notes.length }),
      ...(fresh.length > 0 && { notes: fresh }),
    },
  };
}

export function takeKeyframe(lab: Lab, tick: number, progress?: Progress): Keyframe {
  const { streams, puddles } = lab.liquid;
  return {
    tick,
    items: lab.items.map((item) => {
      const { id, plan, store: vessel } = item;
      const { position, rotation } = item.pose;
      const stream = streams.find(({ source }) => source === vessel);
      return {
        id,
        ...(plan.kind && { kind: plan.kind }),
        position: roundTriple(...position.toArray()),
        rotation: [...roundTriple(rotation.x, rotation.y, rotation.z), round(rotation.w, 5)],
        layers: vessel?.contents.stack().map((layer) => lookOf(layer, layer.free)) ?? [],
        surface: roundTriple(vessel?.slosh.slopeX ?? 0, vessel?.slosh.slopeZ ?? 0, vessel?.vortex.dip ?? 0),
        ...detailsOf(item, lab),
        clouds: (vessel?.parcels.slots ?? [])
          .filter(({ spread }) => spread > 0)
          .map((p) => ({
            centre: roundTriple(...p.centre.toArray()),
            spread: round(p.spread, 4),
            look: lookOf(p),
          })),
        stream: (stream?.particles.slice(0, stream.count) ?? []).map((particle) => ({
          position: roundTriple(...particle.position.toArray()),
          joined: particle.joined,
          look: lookOf(particle),
        })),
      };
    }),
    puddles: puddles.slots
      .slice(0, puddles.count)
      .map((p) => ({ x: round(p.x, 4), z: round(p.z, 4), look: lookOf(p) })),
    ...(lab.matter && { matter: matterKeyframe(lab.matter, tick) }),
    held: lab.hand?.item.id ?? null,
    looking: lab.looking?.id ?? null,
    links: [...lab.links],
    ...notebookOf(lab),
    ...(progress && { progress }),
  };
}
