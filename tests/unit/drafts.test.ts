import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { writeAtomically } from '../../main/project/files';
import { scratchFolder } from '../support/scratchFolder';

it('clears away what a killed save left, once nobody can still be writing it', async () => {
  const folder = scratchFolder();
  const [draft, theirs] = ['.fellform-0123456789ab.tmp', '.fellform-notes.tmp'];
  for (const name of [draft, theirs]) writeFileSync(join(folder, name), 'half');
  const save = () => writeAtomically(join(folder, 'a.fell'), 'whole', { keepsPrevious: true });
  await save();
  expect(readdirSync(folder)).toEqual([draft, theirs, 'a.fell']);

  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 25 * 3600_000);
  await save();
  expect(readdirSync(folder)).toEqual([theirs, 'a.fell', 'a.fell1']);
});
