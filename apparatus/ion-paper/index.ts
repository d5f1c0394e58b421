// A strip of paper, damp with a salt that conducts, between two clips. Ions that are spotted on its middle drift along it.
import { z } from 'zod';
import { mobilityOf } from '../../chemistry/index.ts';
import { defineApparatus, setting } from '../../lab/definition/definition.ts';
import { box, type Part, STEEL } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { clamp, round } from '../../liquid/units.ts';
import type { Message } from '../../text/message.ts';
import { signParts, terminalParts, terminals } from '../common/circuits.ts';

/** The ion that shows, its colour, and the paper's. Acid is spotted on blue litmus, and alkali on red. */
const SAMPLES = {
  permanganate: { ion: 'MnO4-', stain: 0x8e2a9c, paper: 0xf7f5ee },
  copper: { ion: 'Cu+2', stain: 0x2f8fe0, paper: 0xf7f5ee },
  acid: { ion: 'H+', stain: 0xd9405a, paper: 0xa9b6ec },
  alkali: { ion: 'OH-', stain: 0x4259c9, paper: 0xf0b3bf },
};
type Sample = keyof typeof SAMPLES;
const NAMES = Object.keys(SAMPLES) as Sample[];
/** The distance between the clips, in mm. */
const SPAN = 60;
/** The resistance of the paper between the clips. */
const OHMS = 3000;
/** Volts that go into splitting water at the clips. Estimated. */
const AT_CLIPS = 2;
/** The share of its speed that an ion keeps as it winds between the fibres. Estimated. */
const WINDING = 0.7;
const WORDS = 'apparatus.ion-paper';

/** mm by which the spot has moved towards the positive clip, which is on the right. */
const state = z.strictObject({ mm: z.number().min(-SPAN).max(SPAN).default(0) });
type Paper = Piece<{ sample: Sample }, z.infer<typeof state>>;

function inWords({ innerState }: Paper): Message {
  const mm = Math.round(Math.abs(innerState.mm));
  return mm === 0
    ? { key: `${WORDS}.middle` }
    : { key: `${WORDS}.${innerState.mm > 0 ? 'right' : 'left'}`, values: { mm } };
}

// prettier-ignore
const parts = ({ stain = SAMPLES.permanganate.stain, paper = SAMPLES.permanganate.paper, mm = 10 }): Part[] => [
  box(0x8fa3ad, [96, 44, 8], [0, 22, 0]),
  box(paper, [SPAN + 14, 22, 1], [0, 18, 4.5]),
  box(0x55616a, [0.6, 22, 0.4], [0, 18, 5.2]),
  box(stain, [Math.abs(mm) + 4, 9, 0.4], [mm / 2, 18, 5.6], { opacity: 0.3 }),
  box(stain, [4 + Math.sqrt(Math.abs(mm)), 11, 0.4], [mm, 18, 6], { opacity: 0.9 }),
  ...[-1, 1].map((side) => box(STEEL, [8, 26, 4], [side * (SPAN / 2 + 7), 18, 6])),
  ...Array.from({ length: SPAN / 5 + 1 }, (_, n) => box(0x1d262b, [0.5, n % 2 ? 2.5 : 4.5, 0.4], [5 * n - SPAN / 2, 4, 4.3])),
  ...signParts(37, 38, 4.4),
  ...terminalParts(37, 44),
];

// prettier-ignore
export default defineApparatus({
  traits: { role: 'fixed' },
  body: [49, 54],
  ports: terminals(37, 44),
  settings: { sample: setting(z.enum(NAMES), { initial: 'permanganate', safe: null, undo: 'after-slip' }) },
  presses: { fresh: { schema: z.literal(true), undo: 'after-slip' } },
  state,
  onSet({ innerState }) {
    innerState.mm = 0;
  },
  component: () => ({ ohms: OHMS }),
  conduct({ settings, innerState }, { volts }, seconds) {
    const field = (Math.sign(volts) * Math.max(0, Math.abs(volts) - AT_CLIPS)) / (SPAN / 1000);
    const before = round(innerState.mm, 1);
    // The field points from the positive clip to the negative one, which is to the left.
    const drift = -1000 * WINDING * mobilityOf(SAMPLES[settings.sample].ion) * field * seconds;
    innerState.mm = clamp(innerState.mm + drift, -SPAN / 2, SPAN / 2);
    return round(innerState.mm, 1) !== before;
  },
  // The ruler runs from the negative clip to the positive one.
  reading: {
    quantity: 'length', unit: 'mm', step: 1, most: SPAN, shownOn: 'scale', ofSample: false, notable: 5,
    tolerance: 0.5,
    read: ({ innerState }) => ({ value: SPAN / 2 + innerState.mm }),
  },
  status: inWords,
  describe: (paper) => [{ key: `${WORDS}.choices.sample.${paper.settings.sample}` }, inWords(paper)],
  look({ settings, innerState }) {
    const { stain, paper } = SAMPLES[settings.sample];
    return { stain, paper, mm: round(innerState.mm, 1) };
  },
  parts,
  controls: ({ settings: { sample } }) => [
    { label: { key: `${WORDS}.choices.sample.${sample}` }, does: { set: { sample: NAMES[(NAMES.indexOf(sample) + 1) % NAMES.length] } } },
    { label: { key: `${WORDS}.fresh` }, does: { set: { fresh: true } } },
  ],
});
