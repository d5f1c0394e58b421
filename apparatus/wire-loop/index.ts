// A loop of nichrome wire, for flame tests. What is left on it from one sample shows in the next.
import { z } from 'zod';
import { flameColour } from '../../chemistry/index.ts';
import { DT } from '../../lab/clock.ts';
import { type Bench, defineApparatus, setting } from '../../lab/definition/definition.ts';
import { toolGlass } from '../../lab/definition/glass.ts';
import { flame, hexOf, post, STEEL, tube } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { ML } from '../../liquid/units.ts';
import { DIP } from '../common/dispensers.ts';

/** Seconds in which a flame takes away all but 1/e of the sample. */
const BURNS_OFF = 4;
/** With less than this volume on it, in m³, the loop is clean. */
const CLEAN = 1e-4 * ML;

const state = z.strictObject({
  /** What the flame looks like now: "hidden" in a yellow flame, "none" with no colour, or null while it is in no flame. */
  shows: z.string().max(40).nullable().default(null),
  colour: z.int().min(0).default(0),
  /** What `shows` was worked out for. */
  seenFor: z.string().max(40).default(''),
});

function step(loop: Piece<{ blueGlass: boolean }, z.infer<typeof state>>, bench: Bench): boolean {
  const { innerState, settings, store } = loop;
  const heat = bench.flameOn(loop);
  const loaded = loop.volume_mL > 0;
  const circumstances = heat ? [heat.luminous, loaded, settings.blueGlass].join() : '';
  if (heat && store && loaded) bench.evaporate(loop, store.contents.volume < CLEAN ? 1 : DT / BURNS_OFF);
  if (circumstances === innerState.seenFor) return false;
  const layers = store?.contents.layers.map(({ amounts }) => amounts) ?? [];
  const seen = heat && !heat.luminous ? flameColour(layers, settings.blueGlass) : null;
  innerState.seenFor = circumstances;
  innerState.shows = heat && (seen?.name ?? (heat.luminous ? 'hidden' : 'none'));
  innerState.colour = seen ? hexOf(seen.hex) : 0;
  if (innerState.shows && loaded)
    bench.observations.saw('flame', bench.observations.sourceOf(loop), innerState.shows);
  return true;
}

// prettier-ignore
export default defineApparatus({
  traits: { role: 'tester', bare: true, mass: 0.012, reservoir: true, draws: { mL: 0.02, what: 'either' } },
  body: () => toolGlass([[1.5, 0], [1.5, 150]]),
  settings: { blueGlass: setting(z.boolean(), { initial: false, safe: null }) },
  presses: { clean: { schema: z.literal(true), undo: 'after-slip' } },
  onSet(loop, { clean }, bench) {
    if (clean) bench.discard(loop);
  },
  state,
  keeps: [],
  step,
  status: ({ innerState: { shows }, volume_mL }) => ({
    key: shows ? `flameColour.${shows}` : `apparatus.wire-loop.${volume_mL > 0 ? 'loaded' : 'isClean'}`,
  }),
  look: ({ innerState: { shows, colour } }) => ({ hot: Number(shows !== null), colour }),
  parts: ({ hot, colour = 0 }) => [
    tube(hot ? 0xff7a2e : 0x6d767c, 0.6, [[0, 6, 0], [-3, 3, 0], [0, 0, 0], [3, 3, 0], [0, 6, 0], [0, 20, 0]]),
    post(0x6d767c, 0.6, 18, 82),
    post(STEEL, 2.2, 80, 96),
    post(0x2b3238, 3, 96, 152),
    ...(colour > 0 ? [flame(colour, 13, 78, { at: [0, -8, 0], opacity: 0.92 })] : []),
  ],
  controls: ({ settings: { blueGlass } }) => [
    { label: { key: 'apparatus.wire-loop.clean' }, does: { set: { clean: true } } },
    { label: { key: 'apparatus.wire-loop.settings.blueGlass' }, does: { set: { blueGlass: !blueGlass } }, pressed: blueGlass },
  ],
  heldControls: () => [DIP],
});
