import { type Control, defineApparatus } from '../../lab/definition/definition.ts';
import { HARD, type Resistance } from '../../lab/definition/feel.ts';
import { toolGlass } from '../../lab/definition/glass.ts';
import { BLUE_PLASTIC, box, IRON, post, STEEL, WHITE } from '../../lab/definition/parts.ts';
import { followTap, TAP_PRESSES, TAP_SETTINGS, turnTap } from '../../lab/definition/tap.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import { restingLiquid } from '../../liquid/statics.ts';
import { clamp, ML } from '../../liquid/units.ts';

/** mm from the bench to its tip, which leaves room to swirl a flask. */
const HEIGHT = 172;
const SCALE_ML = 50;
/** It holds 2 mL more below the last mark, in the tap and the jet. */
const FULL_ML = SCALE_ML + 2;
/** mL/s */
const [DRIP, RUN] = [0.15, 1.5];

/** The flow at each of the stopcock's notches, in mL/s. */
const NOTCHES = [0, DRIP, RUN];
/** Metres of pull from one notch to the next. */
const APART = 0.008;
const STOPCOCK: Record<string, Resistance> = {
  shut: { type: 'wall', at: 0, blocks: -1, stiffness: HARD },
  open: { type: 'wall', at: (NOTCHES.length - 1) * APART, blocks: 1, stiffness: HARD },
  grease: { type: 'drag', damping: 5 },
  ...Object.fromEntries(
    NOTCHES.map((_, i) => [`notch ${i}`, { type: 'notch', at: i * APART, width: APART / 4, newtons: 0.6 }]),
  ),
};

/** Between two notches it stays as it was, so that a trembling hand does not flick it to and fro. */
function turnedTo(travel: number): { mL_per_s: number } | null {
  const place = clamp(travel / APART, 0, NOTCHES.length - 1);
  return Math.abs(place - Math.round(place)) < 0.35 ? { mL_per_s: NOTCHES[Math.round(place)] } : null;
}

/** It is short and wide, so that it fits on a screen beside its flask. Its scale runs downwards. */
function body(): Glassware {
  // prettier-ignore
  const glass = toolGlass([[0.6, 0], [2, 12], [2, 34], [9, 44], [9, 262]], { base: HEIGHT / 1000 });
  const graduations = Array.from({ length: 2 * SCALE_ML + 1 }, (_, halves) => ({
    volume_mL: halves / 2,
    height: restingLiquid(glass.shape, 0, (FULL_ML - halves / 2) * ML).level,
    numbered: halves % 10 === 0,
  })).reverse();
  return { ...glass, graduations };
}

function flow(key: string, mL_per_s: number, now: number): Control {
  const pressed = now === mL_per_s;
  return {
    label: { key: pressed ? 'action.stop' : key },
    does: { set: { mL_per_s: pressed ? 0 : mL_per_s } },
    pressed,
    // The stopcock opens fully, and shuts from any flow.
    at: pressed || (now === 0 && mL_per_s === RUN) ? [10, 24, 0] : undefined,
  };
}

const dose = (mL: number): Control => ({
  label: { key: 'action.dose', values: { mL } },
  does: { set: { mL_per_s: 1.4, mL } },
  assist: mL > 1,
});

export default defineApparatus({
  traits: { role: 'fixed', station: 'under', outlet: { at: [0, 0], mL_per_s: 0 }, full_mL: FULL_ML },
  body,
  settings: TAP_SETTINGS,
  presses: TAP_PRESSES,
  onSet: turnTap,
  step: followTap,
  // prettier-ignore
  reading: {
    quantity: 'volume', unit: 'mL', step: 0.05, most: SCALE_ML, shownOn: 'scale', ofSample: false, notable: 0.4,
    tolerance: 0.05, division: 0.1, downwards: true,
    read: ({ volume_mL }) => ({ value: volume_mL > 0 ? FULL_ML - volume_mL : null }),
  },
  parts: () => [
    post(STEEL, 3, -HEIGHT, 270, { at: [34, 0, -62] }),
    // The foot is seen through the flask, where any colour of its own would be taken for the liquid's.
    box(WHITE, [70, 5, 30], [20, 2.5 - HEIGHT, -70]),
    box(WHITE, [96, 1, 92], [0, -0.4 - HEIGHT, 0]),
    box(IRON, [5, 7, 66], [18, 75, -35], { turn: -0.54 }),
    post(0xf5f5f0, 3.4, -9, 13, { axis: 'x', at: [0, 24, 0], front: true }),
    box(BLUE_PLASTIC, [4, 20, 6], [12, 24, 0], { front: true }),
  ],
  feel: {
    handle: {
      forwards: [0, -1],
      find: ({ settings }) => ({
        at: [12, 24, 0],
        travel: APART * NOTCHES.findLastIndex((rate) => rate <= settings.mL_per_s),
      }),
      resistances: () => STOPCOCK,
      moved: (_, travel) => turnedTo(travel),
      released: { mL_per_s: 0 },
    },
  },
  controls: ({ settings }) => [
    flow('apparatus.burette.run', RUN, settings.mL_per_s),
    flow('apparatus.burette.drip', DRIP, settings.mL_per_s),
    dose(5),
    dose(1),
    { label: { key: 'apparatus.burette.dripOnce' }, does: { set: { mL_per_s: 0.4, mL: 0.05 } } },
  ],
});
