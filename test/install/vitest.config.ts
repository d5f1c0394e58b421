import { defineConfig } from 'vitest/config';

// Each install may have to compile SQLite.
export default defineConfig({
  test: { include: ['test/install/*.check.ts'], testTimeout: 600_000, hookTimeout: 3_600_000 },
});
