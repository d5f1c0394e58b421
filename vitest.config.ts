import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Limits are there to end a hang. No test passes or fails on how fast it ran.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // A browser test spends part of its time waiting for the lab, so even two cores have room for three files.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['**/*.test.ts'], exclude: ['e2e', '**/node_modules'] },
      },
      { extends: true, test: { name: 'e2e', include: ['e2e/*.test.ts'] } },
    ],
  },
});
