// The slowest cases take turns, by commit. DECANT_THOROUGH=1 takes them all, and DECANT_TURN=N repeats another commit's.
import { it } from 'vitest';
import { TURN } from '../scripts/turn.js';

const THOROUGH = Boolean(process.env.DECANT_THOROUGH);

/** The usual cases, and whichever one of the rest has its turn. */
export const cases = (usual, rest) => [
  ...usual,
  ...rest.filter((_, i) => THOROUGH || i === TURN % rest.length),
];

/** A slow test runs in one of this many commits. */
const CYCLE = 6;

/** Whether a slow test has its turn. `turn` is from 0 to 5, and is chosen so that every turn takes about as long. */
export const hasTurn = (turn) => THOROUGH || TURN % CYCLE === turn;

/** The `it` of a file whose tests take their turn together, and so start a browser only then. */
export const itInTurn = (turn) => it.runIf(hasTurn(turn));

/** An `it.each` whose cases take one turn after another, from `first`. */
export const eachInTurn = (all, first = 0) => it.each(all.filter((_, i) => hasTurn((first + i) % CYCLE)));

/** Every fifth, from a place that moves on with each commit. */
export const sample = (all, first = 0) =>
  all.filter((_, i) => THOROUGH || i % 5 === (first + TURN) % Math.min(5, all.length));

/** How many runs a slow property gets. Its seed is fixed, so the usual runs are the first of the thorough ones. */
export const runs = (all) => (THOROUGH ? all : Math.ceil(all / 3));
