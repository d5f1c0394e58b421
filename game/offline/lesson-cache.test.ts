import { expect, it, vi } from 'vitest';
import { LessonCache } from './lesson-cache.ts';

const SCOPE = 'https://ward.test/';
const languages = Object.fromEntries(
  ['ar', 'es', 'ja'].map((code) => [code, [{ url: `assets/lessons-2/index.${code}.json`, integrity: '' }]]),
);

/** The files that a new release fetches before it takes over from one that kept these. */
async function renewedFrom(gameFiles, lessonFiles) {
  const fetched = [];
  vi.stubGlobal('caches', {
    open: async (name) => ({
      keys: async () => (name === 'game' ? gameFiles : lessonFiles).map((path) => ({ url: SCOPE + path })),
      match: async () => undefined,
      add: async ({ url }) => fetched.push(url.split('/').at(-1)),
    }),
  });
  await new LessonCache({ lessons: {}, languages }, SCOPE).renew('game');
  return fetched;
}

it('keeps offline only the languages that the last release kept', async () => {
  expect(await renewedFrom(['assets/index-evvmnWqz.js'], ['assets/lessons-1/index.ar.json'])).toEqual([
    'index.ar.json',
  ]);
});

it('keeps Spanish and Japanese offline after release 0.1.0, which always had them', async () => {
  const released = ['assets/index-BiQF-yMv.js', 'assets/es-CLUgk4Jc.js', 'assets/ja-Cfbdw6ZC.js'];
  expect(await renewedFrom(released, [])).toEqual(['index.es.json', 'index.ja.json']);
});
