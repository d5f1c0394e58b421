import { expect, test } from 'vitest';
import { builtInLessons } from '../levels/catalogue.ts';
import { builtInStudies } from './catalogue.ts';
import { planFor } from './plan.ts';
import { checkLessons } from './tasks.ts';
import { wordsOf } from './words.ts';

const studies = builtInStudies();
const [stream, haptic, learning] = studies;

test('each shipped study names only built-in lessons, and says that its consent is a template', () => {
  expect(studies.map(({ id }) => id)).toEqual(['stream-realism', 'haptic-pouring', 'learning-gain']);
  const known = builtInLessons().map(({ id }) => id);
  for (const study of studies) {
    checkLessons(study, known);
    expect(study.consent.template).toBe(true);
    expect(study.consent.guardian[0]).toMatch(/template.*ethics board/);
  }
  expect(() => checkLessons(learning, known.slice(0, 1))).toThrow(
    'blocks[2].lessons[0]: there is no lesson "read-the-meniscus"',
  );
});

test('the stream study is blind, and has as many pours as its consent says', () => {
  const { items } = planFor(stream, 1);
  expect([...wordsOf(stream), ...items.map(({ id }) => id)].join(' ')).not.toMatch(
    /envelope|square|particle/i,
  );
  expect(stream.consent.guardian.join(' ')).toContain('ten times');
  expect(items.filter(({ type }) => type === 'play')).toHaveLength(10);
  expect(items.filter(({ say }) => say?.includes('Watch the falling water'))).toHaveLength(4);
});

test('the force study has the same pours and the same device in both conditions', () => {
  const tasksIn = (condition) =>
    planFor(haptic, 1)
      .items.filter((item) => item.kind === 'trial' && item.condition === condition)
      .map(({ task }) => JSON.stringify(task))
      .sort();
  expect(tasksIn('force')).toHaveLength(6);
  expect(tasksIn('force')).toEqual(tasksIn('no-force'));
  expect(haptic.conditions.map(({ input, forces }) => [input, forces])).toEqual([
    ['haptic', true],
    ['haptic', false],
  ]);
});

test('the learning study asks the same before and after, and no one place holds most right answers', () => {
  const [pre, post] = learning.blocks.filter(({ type }) => type === 'test');
  expect([pre.phase, post.phase]).toEqual(['pre', 'post']);
  expect(post.questions).toEqual(pre.questions);
  for (const place of [0, 1, 2])
    expect(pre.questions.filter(({ correct }) => correct === place).length).toBeLessThan(4);
});
