import { defineConfig } from '@playwright/test';

// The runner only starts these and loads their TypeScript. They print figures and assert none.
export default defineConfig({ testMatch: '*.bench.ts', reporter: 'dot', workers: 1, timeout: 1_200_000 });
