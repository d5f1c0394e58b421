// The bench in words: all that the picture shows, and nothing that it keeps back.
import { EMPTY_ML, type Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Matter } from '../../lab/matter/index.ts';
import { isAtStation, takes } from '../../lab/places.ts';
import { linksOf } from '../../lab/links.ts';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import { shortfall } from '../../levels/goals/index.ts';
import { PUZZLE_ID } from '../../levels/puzzle.ts';
import { ML } from '../../liquid/units.ts';
import { happeningsOf } from '../play/happenings.ts';
import { instrumentName } from '../play/names.ts';
import { readingInWords } from '../play/panel.ts';
import { isReadByEye } from '../play/scales.ts';
import type { Session } from '../play/session.ts';
import { colourInWords, gramsInWords, isDry, type Thing, thingsOf } from '../play/things.ts';
import { apparatusWords, labelOf, stationWords, t } from '../../text/text.ts';
import { blockInWords, boxInWords } from './matter-words.ts';
import { filmInWords, pourInWords } from './pour-words.ts';
import { heightInWords, shapeInWords, shapeMatters } from './shape-words.ts';

export interface BenchText {
  things: (Omit<Thing, 'place'> & { facts: string[] })[];
  /** What belongs to no one thing: a spill, the molecules, the scale at eye level. */
  scene: string[];
}

/** The least flow of gas that can be seen, in mL/s. */
const FIZZ = 0.05;
/** The flow of gas that is a lively fizz, in mL/s. */
const LIVELY = 3;
/** m of a wave or a whirlpool that can be seen. */
const RIPPLE = 0.002;

function volumeInWords(mL: number): string {
  return t('play.millilitres', { mL: Number(mL.toFixed(mL < 1 ? 2 : 1)) });
}

export const gramsIn = ({ store }: Item): number => 1000 * (store?.contents.mass ?? 0);

/** A dry solid goes by its mass, and anything else by its volume. `share` is the part of it that is meant. */
export function amountInWords(item: Item, share = 1): string {
  if (isDry(item)) return gramsInWords(share * gramsIn(item));
  return volumeInWords(share * item.volume_mL);
}

/** Whether the lesson is yet to ask what it holds, so that only its scale may say. */
export function toBeRead({ lesson, shown }: Session, item: Item): boolean {
  return (
    isReadByEye(item) ||
    lesson.steps
      .slice(shown.judge.index)
      .some(({ question }) => question?.type === 'reading' && question.item === item.id)
  );
}

/** Where the surface is among the printed lines. */
function scaleInWords(item: Item): string {
  const { volume_mL, glass } = item;
  const step =
    glass.graduations.length > 1 ? glass.graduations[1].volume_mL - glass.graduations[0].volume_mL : 0;
  const line = glass.graduations.findLast((mark) => mark.numbered && mark.volume_mL <= volume_mL + step / 4);
  if (!line || !step) return volumeInWords(volume_mL);
  const count = Math.round((2 * (volume_mL - line.volume_mL)) / step) / 2;
  return count > 0
    ? t('benchText.aboveLine', { count, line: line.volume_mL })
    : t('benchText.onLine', { line: line.volume_mL });
}

/** Bubbles, foam, waves and the like. */
export function activityOf(item: Item, lab: Lab): string[] {
  const { chemistry, vessel, apparatus, plan } = item;
  const described = apparatus.describe?.(item, lab) ?? [];
  const told = described.filter(({ values }) => values?.mm === undefined || !isReadByEye(item));
  const own = [...told.map(apparatusWords), ...happeningsOf(item), ...pourInWords(item)];
  if (!vessel || plan.covered || vessel.contents.pool === 0) return own;
  const fizz = (chemistry?.reactor.fizz ?? 0) / ML;
  const foam = (chemistry?.reactor.foam ?? 0) / ML;
  const room = (vessel.shape.capacity - vessel.contents.volume) / ML;
  const wave = vessel.slosh.amplitude * Math.sqrt(vessel.cut.area / Math.PI);
  return [
    ...own,
    fizz > FIZZ && t(fizz > LIVELY ? 'benchText.fizzingHard' : 'benchText.fizzing'),
    foam > 2 && t(foam > room ? 'benchText.foamOver' : 'benchText.foam'),
    vessel.vortex.dip > RIPPLE
      ? t('benchText.whirlpool')
      : !chemistry && wave > 2 * RIPPLE && t('benchText.sloshing'),
    vessel.parcels.unmixed > 0.05 && t('benchText.streaky'),
  ].filter((words) => typeof words === 'string');
}

export function placeOf(item: Item, lab: Lab): string {
  const { hand } = lab;
  if (item.host) return t('play.fittedIn', { name: labelOf(item.host) });
  if (item.state === 'lying') return t('benchText.fallen');
  if (hand?.item === item && hand.burner) return t('benchText.inFlame', { name: labelOf(hand.burner) });
  if (hand?.item === item)
    return hand.target ? t('benchText.heldAt', { name: labelOf(hand.target) }) : t('benchText.held');
  const station = lab.stations.find(
    (each) => takes(each, item) && isAtStation(item, each) && (each.item ?? item.vessel),
  );
  return station ? stationWords(station, lab.bench, item).at : '';
}

/** What an item's tubes go to. It is empty for an item that has no port. */
export function linksInWords({ id, apparatus }: Item, lab: Lab): string {
  const names = linksOf(lab.links, id).map(({ target }) => instrumentName(lab, target));
  if (names.length > 0) return t('link.joined', { name: names.join(t('benchText.comma')) });
  return apparatus.ports && apparatus.traits.role !== 'vessel' ? t('link.loose') : '';
}

/** How a puzzle's mixture compares with its sample, as one who can see them side by side would know. */
export function matchInWords(item: Item, { lesson, shown }: Session): string {
  if (lesson.id !== PUZZLE_ID || item.volume_mL < 1) return '';
  const [enough, best] = [lesson.steps[0].goals, lesson.stars.flatMap(({ goals = [] }) => goals)].map(
    (goals) => goals.find((goal) => goal.type === 'colour' && goal.item === item.id),
  );
  if (!enough || !best) return '';
  const missed = shortfall(best, shown.lab);
  if (missed?.kind !== 'wrong-colour' || !missed.needs) return t('benchText.match.same');
  return t(`benchText.match.${shortfall(enough, shown.lab) ? 'far' : 'close'}`, {
    liquid: t(`name.${missed.needs}`),
  });
}

function contentsOf(item: Item, session: Session): string[] {
  if (item.plan.covered) return [t('benchText.covered')];
  if (!item.store) return [];
  const colour = colourInWords(item);
  // A tester's trace is too little to have a colour.
  if (!colour)
    return [item.role === 'tester' && item.volume_mL > 0.005 ? amountInWords(item) : t('benchText.empty')];
  return [toBeRead(session, item) ? t('benchText.lookToRead') : amountInWords(item), colour];
}

function itemFacts(item: Item, session: Session): string[] {
  const { lab } = session.shown;
  const [only] = item.vessel && item.glass.graduations.length === 1 ? item.glass.graduations : [];
  const mark = item.plan.line_mL ?? only?.volume_mL;
  const tilted =
    lab.hand?.item === item &&
    (lab.hand.tipped || (lab.hand.target && !item.chemistry)) &&
    item.vessel &&
    !item.plan.covered &&
    item.volume_mL > EMPTY_ML;
  return [
    ...contentsOf(item, session),
    ...(item.plan.covered || toBeRead(session, item) ? [] : filmInWords(item)),
    ...(shapeMatters(session, item) ? [shapeInWords(item), heightInWords(item)] : []),
    matchInWords(item, session),
    mark ? t('benchText.mark', { mL: mark }) : '',
    ...activityOf(item, lab),
    placeOf(item, lab),
    linksInWords(item, lab),
    tilted ? t('benchText.tilted') : '',
  ].filter(Boolean);
}

function matterFacts(matter: Matter | null, id: string): string[] {
  return matter?.kind === 'solids' ? blockInWords(matter, id) : [];
}

export function benchTextOf(session: Session): BenchText {
  const { lab } = session.shown;
  const { looking, matter } = lab;
  return {
    things: thingsOf(lab).map(({ id, kind, name, detail, hazards }) => {
      const item = kind === 'station' || kind === 'block' ? undefined : lab.item(id);
      const facts = item
        ? itemFacts(item, session)
        : kind === 'station'
          ? [t('benchText.free')]
          : matterFacts(matter, id);
      return {
        id,
        kind,
        name,
        detail,
        hazards,
        facts: [...facts, ...hazards.map((each) => t(`hazard.${each}`))],
      };
    }),
    scene: [
      looking ? eyeLevelInWords(looking, lab) : '',
      matter?.kind === 'molecules' ? boxInWords(matter).filter(Boolean).join(' ') : '',
      lab.liquid.puddles.count > 0 ? t('benchText.puddle') : '',
    ].filter(Boolean),
  };
}

export function eyeLevelInWords(item: Item, lab: Lab): string {
  const name = labelOf(item);
  if (isReadByEye(item)) return sentenceOf(name, [t('investigation.seeScale')]);
  const reading = item.store ? undefined : readingsOf(lab).find(({ id }) => id === item.id);
  if (reading) return sentenceOf(name, [readingInWords(reading)]);
  if (item.plan.covered) return sentenceOf(name, [t('benchText.covered')]);
  // With less than a drop there is no surface to read, though there may be a scrap of solid.
  if (item.volume_mL <= EMPTY_ML) return sentenceOf(name, [colourInWords(item) ?? t('benchText.empty')]);
  return t('benchText.eyeLevel', { name, scale: scaleInWords(item) });
}

export const sentenceOf = (name: string, facts: readonly string[]): string =>
  facts.length > 0
    ? t('benchText.about', { name, facts: facts.join(t('benchText.comma')) })
    : t('benchText.alone', { name });
