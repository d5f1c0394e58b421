// A capillary tube. It takes up a little of any liquid, and puts a spot of that on chromatography paper.
import { z } from 'zod';
import { defineApparatus } from '../../lab/definition/definition.ts';
import { toolGlass } from '../../lab/definition/glass.ts';
import { GLASS, hexColour, post } from '../../lab/definition/parts.ts';
import { WATERY } from '../../lab/stock.ts';
import { makeSpot, SPOT, SPOT_ML, SPOT_PRESS } from '../common/chromatogram.ts';
import { DIP } from '../common/dispensers.ts';

/** The length of liquid that one spot takes, in mm. */
const SPOT_LENGTH = 9;
/** The depth of liquid that gives it its colour, in m. */
const DEPTH = 0.04;

// prettier-ignore
export default defineApparatus({
  traits: { role: 'tester', marks: true, bare: true, mass: 0.001, reservoir: true, draws: { mL: 4 * SPOT_ML, what: 'liquid' } },
  body: () => toolGlass([[0.6, 0], [0.6, 110]]),
  presses: { spot: SPOT_PRESS, clean: { schema: z.literal(true), undo: 'always' } },
  onSet(spotter, { spot, clean }, bench) {
    const { store, volume_mL } = spotter;
    if (clean) bench.discard(spotter);
    if (!spot || !store || volume_mL === 0) return;
    const share = volume_mL < 1.5 * SPOT_ML ? 1 : SPOT_ML / volume_mL;
    const source = bench.observations.sourceOf(spotter);
    if (makeSpot(spotter, bench, source, store.contents.layers[WATERY].amounts, share)) bench.evaporate(spotter, share);
  },
  look({ volume_mL, store }) {
    const { red = 0, green = 0, blue = 0 } = store?.contents.layers[WATERY] ?? {};
    const colour = hexColour([red, green, blue].map((absorbs) => Math.exp(-absorbs * DEPTH)));
    return { length: Math.round((SPOT_LENGTH * volume_mL) / SPOT_ML), colour };
  },
  parts: ({ length = 36, colour = 0x1492e6 }) => [
    post(GLASS, 1.8, 0, 110, { finish: 'glass' }),
    ...(length > 0 ? [post(colour, 1.3, 0, length)] : []),
    post(0xe0382c, 2, 96, 101),
  ],
  heldControls: ({ empty }) =>
    empty ? [DIP] : [SPOT, { label: { key: 'apparatus.spotter.clean' }, icon: 'empty', does: { set: { clean: true } } }],
});
