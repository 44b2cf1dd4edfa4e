// Where an export goes. Files are made out of sight, and put in place only once they are whole.
import type { Stats } from 'node:fs';
import { access, constants, lstat, mkdir, mkdtemp, rename, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileError } from '../project/files';

const statOf = (path: string): Promise<Stats | null> => stat(path).catch(() => null);

export const exists = (path: string): Promise<boolean> =>
  lstat(path).then(
    () => true,
    () => false,
  );

/** Fails if a file or a folder could not be written at a path, so that nothing is computed in vain. */
export async function checkDestination(path: string, kind: 'file' | 'folder'): Promise<void> {
  const refuse = (cause: unknown): Promise<never> => Promise.reject(fileError('write', path, cause));
  const parent = dirname(resolve(path));
  if (!(await statOf(parent))?.isDirectory()) return refuse('its folder does not exist');

  const present = await statOf(resolve(path));
  if (present?.isDirectory() && kind === 'file') return refuse('it is a folder');
  if (present && kind === 'file' && !present.isFile()) return refuse('it is not an ordinary file');
  if (present && kind === 'folder' && !present.isDirectory()) return refuse('a file has that name');
  if (present) await access(path, constants.W_OK).catch(refuse);
  if (!present?.isDirectory()) await access(parent, constants.W_OK).catch(refuse);
}

/**
 * Lends a scratch folder inside another, which is on the same disk as `path`, so that files can be renamed into
 * place. The disk's complaints about the scratch are reported against that path.
 */
export async function withScratchIn<T>(
  folder: string,
  path: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  let scratch: string | undefined;
  try {
    scratch = await mkdtemp(join(folder, 'fellform-export-'));
    return await work(scratch);
  } catch (error) {
    throw error instanceof Error && 'syscall' in error ? fileError('write', path, error) : error;
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Makes some names in a folder what they are in a scratch folder: replaced where the scratch has them, and
 * removed where it does not. If any step fails, those before it are undone.
 */
export async function swapInto(folder: string, scratch: string, names: readonly string[]): Promise<void> {
  const undo: (() => Promise<void>)[] = [];
  const move = async (from: string, to: string): Promise<void> => {
    await rename(from, to);
    undo.unshift(() => rename(to, from));
  };
  try {
    for (const [index, name] of names.entries()) {
      const target = join(folder, name);
      if (await exists(target)) await move(target, join(scratch, `replaced-${index}`));
      if (!(await exists(join(scratch, name)))) continue;
      if (await mkdir(dirname(target), { recursive: true })) undo.unshift(() => rmdir(dirname(target)));
      await move(join(scratch, name), target);
    }
  } catch (error) {
    for (const step of undo) await step();
    throw error;
  }
}
