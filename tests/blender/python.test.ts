import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { findOnPath, reportMissing } from '../support/programs';

const root = fileURLToPath(new URL('../..', import.meta.url));

// Both read their settings, and which files to check, from setup.cfg.
describe.each(['flake8', 'mypy'])('%s', (name) => {
  const program = findOnPath(name);
  if (!program) reportMissing(name, 'the Python checks');

  it.skipIf(!program)('finds no fault in the Python', () => {
    const { status, stdout, stderr } = spawnSync(program!, { cwd: root, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
  });
});
