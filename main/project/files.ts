// Reading and writing whole files, with errors that name the file and the cause.
import { randomBytes } from 'node:crypto';
import {
  access,
  constants,
  copyFile,
  link,
  open,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '../../shared/protocol/errors';

const CAUSES: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is larger than the disk allows',
  EBUSY: 'another program is using it',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'its name is too long',
  ERR_FS_FILE_TOO_LARGE: 'it is larger than 2 GB',
};

/** On Windows, virus scanners and indexers hold a new file for a moment. */
const RENAME_WAITS_MS = process.platform === 'win32' ? [20, 100, 400, 1500] : [];

const DRAFT_NAME = /^\.fellform-[\da-f]{12}\.tmp$/;
const DRAFT_LIFE_MS = 24 * 3600_000;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? '';

/** An error such as `Cannot open a.tif: it is empty`, from a cause in words or from something thrown. */
export function fileError(verb: string, name: string, cause: unknown): Error {
  return new Error(`Cannot ${verb} ${name}: ${CAUSES[codeOf(cause)] ?? messageOf(cause)}`, { cause });
}

/** Fails unless there is an ordinary file at a path. Reading a pipe or a device might never end. */
export async function checkInput(path: string): Promise<void> {
  const found = await stat(path).catch((error) => Promise.reject(fileError('open', path, error)));
  if (found.isDirectory()) throw fileError('open', path, 'it is a folder');
  if (!found.isFile()) throw fileError('open', path, 'it is not an ordinary file');
  if (found.size === 0) throw fileError('open', path, 'it is empty');
}

export async function readInput(path: string): Promise<Uint8Array> {
  await checkInput(path);
  const bytes = await readFile(path).catch((error) => Promise.reject(fileError('open', path, error)));
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export async function readInputs(paths: readonly string[]): Promise<{ name: string; bytes: Uint8Array }[]> {
  const files = [];
  for (const name of paths) files.push({ name, bytes: await readInput(name) });
  return files;
}

/** The permissions of the file that is about to be replaced, if there is one. */
async function modeToKeep(target: string): Promise<number | null> {
  const present = await stat(target).catch(() => null);
  if (!present) return null;
  if (present.isDirectory()) throw new Error('it is a folder');
  if (!present.isFile()) throw new Error('it is not an ordinary file');
  await access(target, constants.W_OK);
  return present.mode;
}

async function writeDurably(path: string, content: Uint8Array | string, mode: number | null): Promise<void> {
  const file = await open(path, 'wx');
  try {
    // Some file systems have no permissions to set.
    if (mode !== null) await file.chmod(mode).catch(() => undefined);
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of RENAME_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch {
      await pause(wait);
    }
  }
  await rename(from, to);
}

const draftBeside = (target: string): string =>
  join(dirname(target), `.fellform-${randomBytes(6).toString('hex')}.tmp`);

/** Removes what killed writers have left in a folder. No write that is still going on is this old. */
async function sweepDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (DRAFT_NAME.test(name) && Date.now() - (await stat(path)).ctimeMs > DRAFT_LIFE_MS) await rm(path);
  }
}

/** As Blender's `.blend1` does, `a.fell1` holds what `a.fell` did before the last save. */
export const previousVersionOf = (path: string): string => `${path}1`;

/** The file itself stays in place throughout. Disks that have no hard links get a copy. */
async function keepPreviousVersion(target: string): Promise<void> {
  const twin = draftBeside(target);
  try {
    await link(target, twin).catch(() => copyFile(target, twin));
    await renamePatiently(twin, previousVersionOf(target));
  } finally {
    await rm(twin, { force: true });
  }
}

/** Makes a renaming survive a power cut. Windows cannot open a folder, and journals renamings anyway. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

export interface WriteOptions {
  readonly keepsPrevious?: boolean;
}

/**
 * Writes beside the target and then renames, so that the path holds either the old file or all of the new.
 * The `atomically` package would take a short write on a full disk for success, and remake a vanished folder.
 */
export async function writeAtomically(
  path: string,
  content: Uint8Array | string,
  { keepsPrevious = false }: WriteOptions = {},
): Promise<void> {
  // Through a link, it is the file linked to that is replaced.
  const target = await realpath(path).catch(() => path);
  const draft = draftBeside(target);
  try {
    const mode = await modeToKeep(target);
    await writeDurably(draft, content, mode);
    if (keepsPrevious && mode !== null) await keepPreviousVersion(target);
    await renamePatiently(draft, target);
    await syncFolder(dirname(target));
    if (keepsPrevious) await sweepDrafts(dirname(target)).catch(() => undefined);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError('write', path, codeOf(error) === 'ENOENT' ? 'its folder does not exist' : error);
  }
}
