// The day's mystery sample. The chemistry model is asked what each test does to each suspect, and a case is made only of
// four suspects that its two tests tell apart.
import { mix, reagentById } from '../../chemistry/index.ts';
import { seededRandom } from '../../lab/random.ts';
import { type Lesson, readLesson } from '../schema/lesson.ts';
import file from '../templates/mystery-sample.json';

const { signs: SIGNS, ...template } = file;
type Sign = (typeof SIGNS)[number];

/** All are colourless, so that only the tests can tell. */
// prettier-ignore
const SUSPECTS = [
  'hydrochloric-acid', 'sulfuric-acid', 'nitric-acid', 'sodium-hydroxide', 'potassium-hydroxide', 'sodium-carbonate',
  'sodium-chloride', 'potassium-nitrate', 'sodium-sulfate', 'calcium-chloride', 'calcium-nitrate', 'magnesium-chloride',
  'magnesium-sulfate', 'magnesium-nitrate', 'barium-chloride', 'lead-nitrate', 'potassium-iodide', 'potassium-thiocyanate',
];

const TESTS: readonly { liquid: string; molar?: number }[] = [
  { liquid: 'silver-nitrate', molar: 0.1 },
  { liquid: 'barium-chloride', molar: 0.2 },
  { liquid: 'sodium-hydroxide', molar: 1 },
  { liquid: 'sodium-carbonate', molar: 0.5 },
  { liquid: 'potassium-iodide', molar: 0.5 },
  { liquid: 'copper-sulfate', molar: 0.3 },
  { liquid: 'iron-iii-chloride', molar: 0.1 },
  { liquid: 'lead-nitrate', molar: 0.1 },
  { liquid: 'red-cabbage' },
];
type Test = (typeof TESTS)[number];

const [{ mL: SAMPLE_ML, molar: SAMPLE_MOLAR }] = template.bench.items.flatMap(
  ({ contents }) => contents ?? [],
);
/** A test must come out the same with somewhat less than the lesson accepts, and with the whole dropper. */
const [LEAST_ML, DROPPER_ML] = [1, 2];
/** Two colours are alike if they are nearer than this in sRGB, whose channels go up to 255. */
const ALIKE = 75;
/** Nobody would confuse two colours that are further apart than this. */
const UNLIKE = 130;

type Look = Pick<Sign, 'cloudy' | 'hex'>;
const known = new Map<string, Look[]>();

function looksOf({ liquid, molar }: Test, suspect: string): Look[] {
  const key = `${liquid} ${suspect}`;
  const sample = { reagent: suspect, mL: SAMPLE_ML, molar: SAMPLE_MOLAR };
  const looks =
    known.get(key) ??
    [LEAST_ML, DROPPER_ML].map((mL) => mix([sample, { reagent: liquid, mL, molar }]).colour);
  known.set(key, looks);
  return looks;
}

function distance(a: string, b: string): number {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(a, at) - channel(b, at)));
}

/** Whether something that looks so plainly shows the sign, or plainly does not. Null if a learner could not be sure. */
export function verdictOn(look: Look, sign: Sign): boolean | null {
  if (look.cloudy !== sign.cloudy) return sign.cloudy || distance(look.hex, sign.hex) > UNLIKE ? false : null;
  const apart = distance(look.hex, sign.hex);
  return apart < ALIKE ? true : apart > UNLIKE ? false : null;
}

interface Clue {
  test: Test;
  sign: Sign;
}

function verdictOf({ test, sign }: Clue, suspect: string): boolean | null {
  if (test.liquid === suspect) return null;
  const [little, all] = looksOf(test, suspect).map((look) => verdictOn(look, sign));
  return little === all ? all : null;
}

/** Each suspect's part in a case, with whether it shows the first test's sign and the second's. */
export const PARTS = [
  { part: 'both', shows: [true, true] },
  { part: 'first', shows: [true, false] },
  { part: 'second', shows: [false, true] },
  { part: 'neither', shows: [false, false] },
] as const;

export interface Case {
  clues: Clue[];
  /** In the order of `PARTS`. */
  suspects: string[];
}

function shuffled<Thing>(things: readonly Thing[], random: () => number): Thing[] {
  const dealt = things.map((thing) => ({ thing, place: random() }));
  return dealt.sort((a, b) => a.place - b.place).map(({ thing }) => thing);
}

/** The signs that a test gives with some suspect, as clues. */
const cluesFrom = (test: Test): Clue[] =>
  SIGNS.map((sign) => ({ test, sign })).filter((clue) => SUSPECTS.some((each) => verdictOf(clue, each)));

export function caseFor(seed: number): Case {
  const random = seededRandom(seed);
  const [tests, lineUp] = [shuffled(TESTS, random), shuffled(SUSPECTS, random)];
  for (const [n, second] of tests.entries()) {
    for (const first of tests.slice(0, n)) {
      const pairs = cluesFrom(first).flatMap((a) =>
        cluesFrom(second).flatMap((b) => (a.sign === b.sign ? [] : [[a, b]])),
      );
      for (const clues of shuffled(pairs, random)) {
        const suspects = PARTS.flatMap(
          ({ shows }) =>
            lineUp.find((each) => clues.every((clue, i) => verdictOf(clue, each) === shows[i])) ?? [],
        );
        if (suspects.length === PARTS.length) return { clues, suspects };
      }
    }
  }
  throw new Error('No two tests tell four of the suspects apart.');
}

const nameOf = (id: string): string => reagentById(id)?.name ?? id;

/** The mystery of day number `seed`, which is the same for everyone. The model's chemistry must have been loaded. */
export function mysterySample(seed: number): Lesson {
  const { clues, suspects } = caseFor(seed);
  // The choices are in the alphabet's order, which says nothing of their parts.
  const listed = suspects.toSorted();
  const steps = template.steps.map(({ question, ...step }) => ({
    ...step,
    ...(question && {
      question: { ...question, choices: listed.map((id) => question.choices[suspects.indexOf(id)]) },
    }),
  }));
  const droppers = new Map(clues.map(({ test }, i) => [`dropper-${i + 1}`, [{ ...test, mL: DROPPER_ML }]]));
  const items = template.bench.items.map((item) => ({ contents: droppers.get(item.id), ...item }));
  const facts = {
    ...Object.fromEntries(PARTS.map(({ part }, i) => [part, nameOf(suspects[i])])),
    testA: nameOf(clues[0].test.liquid),
    testB: nameOf(clues[1].test.liquid),
    signA: clues[0].sign.text,
    signB: clues[1].sign.text,
  };
  const samples = suspects.map((id, at) => ({
    id,
    name: nameOf(id),
    choice: listed.indexOf(id),
    ...Object.fromEntries(PARTS.map(({ part }, i) => [part, i === at])),
  }));
  // "Show me" plays the example, so it does not tell which the sample is.
  const unknowns = { case: { options: [facts] }, sample: { options: samples, example: 0 } };
  return readLesson({ ...template, unknowns, bench: { ...template.bench, items }, steps }, seed);
}
