// What the in-app file picker shows.
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { FolderListing } from '../../shared/protocol/messages';
import { fileError } from './files';

type FolderEntry = FolderListing['entries'][number];

const byName = new Intl.Collator('en', { numeric: true }).compare;

const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** Null for what cannot be picked: a broken link, a device, a pipe. */
async function entryOf(folder: string, name: string): Promise<FolderEntry | null> {
  const found = await stat(join(folder, name)).catch(() => null);
  if (found?.isDirectory()) return { name, folder: true, bytes: 0 };
  return found?.isFile() ? { name, folder: false, bytes: found.size } : null;
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    if (!(await stat(folder)).isDirectory()) throw new Error('it is not a folder');
    return await readdir(folder);
  } catch (error) {
    throw fileError('open', folder, error);
  }
}

/** A folder's contents, folders first, with links followed and dot files hidden. */
export async function listFolder(path: string): Promise<FolderListing> {
  const folder = resolve(expandHome(path));
  const names = (await namesIn(folder)).filter((name) => !name.startsWith('.'));
  const entries = (await Promise.all(names.map((name) => entryOf(folder, name))))
    .filter((entry) => entry !== null)
    .sort((a, b) => Number(b.folder) - Number(a.folder) || byName(a.name, b.name));
  const parent = dirname(folder);
  return { path: folder, parent: parent === folder ? null : parent, separator: sep, entries };
}
