import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/counterparts/*.check.ts'],
    // Limits are there to end a hang. Setting up may have to compile SQLite.
    testTimeout: 600_000,
    hookTimeout: 1_800_000,
    fileParallelism: false,
    // No test may announce a classroom's name on this computer's real network.
    env: { DECANT_ANNOUNCE: '0' },
  },
});
