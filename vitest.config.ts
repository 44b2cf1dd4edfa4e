import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,slow,blender}/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
