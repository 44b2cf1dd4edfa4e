// The stored samples of a TIFF, through the geotiff library, with the checks that it leaves out.
import { inflateSync } from 'node:zlib';
import { addDecoder, BaseDecoder, fromArrayBuffer, type GeoTIFFImage, type TypedArray } from 'geotiff';
import { messageOf } from '../../shared/protocol/errors';
import { CUT_OFF } from './bytes';
import { unpackLzw } from './lzw';
import { checkDimensions, MOST_SAMPLES } from './raster';

const COMPRESSION = { lzw: [5], deflate: [8, 32_946] };
const PREDICTOR = { tag: 317, none: 1, horizontal: 2, floatingPoint: 3 };
const SAMPLE_FORMAT_TAG = 339;
const BANDS_APART = 2;
const DAMAGED_HEADER = 'its header is damaged';
/** How geotiff's messages begin when a file is sound but beyond it. */
const UNSUPPORTED =
  /^(Unknown compression|Unsupported data|Predictor 2|old style JPEG|Cannot decode WebImage)/;

/** A strip or a tile. */
export interface Block {
  readonly left: number;
  readonly top: number;
  /** Zero for a block that a sparse file leaves out. */
  readonly bytes: number;
}

function registerUnpacker(
  codes: number[],
  unpack: (stream: Uint8Array, mostBytes: number) => Uint8Array,
): void {
  class Decoder extends BaseDecoder {
    override decodeBlock(buffer: ArrayBufferLike): ArrayBuffer {
      const { tileWidth, tileHeight, bitsPerSample } = this.parameters;
      const bits = typeof bitsPerSample === 'number' ? [bitsPerSample] : Array.from(bitsPerSample);
      const pixelBytes = Math.ceil(bits.reduce((sum, band) => sum + band) / 8);
      const mostBytes = pixelBytes * Math.min(tileWidth * tileHeight, MOST_SAMPLES);
      return new Uint8Array(unpack(new Uint8Array(buffer), mostBytes)).buffer;
    }
  }
  addDecoder(codes, async () => Decoder);
}

registerUnpacker(COMPRESSION.lzw, unpackLzw);
registerUnpacker(COMPRESSION.deflate, (stream, maxOutputLength) => inflateSync(stream, { maxOutputLength }));

/** The first image of a file: in a file with overviews, the finest. */
export async function openTiff(bytes: Uint8Array): Promise<GeoTIFFImage> {
  let image: GeoTIFFImage;
  try {
    const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
    // Tags that geotiff loads later are always read as little-endian.
    tiff.parser.eager = true;
    image = await tiff.getImage();
  } catch (cause) {
    throw new Error(`${CUT_OFF}, or ${DAMAGED_HEADER}`, { cause });
  }
  if (![image.getWidth(), image.getHeight()].every(Number.isInteger)) throw new Error(DAMAGED_HEADER);
  checkDimensions(image.getWidth(), image.getHeight());
  return image;
}

/** Where the first band's blocks lie in the image. It throws unless every block is within the file. */
export async function blocksOf(image: GeoTIFFImage, fileLength: number): Promise<Block[]> {
  const { fileDirectory: tags, isTiled } = image;
  const offsets = Array.from((await tags.loadValue(isTiled ? 'TileOffsets' : 'StripOffsets')) ?? []);
  const lengths = Array.from((await tags.loadValue(isTiled ? 'TileByteCounts' : 'StripByteCounts')) ?? []);
  const [width, height] = [image.getTileWidth(), image.getTileHeight()];
  const across = Math.ceil(image.getWidth() / width);
  const count = across * Math.ceil(image.getHeight() / height);
  const planes = image.planarConfiguration === BANDS_APART ? image.getSamplesPerPixel() : 1;
  const isListed = count * planes === offsets.length && offsets.length === lengths.length;
  if (!isListed || width * height > MOST_SAMPLES) throw new Error(DAMAGED_HEADER);
  if (offsets.some((offset, index) => offset + lengths[index] > fileLength)) throw new Error(CUT_OFF);
  return lengths.slice(0, count).map((bytes, index) => ({
    left: (index % across) * width,
    top: Math.floor(index / across) * height,
    bytes,
  }));
}

/** Undoes the horizontal predictor: each line of each block holds differences between words, which wrap round. */
async function readDifferences(image: GeoTIFFImage, samples: number[]): Promise<TypedArray[]> {
  const holdsFloats =
    image.getArrayForSample(0, 0) instanceof Float32Array && image.getBitsPerSample() === 32;
  const tags = image.fileDirectory.actualizedFields;
  const format = tags.get(SAMPLE_FORMAT_TAG);
  tags.set(PREDICTOR.tag, PREDICTOR.none);
  // With no format, samples are read as unsigned integers.
  if (holdsFloats) tags.delete(SAMPLE_FORMAT_TAG);
  const bands = await image.readRasters({ samples });
  if (format) tags.set(SAMPLE_FORMAT_TAG, format);

  const [columns, blockWidth] = [image.getWidth(), image.getTileWidth()];
  return bands.map((words) => {
    for (let i = 0; i < words.length; i++) if ((i % columns) % blockWidth > 0) words[i] += words[i - 1];
    return holdsFloats ? new Float32Array(words.buffer) : words;
  });
}

export async function readBands(image: GeoTIFFImage, samples: number[]): Promise<TypedArray[]> {
  // geotiff undoes both predictors as if every file were little-endian.
  const predictor = await image.fileDirectory.loadValue('Predictor');
  if (predictor === PREDICTOR.floatingPoint) image.littleEndian = true;
  const isMisread =
    !image.littleEndian && predictor === PREDICTOR.horizontal && image.getBitsPerSample() <= 32;
  try {
    return isMisread ? await readDifferences(image, samples) : [...(await image.readRasters({ samples }))];
  } catch (cause) {
    const isUnsupported = UNSUPPORTED.test(messageOf(cause));
    const why = 'its compression or sample format cannot be read; save it with deflate, LZW or none';
    throw new Error(isUnsupported ? why : 'its image data is damaged', { cause });
  }
}
