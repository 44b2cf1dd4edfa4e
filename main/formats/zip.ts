// Zip archives whose entries are read and checked one by one, so that a damaged entry does not spoil the rest.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '@zip.js/zip.js/index-native.js';
import { beginsLike, CUT_OFF } from './bytes';

const SIGNATURE = 'PK\x03\x04';
/** Node's own compression streams already work off this thread. */
const OPTIONS = { useWebWorkers: false };
/** With no clock in it, the same content gives the same archive. */
const UNDATED = { lastModDate: new Date(1980, 0, 1), extendedTimestamp: false };

export interface ZipEntry {
  /** In bytes, once unpacked. */
  readonly size: number;
  /** Rejects if the content is not what the archive says it is. */
  read(): Promise<Uint8Array>;
}

export const isZip = (bytes: Uint8Array): boolean => beginsLike(bytes, SIGNATURE);

export async function writeZip(files: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  const archive = new ZipWriter(new Uint8ArrayWriter(), { ...OPTIONS, ...UNDATED });
  for (const [name, content] of files) await archive.add(name, new Uint8ArrayReader(content));
  return archive.close();
}

function entryOf(file: FileEntry): ZipEntry {
  return {
    size: file.uncompressedSize,
    read: () =>
      file.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch((cause) => {
        throw new Error(`its ${file.filename} is damaged`, { cause });
      }),
  };
}

/** An archive's entries by name. Nothing is unpacked until it is read. */
export async function readZip(bytes: Uint8Array): Promise<Map<string, ZipEntry>> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntries().catch((cause) => {
    throw new Error(CUT_OFF, { cause });
  });
  return new Map(entries.flatMap((entry) => (entry.directory ? [] : [[entry.filename, entryOf(entry)]])));
}
