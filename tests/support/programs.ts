import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names: string[]) {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** Says why tests are being skipped. Where FELLFORM_REQUIRE_TOOLS is set, as in CI, it fails instead. */
export function reportMissing(program: string, tests: string) {
  if (process.env.FELLFORM_REQUIRE_TOOLS)
    throw new Error(`${program} is not installed, and ${tests} need it.`);
  process.stderr.write(`Skipping ${tests}: ${program} is not installed.\n`);
}
