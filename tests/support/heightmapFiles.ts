// Small TIFF and PNG writers, which can also write what no library would.
import { crc32, deflateSync } from 'node:zlib';
import { encode } from 'fast-png';

type Samples = Uint8Array | Uint16Array | Int16Array | Uint32Array | Float32Array | Float64Array;
/** Text, or shorts, longs or doubles according to the array. */
type TagValue = string | Uint16Array | Uint32Array | Float64Array;

export const TAG = {
  width: 256,
  height: 257,
  bits: 258,
  compression: 259,
  photometric: 262,
  stripOffsets: 273,
  bands: 277,
  rowsPerStrip: 278,
  stripBytes: 279,
  predictor: 317,
  palette: 320,
  tileWidth: 322,
  tileLength: 323,
  tileOffsets: 324,
  tileBytes: 325,
  extraSamples: 338,
  format: 339,
  pixelScale: 33_550,
  tiepoint: 33_922,
  transformation: 34_264,
  geoKeys: 34_735,
  geoText: 34_737,
  metadata: 42_112,
  noData: 42_113,
};
export const GEO_KEY = { model: 1024, projection: 3072, linearUnit: 3076, datum: 4096, heightUnit: 4099 };

export interface TiffOptions {
  bands?: number;
  bigEndian?: boolean;
  /** The side of square tiles. Without it, each row is a strip. */
  tile?: number;
  /** Turns a block's bytes into what is stored. */
  pack?: (block: Buffer, index: number) => Uint8Array;
  tags?: Record<number, TagValue>;
}

export const short = (...values: number[]) => Uint16Array.from(values);
export const long = (...values: number[]) => Uint32Array.from(values);
export const double = (...values: number[]) => Float64Array.from(values);

export function valuesOf(columns: number, rows: number, at: (column: number, row: number) => number) {
  return Array.from({ length: columns * rows }, (_, i) => at(i % columns, Math.floor(i / columns)));
}

/** Tags that place an image: in UTM unless the keys say otherwise. */
export function geoTags(cell: [number, number], keys: Record<number, number> = {}, north = 4e6) {
  const entries = Object.entries({ [GEO_KEY.model]: 1, [GEO_KEY.projection]: 32_611, ...keys });
  return {
    [TAG.pixelScale]: double(...cell, 0),
    [TAG.tiepoint]: double(0, 0, 0, 0, north, 0),
    [TAG.geoKeys]: short(1, 1, 0, entries.length, ...entries.flatMap(([key, value]) => [+key, 0, 1, value])),
  };
}

function bytesOf(array: Samples, bigEndian = false) {
  const bytes = Buffer.from(array.slice().buffer);
  const size = array.BYTES_PER_ELEMENT;
  if (bigEndian) for (let i = 0; i < bytes.length; i += size) bytes.subarray(i, i + size).reverse();
  return bytes;
}

function blocksOf(columns: number, rows: number, samples: Samples, options: TiffOptions) {
  const { bands = 1, bigEndian, tile, pack = (block) => block } = options;
  const [width, height] = tile ? [tile, tile] : [columns, 1];
  const pixel = bands * samples.BYTES_PER_ELEMENT;
  const bytes = bytesOf(samples, bigEndian);
  const blocks: Uint8Array[] = [];
  for (let top = 0; top < rows; top += height) {
    for (let left = 0; left < columns; left += width) {
      const block = Buffer.alloc(width * height * pixel);
      for (let row = top; row < Math.min(rows, top + height); row++) {
        const [from, to] = [left, Math.min(columns, left + width)].map((x) => (row * columns + x) * pixel);
        bytes.copy(block, (row - top) * width * pixel, from, to);
      }
      blocks.push(pack(block, blocks.length));
    }
  }
  return blocks;
}

/** The header, directory and tag values, which come before the image data. */
function directoryOf(tags: Record<number, TagValue>, bigEndian?: boolean) {
  const ordered = (array: Samples) => bytesOf(array, bigEndian);
  const entries = Object.entries(tags);
  const head = [Buffer.from(bigEndian ? 'MM' : 'II'), ordered(short(42)), ordered(long(8))];
  head.push(ordered(short(entries.length)));
  const values: Buffer[] = [];
  for (const [tag, value] of entries) {
    const isText = typeof value === 'string';
    const data = isText ? Buffer.from(`${value}\0`) : ordered(value);
    const type = isText ? 2 : { 2: 3, 4: 4, 8: 12 }[value.BYTES_PER_ELEMENT]!;
    const offset = 14 + 12 * entries.length + Buffer.concat(values).length;
    head.push(ordered(short(+tag, type)), ordered(long(isText ? data.length : value.length)));
    head.push(data.length <= 4 ? Buffer.concat([data], 4) : ordered(long(offset)));
    if (data.length > 4) values.push(data);
  }
  return Buffer.concat([...head, Buffer.alloc(4), ...values]);
}

export function tiffFile(columns: number, rows: number, samples: Samples, options: TiffOptions = {}) {
  const { bands = 1, bigEndian, tile } = options;
  const blocks = blocksOf(columns, rows, samples, options);
  const offsets = new Uint32Array(blocks.length);
  const lengths = long(...blocks.map(({ length }) => length));
  const isFloat = samples instanceof Float32Array || samples instanceof Float64Array;
  const tags = {
    [TAG.width]: long(columns),
    [TAG.height]: long(rows),
    [TAG.bits]: new Uint16Array(bands).fill(8 * samples.BYTES_PER_ELEMENT),
    [TAG.format]: new Uint16Array(bands).fill(isFloat ? 3 : samples instanceof Int16Array ? 2 : 1),
    [TAG.photometric]: short(bands < 3 ? 1 : 2),
    [TAG.bands]: short(bands),
    ...(tile
      ? { [TAG.tileWidth]: long(tile), [TAG.tileLength]: long(tile) }
      : { [TAG.rowsPerStrip]: long(1) }),
    [tile ? TAG.tileOffsets : TAG.stripOffsets]: offsets,
    [tile ? TAG.tileBytes : TAG.stripBytes]: lengths,
    ...options.tags,
  };
  offsets[0] = directoryOf(tags).length;
  for (let i = 1; i < offsets.length; i++) offsets[i] = offsets[i - 1] + lengths[i - 1];
  return new Uint8Array(Buffer.concat([directoryOf(tags, bigEndian), ...blocks]));
}

/** A float survey in UTM. */
export function surveyFile(
  columns: number,
  rows: number,
  at: (column: number, row: number) => number,
  cell: [number, number] = [30, 30],
) {
  return tiffFile(columns, rows, Float32Array.from(valuesOf(columns, rows, at)), { tags: geoTags(cell) });
}

export function greyPng(
  width: number,
  height: number,
  depth: 8 | 16,
  at: (column: number, row: number) => number,
) {
  const values = valuesOf(width, height, at);
  const data = depth === 8 ? Uint8Array.from(values) : Uint16Array.from(values);
  return encode({ width, height, depth, channels: 1, data });
}

/** A PNG from its header's fields, its scanlines (each led by its filter), and any other chunks. */
export function rawPng(
  header: { size: [number, number]; depth: number; colourType: number; interlaced?: boolean },
  scanlines: number[][],
  chunks: Record<string, number[]> = {},
) {
  const word = (value: number) => bytesOf(long(value), true);
  const chunk = (type: string, data: Uint8Array) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const fields = Buffer.of(header.depth, header.colourType, 0, 0, header.interlaced ? 1 : 0);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([...header.size.map(word), fields])),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, Buffer.from(data))),
    chunk('IDAT', deflateSync(Buffer.from(scanlines.flat()))),
    chunk('IEND', Buffer.of()),
  ]);
}
