// The projects that were opened or saved last. The list is a convenience, so nothing here ever fails.
import { mkdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { z } from 'zod';
import type { RecentFile } from '../../shared/protocol/messages';
import { bufferOf } from '../formats/bytes';
import { writeAtomically } from './files';

const MOST_RECENT_FILES = 8;

/** Thumbnails are in base64. */
const recordsSchema = z.array(z.object({ path: z.string(), thumbnail: z.string().optional() }));
type Records = z.infer<typeof recordsSchema>;

export function settingsFolder(): string {
  const { FELLFORM_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (FELLFORM_HOME) return resolve(FELLFORM_HOME);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Fellform');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Fellform');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'fellform');
}

const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isFile(),
    () => false,
  );

export class RecentFiles {
  private readonly file: string;
  private lastChange: Promise<void> = Promise.resolve();

  constructor(private readonly folder: string) {
    this.file = join(folder, 'recent.json');
  }

  /** Newest first. A file that has vanished is left out but not forgotten, as its disk may come back. */
  async list(): Promise<RecentFile[]> {
    await this.lastChange;
    const records = await this.load();
    const present = await Promise.all(records.map(({ path }) => isFile(path)));
    return records
      .filter((_, index) => present[index])
      .map(({ path, thumbnail }) => ({
        path,
        name: parse(path).name,
        thumbnail: thumbnail ? new Uint8Array(Buffer.from(thumbnail, 'base64')) : null,
      }));
  }

  /** Puts a file first. Without a thumbnail, it keeps the one that it had. */
  add(path: string, thumbnail?: Uint8Array): Promise<void> {
    this.lastChange = this.lastChange.then(() => this.store(resolve(path), thumbnail)).catch(() => undefined);
    return this.lastChange;
  }

  private async load(): Promise<Records> {
    try {
      return recordsSchema.parse(JSON.parse(await readFile(this.file, 'utf8'))).slice(0, MOST_RECENT_FILES);
    } catch {
      return [];
    }
  }

  private async store(path: string, picture?: Uint8Array): Promise<void> {
    const records = await this.load();
    const known = records.find((record) => record.path === path);
    const thumbnail = picture ? bufferOf(picture).toString('base64') : known?.thumbnail;
    const updated = [{ path, thumbnail }, ...records.filter((record) => record !== known)];
    await mkdir(this.folder, { recursive: true });
    await writeAtomically(this.file, JSON.stringify(updated.slice(0, MOST_RECENT_FILES)));
  }
}
