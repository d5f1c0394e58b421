// What each worked solution comes to. A difference means that the model or a lesson has changed: if that was meant,
// run `npx vitest run levels/golden -u`, and say why in the commit.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readingsOf } from '../lab/measuring/instruments.ts';
import { isGlass } from '../lab/kinds.ts';
import { millilitres } from '../lab/liquids.ts';
import { saveAmounts } from '../lab/stock.ts';
import { builtInLessons } from './catalogue.ts';
import { Demonstration } from './demonstration.ts';
import { colourPuzzle } from './puzzle.ts';

/** Another version of the JavaScript engine may differ in the last digit of `Math.sin`, which molecules soon magnify. */
const SAME_ENGINE = process.versions.node.startsWith('20.');

const glassOn = ({ items }) => items.filter(({ plan }) => isGlass(plan.kind));

/** Of where things are and what they hold, by name, so that it does not depend on how the lab stores them. */
function stateHash({ lab, tape }) {
  const named = lab.hasChemistry ? saveAmounts : millilitres;
  const items = glassOn(lab).map(({ id, pose, host, store }) => ({
    id,
    at: pose.position.toArray(),
    in: host?.id,
    layers: store?.contents.stack().map(({ amounts }) => Object.entries(named(amounts)).sort()),
  }));
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(7)) : value);
  const text = JSON.stringify([items, tape.keyframes.at(-1).matter], rounded);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

// An investigation's own check compares its results with its questions, and its runs use the same model as these.
const lessons = builtInLessons().filter(({ investigation }) => !investigation);

it.each([...lessons, colourPuzzle(1)])('$id comes to its golden result', async (lesson) => {
  const attempt = new Demonstration(lesson).run();
  const { lab, judge, tick } = attempt;
  const result = {
    verdict: judge.verdict(),
    ticks: tick,
    mL: Object.fromEntries(glassOn(lab).map(({ id, volume_mL }) => [id, Number(volume_mL.toFixed(3))])),
    readings: Object.fromEntries(readingsOf(lab).map(({ id, value }) => [id, value])),
    notes: lab.notebook.notes.map(({ values }) => values),
    state: stateHash(attempt),
  };
  const path = `fixtures/golden/${lesson.id}.txt`;
  const lines = Object.entries(result).map(([name, value]) => `${name} ${JSON.stringify(value)}\n`);
  if (SAME_ENGINE) await expect(lines.join('')).toMatchFileSnapshot(path);
  else expect(readFileSync(`levels/${path}`, 'utf8')).toContain(lines[0]);
});
