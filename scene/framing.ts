// Which part of the bench the camera should show.
import type { BenchPlan } from '../lab/bench.ts';
import type { Item } from '../lab/item.ts';
import type { Lab } from '../lab/lab.ts';
import { BOX, SAMPLE } from '../lab/matter/molecule-bench.ts';
import { roomOf } from '../lab/places.ts';
import type { Glassware } from '../liquid/glassware.ts';
import { DEG } from '../liquid/units.ts';
import { worksAtMouth } from '../lab/fittings.ts';
import { hottestAt } from '../lab/reacting/flames.ts';

/** A box in the bench's vertical plane, in metres, and how far above it the eye is. */
export interface Shot {
  x: number;
  y: number;
  width: number;
  height: number;
  elevation: number;
}

const ELEVATION = 15 * DEG;
/** m shown below the bench's surface, for shadows and name tags. */
const APRON = 0.018;
/** m above a vessel that another takes up as it pours into it. */
const HEADROOM = 0.11;
/** Past this tilt, a vessel's bottom rises out of the shot of an ordinary pour. */
const OVERTURNED = 108 * DEG;
/** The camera closes in on a pour only if that makes the glass this much larger. */
const WORTH_CLOSING_IN = 1.5;

export function around(left: number, right: number, top: number): Shot {
  return {
    x: (left + right) / 2,
    y: (top - APRON) / 2,
    width: right - left,
    height: top + APRON,
    elevation: ELEVATION,
  };
}

export const topOf = ({ height }: Shot): number => height - APRON;

/** Something that hangs over the bench counts only up to its tap, since no hand goes higher. */
const standingHeight = ({ glass, traits, stance, store }: Item): number =>
  stance.floor + glass.base + (traits.station === 'under' && store ? 0.09 : glass.shape.height);

/** Null for a bench with glassware. */
export function matterShot({ molecules, solids }: BenchPlan): Shot | null {
  if (molecules)
    return around(
      molecules.pair ? BOX.left - 0.012 : SAMPLE.x - 0.045,
      BOX.left + BOX.size + 0.012,
      BOX.bottom + BOX.size + 0.008,
    );
  if (solids) {
    const places = solids.blocks.map(({ x_m }) => x_m);
    return around(Math.min(...places) - 0.055, Math.max(...places) + 0.055, solids.carry ? 0.2 : 0.12);
  }
  return null;
}

/** Every item's place, with room above to pour. */
export function wholeBench({ items, bench, stations, hand }: Lab): Shot {
  const matter = matterShot(bench);
  if (matter) return matter;
  const edges = [
    -0.12,
    0.12,
    ...items.flatMap((item) =>
      item.state === 'lying' ? [item.left, item.right] : [item.home - item.room, item.home + item.room],
    ),
    ...stations.flatMap((station) => [station.x_m - roomOf(station), station.x_m + roomOf(station)]),
  ];
  const margin = bench.stockroom ? 0.06 : 0.022;
  const heated = hand?.burner
    ? hottestAt(hand.burner) + Math.min(0.16, hand.item.glass.shape.height) + 0.01
    : 0;
  // An instrument in a bung stands well above its flask.
  const heads = items.flatMap(({ host, traits, apparatus }) =>
    host && traits.seals && apparatus.reading ? standingHeight(host) + 0.075 : [],
  );
  const top = Math.max(0.195, heated, ...heads, ...items.map((item) => standingHeight(item) + 0.035));
  return around(Math.min(...edges) - margin, Math.max(...edges) + margin, top);
}

/** The height that a held vessel reaches once it is turned right over its target. It is 0 until then. */
export const overturnedTop = ({ hand }: Lab): number =>
  hand?.target && hand.tilt > OVERTURNED
    ? hand.plan.height + hand.item.glass.shape.height + hand.item.room
    : 0;

/** The target, and all that the held item sweeps as it pours. */
function pour(lab: Lab): Shot | null {
  const { hand } = lab;
  if (!hand?.target) return null;
  const { item, target, plan } = hand;
  const { height, rimRadius } = item.glass.shape;
  const far = target.home - (item.vessel ? plan.towardsX * (plan.inset + height + 0.025) : 0);
  const top = item.vessel
    ? plan.height + rimRadius + item.room + 0.35 * height
    : (worksAtMouth(item) ? target.top + 0.5 * height : Math.max(target.stance.floor + height, target.top)) +
      0.04;
  const side = target.room + 0.03;
  return around(
    Math.min(far, target.home - side),
    Math.max(far, target.home + side),
    Math.max(top, target.top + 0.01, overturnedTop(lab)),
  );
}

/** Level with the surface in a vessel that is at (x, y). */
export function eyeLevel({ shape }: Glassware, x: number, y: number, depth: number | null): Shot {
  const level = depth ?? 0.01;
  const radius = shape.radiusAt(level);
  return {
    x,
    y: y + level,
    width: 2.7 * radius + 0.012,
    height: 0.03 + 0.7 * radius,
    elevation: 0,
  };
}

/** Level with the whole of an instrument that holds no liquid, and stands at x. */
export const faceOn = ({ shape }: Glassware, x: number): Shot => ({
  ...around(x - shape.maxRadius, x + shape.maxRadius, shape.height + 0.01),
  elevation: 0,
});

/** Metres to each side of a sheet, for the ruler that is laid beside it. */
const BESIDE_SHEET = 0.045;
/** Metres below a sheet, so that news does not cover its line. */
const BELOW_SHEET = 0.018;

function lookAt(item: Item, items: readonly Item[]): Shot {
  const sheet = items.find((each) => each.apparatus.markAt && (each === item || each.host === item));
  const { pose, store, glass } = sheet ?? item;
  const { x, y } = pose.position;
  if (sheet)
    return {
      x,
      y: y + (glass.shape.height - BELOW_SHEET) / 2,
      width: 2 * BESIDE_SHEET,
      height: glass.shape.height + BELOW_SHEET,
      elevation: 0,
    };
  // What a vessel reads is the gas that it has collected, and not the level of its liquid.
  if (!store || (item.vessel && item.apparatus.reading)) return faceOn(glass, x);
  return eyeLevel(glass, x, y, store.cut.volume > 0 ? store.cut.level : null);
}

/** One shot that holds any pour, for a learner who wants the view to keep still. */
export function stillShot(lab: Lab): Shot {
  if (lab.looking) return lookAt(lab.looking, lab.items);
  const whole = wholeBench(lab);
  const tallest = Math.max(0, ...lab.items.filter(({ vessel }) => vessel).map(standingHeight));
  const top = Math.max(whole.height - APRON, lab.items.length > 1 ? tallest + HEADROOM : 0);
  return around(whole.x - whole.width / 2, whole.x + whole.width / 2, top);
}

/**
 * `aspect` is that of the free part of the screen. With `steady`, a hand is mid-drag and the view must not jump.
 * `whole` is what is shown while nothing is being poured, and with `keepWhole` it all stays in the picture.
 */
export function chooseShot(
  lab: Lab,
  aspect: number,
  steady: boolean,
  whole = wholeBench(lab),
  keepWhole = false,
): Shot {
  if (lab.looking) return lookAt(lab.looking, lab.items);
  const close = steady || !lab.hand?.arrived ? null : pour(lab);
  if (!close) return whole;
  const span = ({ width, height }: Shot): number => Math.max(width / aspect, height);
  // A covered vessel has nothing to show, and a chemist's tool goes from one vessel straight on to the next.
  if (
    !keepWhole &&
    span(whole) > WORTH_CLOSING_IN * span(close) &&
    !lab.hand?.target?.plan.covered &&
    (lab.hand?.item.vessel || !lab.hasChemistry)
  )
    return close;
  return around(
    Math.min(whole.x - whole.width / 2, close.x - close.width / 2),
    Math.max(whole.x + whole.width / 2, close.x + close.width / 2),
    Math.max(whole.height, close.height) - APRON,
  );
}
