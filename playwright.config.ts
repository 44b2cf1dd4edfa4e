import { defineConfig } from '@playwright/test';
import type { HostName } from './tests/e2e/editor';

/** One suite, run against each host that this machine has. */
export default defineConfig<{ host: HostName }>({
  testDir: 'tests/e2e',
  globalSetup: ['./tests/e2e/announceSkips.ts', './tests/support/scratchCache.ts'],
  reporter: 'list',
  workers: 1,
  use: { actionTimeout: 60_000 },
  forbidOnly: true,
  // Software rendering on two cores is slow, and these are limits rather than measurements.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: 'browser', use: { host: 'browser' } },
    { name: 'desktop', use: { host: 'desktop' } },
  ],
});
