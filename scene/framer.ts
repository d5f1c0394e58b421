// Keeps the camera on the work. Where the whole bench would make the apparatus tiny, it shows only a part of it.
import type { Item } from '../lab/item.ts';
import type { Lab } from '../lab/lab.ts';
import { roomOf } from '../lab/places.ts';
import { clamp } from '../liquid/units.ts';
import type { Rect } from './camera-rig.ts';
import { around, chooseShot, overturnedTop, type Shot, stillShot, topOf, wholeBench } from './framing.ts';

/** Pixels in a metre at which a beaker is large enough to watch, and a test tube to touch. */
const COMFORTABLE = 1150;
/** Things are left out only if that makes the rest this much larger. */
const WORTH_CROPPING = 1.12;
/** Metres left clear beside the work. */
const MARGIN = 0.018;
/** Metres left clear above the tallest thing. */
const CLEARANCE = 0.012;
/** m by which the top of the shot rises at a time, so that it does not follow every small move. */
const RISE = 0.02;
/** Pixels in a metre below which a burette's scale is too small to read, and its flask too small to watch. */
const READABLE = 800;
/** m above a burette's tip that take in its tap. */
const TAP_HEIGHT = 0.045;

type Span = [left: number, right: number];

const spanOf = ({ state, left, right, home, room }: Item): Span =>
  state === 'lying' ? [left, right] : [home - room, home + room];

/** Where the subjects are, with whatever is joined to them, and the thing in the hand. */
function workOf({ items, stations, links, hand }: Lab, subjects: readonly string[]): Span {
  const joined = links
    .filter(({ item, target }) => subjects.includes(item) || subjects.includes(target))
    .flatMap(({ item, target }) => [item, target]);
  const ids = [...subjects, ...joined];
  const at = hand?.target ?? hand?.burner;
  const spans = [
    ...items
      .filter((item) => ids.includes(item.id) && item !== hand?.item)
      .map((item) => spanOf(item.host ?? item)),
    ...stations
      .filter(({ id }) => ids.includes(id))
      .map((station): Span => [station.x_m - roomOf(station), station.x_m + roomOf(station)]),
    ...(at ? [spanOf(at)] : hand ? [[hand.place.x - hand.item.room, hand.place.x + hand.item.room]] : []),
  ];
  return [
    Math.min(...spans.map(([left]) => left)) - MARGIN,
    Math.max(...spans.map(([, right]) => right)) + MARGIN,
  ];
}

/** The height of the tallest thing in a span, such as a burette, or of what is being carried there. */
function tallest(lab: Lab, [left, right]: Span, upToTap?: Item): number {
  const { items, hand } = lab;
  const carried =
    hand && !hand.target && !hand.burner ? hand.place.y - hand.middle + hand.item.glass.shape.height : 0;
  const tops = items
    .filter(
      (item) =>
        item.right > left &&
        item.left < right &&
        (item.host ?? item).state === 'standing' &&
        item !== hand?.item,
    )
    .map((item) => (item === upToTap ? item.glass.base + TAP_HEIGHT : item.top));
  return RISE * Math.ceil((Math.max(carried, overturnedTop(lab), ...tops) + CLEARANCE) / RISE);
}

const isBurette = ({ traits, store }: Item): boolean => traits.station === 'under' && store !== null;

/** A burette that is in a shot which fills `free`, but has its top cut off. */
function cutBurette({ items }: Lab, shot: Shot, free: Rect): Item | undefined {
  const width = Math.max(shot.width, (shot.height * free.width) / free.height);
  return items.find(
    (item) =>
      isBurette(item) && Math.abs(item.home - shot.x) < width / 2 + item.room && item.top > topOf(shot),
  );
}

/** The burette, if the step is about it and the vessel under it, and the hand is at nothing else. */
function titrating({ items, hand }: Lab, subjects: readonly string[]): Item | undefined {
  const named = items.filter(({ id }) => subjects.includes(id));
  const burette = named.find(isBurette);
  const flask = burette && named.find(({ vessel, home }) => vessel && Math.abs(home - burette.home) < MARGIN);
  return flask && (!hand || (hand.item === flask && !hand.target)) ? burette : undefined;
}

/** Whether a tool is in one glass while the step needs another, as when a jug is to be poured down a rod. */
const fetchesNext = ({ items, hand }: Lab, subjects: readonly string[]): boolean =>
  hand !== null &&
  !hand.item.vessel &&
  items.some((item) => item.vessel && item !== hand.target && subjects.includes(item.id));

export interface Framing {
  /** The ids of the things that must be in the picture. With none, all are. */
  subjects: readonly string[];
  /** Whether a hand is mid-drag, so that the view must not jump. */
  dragging: boolean;
  /** Whether the learner wants the view to keep still. */
  still: boolean;
}

export class Framer {
  private shown: { span: Span; top: number; lab: Lab; subjects: string; width: number } | null = null;

  /** `free` is the part of the screen that the shot will fill. */
  shot(lab: Lab, free: Rect, { subjects, dragging, still }: Framing): Shot {
    const whole = still ? stillShot(lab) : wholeBench(lab);
    if (lab.matter || (still && lab.looking)) return whole;
    const all: Span = [whole.x - whole.width / 2, whole.x + whole.width / 2];
    const before = this.shown?.lab === lab && this.shown.width === free.width ? this.shown : null;
    // New subjects wait until the drag has ended.
    const [wanted, held] = [subjects.join(), dragging ? before : null];
    const kept = held ?? (before?.subjects === wanted ? before : null);
    const width = Math.max(free.width / COMFORTABLE, (whole.height * free.width) / free.height);
    const work = workOf(lab, held ? [] : subjects);
    const cropped = !still && WORTH_CROPPING * width < whole.width && (held || subjects.length > 0);
    const span = cropped ? spanFor(work, kept ? kept.span : null, width, all) : all;
    const full = Math.max(topOf(whole), tallest(lab, span));
    // The flask is what is watched in a titration. The burette's reading is on its dial, or in the magnifier.
    const cramped = free.height < READABLE * full;
    const burette = !still && cramped ? titrating(lab, subjects) : undefined;
    const top = held?.top ?? (burette ? tallest(lab, span, burette) : full);
    this.shown = { span, top, lab, subjects: held?.subjects ?? wanted, width: free.width };
    const standing = around(span[0], span[1], top);
    if (still) return standing;
    const aspect = free.width / free.height;
    const shot = chooseShot(lab, aspect, dragging, standing, fetchesNext(lab, subjects));
    const cut = lab.looking ? undefined : cutBurette(lab, shot, free);
    if (!cut) return shot;
    // A close-up gives way to a burette: to all of it where there is room, and otherwise to its tap.
    if (!cramped) return chooseShot(lab, aspect, dragging, standing, true);
    const tap = cut.glass.base + TAP_HEIGHT;
    return around(shot.x - shot.width / 2, shot.x + shot.width / 2, Math.max(topOf(shot), tap));
  }
}

/** A part of the bench that holds the work. One that is `shown` already moves as little as it can. */
function spanFor(work: Span, shown: Span | null, least: number, all: Span): Span {
  if (work[0] > work[1]) return shown ?? all;
  const [left, right] = work.map((x) => clamp(x, ...all));
  const width = Math.min(all[1] - all[0], Math.max(shown ? shown[1] - shown[0] : least, right - left));
  const start = shown ? clamp(shown[0], right - width, left) : (left + right - width) / 2;
  const within = clamp(start, all[0], all[1] - width);
  return [within, within + width];
}
