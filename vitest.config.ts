import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const files = ['unit', 'slow', 'blender'].flatMap((suite) =>
  readdirSync(`tests/${suite}`)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `tests/${suite}/${name}`),
);

/** The page's stores and mocked modules outlive a test. All else shares one import of the engine, which is slow. */
const leavesState = (file: string): boolean =>
  /renderer\/|support\/(pointers|exporting)|\bvi\./.test(readFileSync(file, 'utf8'));

const project = (name: string, isolate: boolean): TestProjectInlineConfiguration => ({
  test: {
    name,
    isolate,
    include: files.filter((file) => leavesState(file) === isolate),
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  test: {
    projects: [project('shared', false), project('isolated', true)],
    globalSetup: 'tests/support/scratchCache.ts',
    // By default one core is left free, which on a two-core machine doubles the time.
    maxWorkers: '100%',
  },
});
