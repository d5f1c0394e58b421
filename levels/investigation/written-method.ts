// A run's steps, as a write-up lists them.
import { REMARKS } from './remarks.ts';
import { type Part, steppedIn } from './schema.ts';
import type { RunScript, RunStep } from './script.ts';
import type { Sentence } from './terms.ts';

/** The steps that are done for each point of a series. */
function roundsOf(series: readonly RunStep[]): Sentence[][] {
  const indexes = [...new Set(series.map(({ point }) => point?.index))];
  return indexes.map((index) => series.flatMap(({ say, point }) => (point?.index === index ? say : [])));
}

/** Rounds that differ only in their numbers have the same wording. */
const wordingOf = (round: readonly Sentence[]): string => round.map(({ key }) => key).join('\n');

/** A series is written out until its rounds are all alike. One more line then says which steps to repeat. */
export function methodOf({ steps }: RunScript, part: Part): Sentence[] {
  const label = part.columns.find(({ id }) => id === steppedIn(part))?.label ?? '';
  const method: Sentence[] = [];
  for (const source of new Set(steps.map((step) => step.source))) {
    const rounds = roundsOf(steps.filter((step) => step.source === source));
    const usual = wordingOf(rounds[rounds.length - 1]);
    const firstUsual = rounds.findLastIndex((round) => wordingOf(round) !== usual) + 1;
    method.push(...rounds.slice(0, firstUsual + 1).flat());
    if (firstUsual === rounds.length - 1) continue;
    const [first, last] = [method.length - rounds[firstUsual].length + 1, method.length];
    method.push(
      first === last
        ? { key: REMARKS.repeatStep, values: { last, label } }
        : { key: REMARKS.repeatSteps, values: { first, last, label } },
    );
  }
  return method;
}
