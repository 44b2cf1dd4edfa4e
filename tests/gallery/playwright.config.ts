import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: ['pictures.ts', 'species.ts', 'cycles.ts', 'liquids.ts', 'buildings.ts', 'swarms.ts'],
  reporter: 'list',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 600_000 },
});
