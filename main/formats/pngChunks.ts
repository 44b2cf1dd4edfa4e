// The container of a PNG file (ISO 15948, sections 5 and 11), checked from end to end.
import { crc32 } from 'node:zlib';
import { beginsLike, bufferOf, CUT_OFF } from './bytes';
import { checkDimensions } from './raster';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk's length, type and checksum each take one word. */
const WORD = 4;
const HEADER_BYTES = 13;

const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: number[] } | undefined>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
const INDEXED = 3;

export interface PngHeader {
  readonly columns: number;
  readonly rows: number;
  /** Bits in each channel. */
  readonly depth: number;
  readonly channels: number;
  readonly indexed: boolean;
  readonly interlaced: boolean;
}

export interface PngChunks {
  readonly header: PngHeader;
  /** Empty if the file has none, as is `transparency`. */
  readonly palette: Buffer;
  readonly transparency: Buffer;
  readonly compressed: Buffer;
}

export const isPng = (bytes: Uint8Array): boolean => beginsLike(bytes, SIGNATURE);

function* chunksOf(file: Buffer): Generator<[type: string, data: Buffer]> {
  for (let rest = file.subarray(SIGNATURE.length); rest.length >= 3 * WORD;) {
    const end = 2 * WORD + rest.readUInt32BE(0);
    if (end + WORD > rest.length) return;
    if (crc32(rest.subarray(WORD, end)) !== rest.readUInt32BE(end))
      throw new Error('it is damaged (a checksum is wrong)');
    yield [rest.toString('latin1', WORD, 2 * WORD), rest.subarray(2 * WORD, end)];
    rest = rest.subarray(end + WORD);
  }
}

function headerFrom(data: Buffer): PngHeader {
  const [depth, colourType, , , interlace] = data.subarray(2 * WORD);
  const type = COLOUR_TYPES[colourType];
  if (data.length !== HEADER_BYTES || !type?.depths.includes(depth)) throw new Error('its header is damaged');
  const [columns, rows] = [data.readUInt32BE(0), data.readUInt32BE(WORD)];
  checkDimensions(columns, rows);
  const { channels } = type;
  return { columns, rows, depth, channels, indexed: colourType === INDEXED, interlaced: interlace === 1 };
}

export function readPngChunks(bytes: Uint8Array): PngChunks {
  let header: PngHeader | undefined;
  let palette: Buffer = Buffer.alloc(0);
  let transparency: Buffer = Buffer.alloc(0);
  const pieces: Buffer[] = [];
  for (const [type, data] of chunksOf(bufferOf(bytes))) {
    if (type === 'IHDR') header = headerFrom(data);
    else if (!header) throw new Error('it has no header');
    else if (type === 'PLTE') palette = data;
    else if (type === 'tRNS') transparency = data;
    else if (type === 'IDAT') pieces.push(data);
    else if (type === 'IEND') return { header, palette, transparency, compressed: Buffer.concat(pieces) };
  }
  throw new Error(CUT_OFF);
}
