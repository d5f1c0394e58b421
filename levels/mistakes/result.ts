// What an experiment came to, and whether that is spoilt. It looks only at the bench, and never at the lesson's goals.
import { CHANNEL_NAMES, gasVolume } from '../../chemistry/index.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { appearanceOf, valueOf } from '../../lab/measuring/quantities.ts';
import type { Sight } from '../../lab/sightings.ts';
import { addAmounts } from '../../liquid/medium.ts';
import { restingLiquid } from '../../liquid/statics.ts';
import { ML } from '../../liquid/units.ts';
import { type Message } from '../../text/message.ts';
import { account, thing } from './accounts.ts';

interface VesselResult {
  /** By channel: the most that it ever held, and what it held at the start and when last looked at. */
  most: Float64Array;
  first: Float64Array;
  last: Float64Array;
  mL: number;
  layers: number;
  hue: string | undefined;
  /** By step: the most that there had been by its end. */
  foam_mL: number[];
  /** The most that was ever trapped. */
  gas_mL: number;
  /** How far the level is from the vessel's marked line. */
  offLine_mm: number;
  /** The size of its largest crystals, if there are enough to be a crop. */
  crystal_mm: number;
}

/** Plain data, so that a wrong play can carry on from a copy of the right one's. */
export interface Result {
  vessels: Record<string, VesselResult>;
  /** The vessels that the learner noted a reading of. */
  noted: string[];
  /** What each test has shown, in words. */
  seen: { item: string | null; sight: string }[];
  /** By step: the number that the lesson took as right, and when. */
  answers: Record<number, { value: number; seconds: number }>;
}

export interface Damage {
  what: Message;
  /** A slight one may pass, so long as it costs a star. */
  slight?: boolean;
}

/** An amount must differ by this factor to be another result. */
export const OTHER_AMOUNT = 1.6;
/** An answer must differ by this factor to be another result. */
export const OTHER_ANSWER = 2.5;
/** The same, for a volume that the learner has said is right. */
const OTHER_VOLUME = 1.3;
/** Two benches are the same if they are within this factor. */
const SAME_BENCH = 1.01;
/** Their answers must then be within this factor. */
const SAME_ANSWER = 1.04;
/** Seconds by which a play may be late, with nothing having cooled or reacted further. */
const SAME_TIME = 3;
/** The share of the bench's stock of a substance that counts as more than a trace. */
const TRACE = 0.005;
/** mol. What the bench did not start with, and never makes more of than this, is no part of the experiment. */
const BY_PRODUCT = 1e-7;
const OFF_LINE_MM = 4;
/** The factor by which crystals must be smaller to be a poorer crop. */
const SMALLER_CRYSTALS = 4;
/** g. Less than this is only the film of an emptied vessel, which has dried. */
const LEAST_CROP = 0.05;
/** The sights that an experiment is done for. */
const SHOWN: readonly Sight[] = ['pop', 'relit', 'went-out', 'paper', 'flame', 'glare'];

/** These come and go as reactions run, so their amounts say nothing of what was put in. */
const isPassing = (name: string): boolean => /^(heat|H\+|OH-|CO3-2|SO3-2|S)$|\(g\)$/.test(name);
/** It travels with a heap, and is no substance. */
const isTally = (name: string): boolean => name === 'crystal size';
/** Indicators, dyes and household liquids go by names, not formulas. It matters only that they are there. */
const isNamed = (name: string): boolean => /^[a-z]/.test(name);

const ratio = (a: number, b: number): number =>
  a === b ? 1 : a * b <= 0 ? Infinity : Math.max(a / b, b / a);

function offLine_mm({ plan, glass, volume_mL }: Item): number {
  if (plan.line_mL === undefined) return 0;
  const levelOf = (mL: number): number => restingLiquid(glass.shape, 0, mL * ML).level;
  return 1000 * Math.abs(levelOf(volume_mL) - levelOf(plan.line_mL));
}

function crop_mm({ id }: Item, lab: Lab): number {
  const isCrop = (valueOf({ item: id, property: 'solid_g' }, lab) ?? 0) >= LEAST_CROP;
  return isCrop ? (valueOf({ item: id, property: 'crystal_mm' }, lab) ?? 0) : 0;
}

/** By channel, in all of its layers. */
function amountsIn({ store }: Item): Float64Array {
  const all = new Float64Array(CHANNEL_NAMES.length);
  for (const { amounts, volume } of store?.contents.layers ?? []) if (volume > 0) addAmounts(all, amounts);
  return all;
}

/** Brings a result up to date with the bench. A `glance` leaves out what matters only at the end. */
export function look(result: Result, lab: Lab, glance = false): void {
  result.noted = lab.notebook.notes.flatMap(({ samples = [], automatic }) => (automatic ? [] : samples));
  const { step, sightings } = lab.observations;
  result.seen = sightings.flatMap(({ what, item, colour }) =>
    SHOWN.includes(what) ? { item, sight: colour ? `a ${colour} ${what}` : what } : [],
  );
  for (const item of lab.items) {
    if (!item.vessel) continue;
    const { layers } = item.vessel.contents;
    const known = result.vessels[item.id] as VesselResult | undefined;
    const last = amountsIn(item);
    const most = last.slice();
    if (known) for (let i = 0; i < most.length; i++) if (known.most[i] > most[i]) most[i] = known.most[i];
    const earlier = known?.foam_mL.at(-1) ?? 0;
    const foam = Math.max((item.chemistry?.reactor.foam ?? 0) / ML, earlier);
    result.vessels[item.id] = {
      most,
      first: known?.first ?? last,
      last,
      mL: item.volume_mL,
      layers: layers.filter(({ volume }) => volume > 2 * ML).length,
      hue: glance ? undefined : appearanceOf(item)?.hue,
      foam_mL: Array.from({ length: step + 1 }, (_, at) =>
        at < step ? (known?.foam_mL[at] ?? earlier) : foam,
      ),
      gas_mL: Math.max(
        item.chemistry?.conditions.closed
          ? gasVolume(item.chemistry.reactor.evolved.map((moles) => Math.max(0, moles))) / ML
          : 0,
        known?.gas_mL ?? 0,
      ),
      offLine_mm: glance ? 0 : offLine_mm(item),
      crystal_mm: lab.canSkipTime && !glance ? crop_mm(item, lab) : 0,
    };
  }
}

export const copyOf = ({ vessels, noted, seen, answers }: Result): Result => ({
  vessels: { ...vessels },
  noted,
  seen,
  answers: { ...answers },
});

export interface Standard {
  reactive: boolean;
  /** Whether the learner said "I'm done" of the step that went wrong. */
  claimed: boolean;
  /** Whether a sum rests on it, so that amounts matter. */
  calculated: boolean;
}

interface Channel {
  name: string;
  i: number;
  /** The one vessel that began with it, if only one did. */
  source: string | undefined;
  /** The most that any vessel held in the right play. */
  stock: number;
  /** Whether its amount matters. That of water does not, nor of what only comes along with an indicator. */
  measured: boolean;
}

function channelsOf({ vessels }: Result, reactive: boolean): Channel[] {
  const all = Object.values(vessels);
  const names = CHANNEL_NAMES.flatMap((name, i) => (isPassing(name) || isTally(name) ? [] : { name, i }));
  const isHelper = ({ first }: VesselResult): boolean =>
    names.some(({ name, i }) => isNamed(name) && first[i] > 0);
  return names.map(({ name, i }) => {
    const holders = all.filter(({ first }) => first[i] > 0);
    const alongside = holders.length > 0 && holders.every(isHelper);
    const measured = reactive && !isNamed(name) && name !== 'H2O' && !name.endsWith('(s)') && !alongside;
    const source =
      holders.length === 1 ? Object.keys(vessels).find((id) => vessels[id] === holders[0]) : undefined;
    const stock = Math.max(...all.map(({ most }) => most[i]));
    return { name, i, source, stock: holders.length > 0 || stock > BY_PRODUCT ? stock : 0, measured };
  });
}

function vesselDamage(
  got: VesselResult,
  wanted: VesselResult,
  channels: Channel[],
  standard: Standard,
): Damage | null {
  const foreign = channels.find(
    ({ i, stock }) => wanted.most[i] === 0 && stock > 0 && got.most[i] > TRACE * stock,
  );
  if (foreign)
    return {
      what: foreign.source
        ? account('foreignFrom', { source: thing(foreign.source) })
        : account('foreign', { name: foreign.name }),
    };
  // What is left in a bottle does not matter, only what was made.
  if (!channels.some(({ i }) => wanted.most[i] > 1.001 * wanted.first[i])) return null;
  const missing = channels.find(
    ({ name, i }) => !name.endsWith('(s)') && got.most[i] < 0.05 * wanted.most[i],
  );
  if (missing) return { what: account('missing', { name: missing.name }) };
  const flat = wanted.foam_mL.findIndex((mL, step) => mL > 100 && got.foam_mL[step] < mL / 5);
  if (flat >= 0) return { what: account('flat', { step: flat + 1 }) };
  if (SMALLER_CRYSTALS * got.crystal_mm < wanted.crystal_mm) return { what: account('noCrystals') };
  if (wanted.mL < 1) return null;
  if (got.layers < wanted.layers && wanted.layers > 1) return { what: account('noLayer') };
  const far = channels.find(
    ({ measured, i }) => measured && ratio(got.last[i], wanted.last[i]) > OTHER_AMOUNT,
  );
  if (far && standard.calculated)
    return {
      what: account('otherAmount', {
        times: (got.last[far.i] / wanted.last[far.i]).toFixed(2),
        name: far.name,
      }),
    };
  if (!standard.reactive && standard.claimed && ratio(got.mL, wanted.mL) > OTHER_VOLUME)
    return { what: account('otherVolume', { mL: Math.round(got.mL), wanted: Math.round(wanted.mL) }) };
  if (got.offLine_mm > OFF_LINE_MM && wanted.offLine_mm < OFF_LINE_MM / 2)
    return { what: account('offLine', { mm: Math.round(got.offLine_mm) }), slight: true };
  return far && got.hue !== wanted.hue
    ? { what: account('otherHue', { hue: String(got.hue), wantedHue: String(wanted.hue) }), slight: true }
    : null;
}

/** The worst way in which a play's result differs from the worked solution's, if it does. */
export function damageTo(played: Result, right: Result, standard: Standard): Damage | null {
  const channels = channelsOf(right, standard.reactive);
  const pairs = Object.entries(right.vessels).map(([id, wanted]) => ({
    id,
    wanted,
    got: played.vessels[id] ?? wanted,
  }));
  const damages = pairs.flatMap(({ id, got, wanted }): Damage[] => {
    const damage = vesselDamage(got, wanted, channels, standard);
    return damage
      ? [{ ...damage, what: { ...damage.what, values: { ...damage.what.values, item: thing(id) } } }]
      : [];
  });
  for (const id of right.noted)
    if (!played.noted.includes(id)) damages.push({ what: account('unmeasured', { item: thing(id) }) });
  for (const { item, sight } of right.seen)
    if (!played.seen.some((each) => each.item === item && each.sight === sight))
      damages.push({ what: account('unseen', { item: thing(item), sight }) });
  const sameBench = pairs.every(
    ({ got, wanted }) =>
      ratio(got.gas_mL, wanted.gas_mL) < SAME_BENCH &&
      channels.every(({ measured, i }) => !measured || ratio(got.last[i], wanted.last[i]) < SAME_BENCH),
  );
  for (const [step, wanted] of Object.entries(right.answers)) {
    const got = played.answers[Number(step)] ?? wanted;
    const same = sameBench && Math.abs(got.seconds - wanted.seconds) < SAME_TIME;
    if (ratio(got.value, wanted.value) <= (same ? SAME_ANSWER : OTHER_ANSWER)) continue;
    damages.push({
      what: account('otherAnswer', { step: Number(step) + 1, value: got.value, wanted: wanted.value }),
    });
  }
  return damages.find(({ slight }) => !slight) ?? damages.at(0) ?? null;
}
