// What all electrodes have in common. Their shared words are among the graphite electrode's.
import { z } from 'zod';
import { coatOn, massOf, type Material } from '../../chemistry/index.ts';
import { DT } from '../../lab/clock.ts';
import {
  type Apparatus,
  type Bench,
  defineApparatus,
  type Look,
  type Passing,
  type Port,
} from '../../lab/definition/definition.ts';
import { toolGlass } from '../../lab/definition/glass.ts';
import { box, hexOf, lathe, type Part, WHITE } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { clamp, round } from '../../liquid/units.ts';
import type { Message } from '../../text/message.ts';
import { clipParts } from './circuits.ts';

const WORDS = 'apparatus.graphite-electrode';
/** mm */
const LENGTH = 104;
/** The volume of coat that hides what is under it, in m³. */
const OPAQUE = 1.5e-10;
/** The share of that volume which can just be seen. */
const FAINT = 0.1;
/** The share of its metal that is left when it falls to pieces. */
const CRUMBLES = 0.02;

export const electrodeState = z.strictObject({
  makes: z.enum(['gas', 'coat', 'wear', 'colour']).nullable().default(null),
  /** mol/s of gas. */
  bubbles: z.number().min(0).default(0),
  /** mm of it that have been under a liquid while metal was laid down or taken off. */
  reach: z.number().min(0).max(200).default(0),
  gone: z.boolean().default(false),
});
type Electrode = Piece<unknown, z.infer<typeof electrodeState>>;

export const clipPort = (at: Port['at'], towards: Port['towards'] = [0, 1, 0]): Record<string, Port> => ({
  clip: { carries: 'current', end: 'terminal', at, towards },
});

function coatOf({ traits, substance }: Electrode): { metal: Material; colour: number; cover: number } | null {
  const coat = traits.electrode && substance && coatOn(traits.electrode.material, substance);
  if (!coat || coat.volume < FAINT * OPAQUE) return null;
  return {
    metal: coat.metal,
    colour: hexOf(coat.colour),
    cover: round(Math.min(1, Math.sqrt(coat.volume / OPAQUE)), 1),
  };
}

/** The mass of its metal, as a share of what it began with. */
function leftOf({ traits, substance }: Electrode): number {
  return substance && traits.electrode?.g ? (1000 * massOf(substance)) / traits.electrode.g : 1;
}

export function electrodeLook(item: Electrode): Look {
  const { bubbles, reach, gone } = item.innerState;
  const coat = coatOf(item);
  return {
    ...(coat && { coat: coat.colour, cover: coat.cover }),
    reach,
    left: gone ? 0 : round(Math.min(1, leftOf(item)), 1),
    fizz: bubbles > 1e-8 ? Math.round(clamp(3 * Math.log10(bubbles / 5e-9), 1, 8)) : 0,
  };
}

export function followCurrent(
  item: Electrode,
  { makes, bubbles }: Passing,
  _: number,
  bench: Bench,
): boolean {
  const { innerState } = item;
  const before = JSON.stringify([innerState.makes, electrodeLook(item)]);
  const level = makes === 'coat' || makes === 'wear' ? (bench.touchedBy(item)?.store?.cut.level ?? 0) : 0;
  const reach = Math.max(innerState.reach, Math.min(LENGTH - 20, Math.round(1000 * level)));
  Object.assign(innerState, { makes, bubbles, reach, gone: leftOf(item) < CRUMBLES });
  return before !== JSON.stringify([makes, electrodeLook(item)]);
}

/** The circuit has already put the gas in the vessel. This lets it be seen and heard in every step. */
export function showBubbles(item: Electrode, bench: Bench): false {
  const { bubbles } = item.innerState;
  const reactor = bubbles > 0 && (item.vessel ? item : bench.touchedBy(item))?.chemistry?.reactor;
  if (reactor) reactor.arrived = Math.min(reactor.arrived, 1e-6) + bubbles * DT;
  return false;
}

export function electrodeInWords(item: Electrode): Message[] {
  const { makes, gone } = item.innerState;
  const coat = coatOf(item);
  const words = gone ? ['gone'] : [makes && `makes.${makes}`, coat && `coat.${coat.metal}`];
  return words.flatMap((word) => (word ? { key: `${WORDS}.${word}` } : []));
}

/** Bubbles that cling to something this wide, from a height up. */
// prettier-ignore
export const bubbleParts = (count: number, half: number, from: number): Part[] =>
  Array.from({ length: count }, (_, n) =>
    lathe(WHITE, [[0, -1.5], [1.3, -0.8], [1.3, 0.8], [0, 1.5]], { at: [(n % 2 ? 1 : -1) * (half + 1), from + 3 * n, 2], opacity: 0.9, front: true }),
  );

interface Design {
  material: Material;
  /** Of its metal. An inert one has none that can react, and weighs `inert_g`. */
  g: number;
  inert_g?: number;
  colour: number;
  /** It has no sheen. */
  dull?: boolean;
  /** mm */
  width: number;
  /** In place of a strip: its shape from its foot to some height, in a colour, and grown outwards by some mm. */
  shape?: (colour: number, height: number, grown: number, opacity?: number) => Part[];
}

export function electrode({ material, g, inert_g = 0, colour, dull, width, shape }: Design): Apparatus {
  const strip = (tint: number, from: number, to: number, wide: number, grown = 0, opacity?: number): Part =>
    box(tint, [wide + grown, to - from, 1.2 + grown], [0, (from + to) / 2, 0], { opacity });
  function parts({ coat = 0, cover = 0, reach = 0, left = 1, fizz = 0 }): Part[] {
    const wet = reach || 30;
    const body = shape?.(colour, LENGTH, 0) ?? [
      strip(colour, wet, LENGTH, width),
      ...(left > 0 ? [strip(colour, 0, wet, width * left)] : []),
    ];
    const layer =
      cover > 0 ? (shape?.(coat, wet, 0.8, cover) ?? [strip(coat, 0, wet, width * left, 0.8, cover)]) : [];
    const polished = (part: Part): Part => ('colour' in part ? { ...part, finish: 'metal' } : part);
    const metal = [...(dull ? body : body.map(polished)), ...layer.map(polished)];
    return [...metal, ...bubbleParts(fizz, width / 2, 3), ...clipParts(LENGTH)];
  }
  // prettier-ignore
  return defineApparatus({
    traits: { role: 'probe', bare: true, mass: inert_g / 1000 + 1e-6, electrode: { material, g, girth: (2.6 * width) / 1000 } },
    body: () => toolGlass([[4, 0], [4, LENGTH + 10]]),
    ports: clipPort([0, LENGTH + 12, 0]),
    state: electrodeState,
    keeps: ['reach', 'gone'],
    conduct: followCurrent,
    step: showBubbles,
    describe: electrodeInWords,
    look: electrodeLook,
    parts,
  });
}
