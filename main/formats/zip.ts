// Zip archives without Zip64 or encryption (PKWARE's APPNOTE, section 4.3). Compression runs on Node's own
// threads, and each entry is read and checked by itself, so that one damaged entry does not spoil the rest.
import { promisify } from 'node:util';
import { crc32, gzip, inflateRawSync } from 'node:zlib';
import { beginsLike, bufferOf, CUT_OFF } from './bytes';

const LOCAL = { signature: 'PK\x03\x04', length: 30, shared: 4 };
const CENTRAL = { signature: 'PK\x01\x02', length: 46, shared: 6, offset: 42 };
const END = { signature: 'PK\x05\x06', length: 22, countHere: 8, count: 10, size: 12, offset: 16 };
/** Offsets within the run of fields that the local and the central header share. */
const FIELD = {
  version: 0,
  method: 4,
  date: 8,
  crc: 10,
  packed: 14,
  size: 18,
  name: 22,
  extra: 24,
  comment: 26,
};

const STORED = 0;
const DEFLATED = 8;
const VERSION_WITH_DEFLATE = 20;
/** 1 January 1980. With no clock in it, the same content gives the same archive. */
const FIRST_DOS_DATE = 0x21;
const GZIP_HEADER_BYTES = 10;
const GZIP_TRAILER_BYTES = 8;
const COMPRESSION_LEVEL = 3;

export interface ZipEntry {
  /** In bytes, once unpacked. */
  readonly size: number;
  /** Throws if the content is not what the archive says it is. */
  read(): Uint8Array;
}

interface Packed {
  readonly name: Buffer;
  readonly data: Buffer;
  readonly crc: number;
  readonly size: number;
}

export const isZip = (bytes: Uint8Array): boolean => beginsLike(bytes, LOCAL.signature);

/** A gzip stream is the deflated data and its checksum, which gets both made off this thread. */
async function pack([name, content]: readonly [string, Uint8Array]): Promise<Packed> {
  const stream = await promisify(gzip)(content, { level: COMPRESSION_LEVEL, chunkSize: 2 ** 18 });
  return {
    name: Buffer.from(name),
    data: stream.subarray(GZIP_HEADER_BYTES, -GZIP_TRAILER_BYTES),
    crc: stream.readUInt32LE(stream.length - GZIP_TRAILER_BYTES),
    size: content.length,
  };
}

function blankRecord({ signature, length }: { signature: string; length: number }): Buffer {
  const record = Buffer.alloc(length);
  record.write(signature, 'latin1');
  return record;
}

function headerOf({ name, data, crc, size }: Packed, kind: typeof LOCAL): Buffer {
  const header = blankRecord(kind);
  const fields = header.subarray(kind.shared);
  fields.writeUInt16LE(VERSION_WITH_DEFLATE, FIELD.version);
  fields.writeUInt16LE(DEFLATED, FIELD.method);
  fields.writeUInt16LE(FIRST_DOS_DATE, FIELD.date);
  fields.writeUInt32LE(crc, FIELD.crc);
  fields.writeUInt32LE(data.length, FIELD.packed);
  fields.writeUInt32LE(size, FIELD.size);
  fields.writeUInt16LE(name.length, FIELD.name);
  return Buffer.concat([header, name]);
}

/** Archives some files, whose names must be ASCII. */
export async function writeZip(files: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  const body: Buffer[] = [];
  const listings: Buffer[] = [];
  let offset = 0;
  for (const entry of await Promise.all([...files].map(pack))) {
    const header = headerOf(entry, LOCAL);
    const listing = headerOf(entry, CENTRAL);
    listing.writeUInt32LE(offset, CENTRAL.offset);
    body.push(header, entry.data);
    listings.push(listing);
    offset += header.length + entry.data.length;
  }
  const directory = Buffer.concat(listings);
  const end = blankRecord(END);
  end.writeUInt16LE(files.size, END.countHere);
  end.writeUInt16LE(files.size, END.count);
  end.writeUInt32LE(directory.length, END.size);
  end.writeUInt32LE(offset, END.offset);
  return Buffer.concat([...body, directory, end]);
}

const textLength = (fields: Buffer): number =>
  fields.readUInt16LE(FIELD.name) + fields.readUInt16LE(FIELD.extra);

function unpack(archive: Buffer, listing: Buffer): Uint8Array {
  const fields = listing.subarray(CENTRAL.shared);
  const header = archive.subarray(listing.readUInt32LE(CENTRAL.offset));
  const start = LOCAL.length + textLength(header.subarray(LOCAL.shared));
  const data = header.subarray(start, start + fields.readUInt32LE(FIELD.packed));
  const size = fields.readUInt32LE(FIELD.size);
  const isStored = fields.readUInt16LE(FIELD.method) === STORED;
  const content = isStored ? data : inflateRawSync(data, { maxOutputLength: size + 1 });
  if (content.length !== size || crc32(content) !== fields.readUInt32LE(FIELD.crc))
    throw new Error('The checksum is wrong');
  return new Uint8Array(content);
}

function entryOf(archive: Buffer, listing: Buffer, name: string): ZipEntry {
  return {
    size: listing.readUInt32LE(CENTRAL.shared + FIELD.size),
    read() {
      try {
        return unpack(archive, listing);
      } catch (cause) {
        throw new Error(`its ${name} is damaged`, { cause });
      }
    },
  };
}

/** An archive's entries by name. Nothing is unpacked until it is read. */
export function readZip(bytes: Uint8Array): Map<string, ZipEntry> {
  const archive = bufferOf(bytes);
  const end = archive.lastIndexOf(END.signature, -END.length, 'latin1');
  if (end < 0) throw new Error(CUT_OFF);

  const entries = new Map<string, ZipEntry>();
  let listing = archive.subarray(archive.readUInt32LE(end + END.offset), end);
  for (let left = archive.readUInt16LE(end + END.count); left > 0; left--) {
    if (listing.length < CENTRAL.length || !beginsLike(listing, CENTRAL.signature))
      throw new Error('its list of contents is damaged');
    const fields = listing.subarray(CENTRAL.shared);
    const name = listing.toString('utf8', CENTRAL.length, CENTRAL.length + fields.readUInt16LE(FIELD.name));
    entries.set(name, entryOf(archive, listing, name));
    listing = listing.subarray(CENTRAL.length + textLength(fields) + fields.readUInt16LE(FIELD.comment));
  }
  return entries;
}
