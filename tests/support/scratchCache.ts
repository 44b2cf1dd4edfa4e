import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives one run, and every process that it starts, an empty disk cache. Returns what removes it. */
export default function scratchCache() {
  const folder = mkdtempSync(join(tmpdir(), 'fellform-cache-'));
  process.env.FELLFORM_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
