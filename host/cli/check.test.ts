// This runs the built command, as its users do.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { builtInLessons } from '../../levels/catalogue.ts';

it('checks every built-in lesson and a puzzle by default', { timeout: 1_200_000 }, () => {
  const { stdout } = spawnSync(process.execPath, ['dist/host/cli.js', 'check', '--json'], {
    encoding: 'utf8',
  });
  const { lessons } = JSON.parse(stdout);
  expect(lessons.map(({ id }) => id)).toEqual([...builtInLessons().map(({ id }) => id), 'colour-match']);
  for (const lesson of lessons) {
    expect(lesson).toMatchObject({
      id: expect.any(String),
      topic: expect.stringMatching(/^(pouring|touch|chemistry|matter)$/),
      solved: true,
      solvedByDoingNothing: false,
      stars: 3,
      problem: null,
    });
    expect(lesson.conservationError).toBeLessThan(1e-9);
  }
});
