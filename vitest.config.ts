import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,slow,blender}/**/*.test.ts'],
    globalSetup: 'tests/support/scratchCache.ts',
    // By default one core is left free, which on a two-core machine doubles the time.
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
