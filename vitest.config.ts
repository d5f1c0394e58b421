import { defineConfig } from 'vitest/config';

/** These keep no state between tests, so their files can share the modules that a worker has loaded. */
const MODELS = '{numbers,liquid,chemistry,matter,apparatus,lab,levels,events,studies}/**/*.test.ts';

/** Headless tests that take half a minute or more. `npm test` leaves them to `npm run test:long`, and CI runs both. */
const LONG = [
  'classroom/browser/authoring/proof.test.ts',
  'classroom/server/**/{access,crash,making,restoring,ward}.test.ts',
  'game/offers/offers.test.ts',
  'haptics/native/native.test.ts',
  'host/cli/check.test.ts',
  'levels/{attempt,judge/advice,mistakes/check,recording/checkpoint}.test.ts',
  'test/apparatus.test.ts',
];

/** `npm test` runs in the mode "quick". */
export default defineConfig(({ mode }) => ({
  test: {
    // Limits are there to end a hang. No test passes or fails on how fast it ran.
    testTimeout: 600_000,
    hookTimeout: 240_000,
    // A test spends part of its time waiting, so even two cores have room for three files.
    maxWorkers: 3,
    // No test may announce a classroom's name on this computer's real network.
    env: { DECANT_ANNOUNCE: '0' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.ts'],
          exclude: ['e2e', '**/node_modules', MODELS, ...LONG],
        },
      },
      { extends: true, test: { name: 'models', include: [MODELS], exclude: LONG, isolate: false } },
      ...(mode === 'quick' && !process.env.DECANT_THOROUGH
        ? []
        : [{ extends: true as const, test: { name: 'long', include: LONG } }]),
      // An open page costs time whether or not it gets on, so these go last, with the machine to themselves.
      { extends: true, test: { name: 'e2e', include: ['e2e/*.test.ts'], sequence: { groupOrder: 1 } } },
    ],
  },
}));
