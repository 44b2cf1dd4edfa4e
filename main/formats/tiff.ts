// Heights from a GeoTIFF survey, or from a plain TIFF image.
import type { GeoTIFFImage, TypedArray } from 'geotiff';
import { rangeOf } from '../../shared/math/scalar';
import { georeferenceOf, type Georeference } from './georeference';
import { COLOUR_NOTE, luma, type Raster } from './raster';
import { blocksOf, openTiff, readBands, type Block } from './tiffBands';

const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, palette: 3 };
const FORMAT = { unsigned: 1, float: 3 };
const ALPHA_KINDS = [1, 2];
const PALETTE_WHITE = 65_535;

/** What surveys mark voids with, often without saying so. */
const USUAL_VOID_MARKS = [-9999, -32_767, -32_768, -99_999, -999_999];
const LARGEST_REAL_VALUE = 1e30;
/** Filters leave a float image a little outside 0 to 1. */
const UNIT_RANGE_SLACK = 0.05;

interface Stored {
  /** One stored value for each pixel, or NaN. */
  readonly values: Float32Array;
  /** The stored value of white, for unsigned integers. */
  readonly white: number | null;
  /** The pixels are colours, which no survey's heights are. */
  readonly isPicture: boolean;
  readonly hasColour: boolean;
}

const photometricOf = (image: GeoTIFFImage): number =>
  image.fileDirectory.getValue('PhotometricInterpretation') ?? PHOTOMETRIC.blackIsZero;

async function applyPalette(image: GeoTIFFImage, indices: TypedArray): Promise<TypedArray[]> {
  const palette = (await image.fileDirectory.loadValue('ColorMap')) ?? [];
  const colours = 2 ** image.getBitsPerSample();
  if (palette.length !== 3 * colours) throw new Error('its palette is damaged');
  return [0, 1, 2].map((channel) => Uint16Array.from(indices, (index) => palette[channel * colours + index]));
}

function voidTest(image: GeoTIFFImage, band: TypedArray): (value: number) => boolean {
  const declared = image.getGDALNoData() ?? NaN;
  const mark = band instanceof Float32Array ? Math.fround(declared) : declared;
  return (value) =>
    value === mark ||
    !(Math.abs(value) < LARGEST_REAL_VALUE) ||
    (value <= USUAL_VOID_MARKS[0] && USUAL_VOID_MARKS.includes(value));
}

async function readStored(image: GeoTIFFImage): Promise<Stored> {
  const photometric = photometricOf(image);
  if (photometric > PHOTOMETRIC.palette) throw new Error('its colours are neither grey, RGB nor a palette');
  const isIndexed = photometric === PHOTOMETRIC.palette;
  const colourBands = photometric === PHOTOMETRIC.rgb ? [0, 1, 2] : [0];
  const hasAlpha = ALPHA_KINDS.includes(image.fileDirectory.getValue('ExtraSamples')?.[0] ?? 0);
  const bands = await readBands(image, hasAlpha ? [...colourBands, colourBands.length] : colourBands);
  const alpha = hasAlpha ? bands.pop() : undefined;
  const [red, green = red, blue = red] = isIndexed ? await applyPalette(image, bands[0]) : bands;

  const isVoid = voidTest(image, bands[0]);
  const values = new Float32Array(red.length);
  let hasColour = false;
  for (let i = 0; i < values.length; i++) {
    const isGrey = red[i] === green[i] && green[i] === blue[i];
    const isMissing =
      alpha?.[i] === 0 || ((isGrey || isIndexed || Number.isNaN(red[i])) && isVoid(bands[0][i]));
    values[i] = isMissing ? NaN : luma(red[i], green[i], blue[i]);
    hasColour ||= !isMissing && !isGrey;
  }
  const largest = image.getSampleFormat() === FORMAT.unsigned ? 2 ** image.getBitsPerSample() - 1 : null;
  return { values, white: isIndexed ? PALETTE_WHITE : largest, isPicture: red !== green, hasColour };
}

function voidAbsentBlocks(image: GeoTIFFImage, blocks: readonly Block[], values: Float32Array): void {
  const columns = image.getWidth();
  for (const { left, top } of blocks.filter(({ bytes }) => bytes === 0)) {
    const right = Math.min(columns, left + image.getTileWidth());
    const bottom = Math.min(image.getHeight(), top + image.getTileHeight());
    for (let row = top; row < bottom; row++) values.fill(NaN, row * columns + left, row * columns + right);
  }
}

function turnNorthUp(values: Float32Array, columns: number, { southFirst, eastFirst }: Georeference): void {
  // Reversing everything flips both axes.
  if (southFirst) values.reverse();
  if (southFirst === eastFirst) return;
  for (let start = 0; start < values.length; start += columns)
    values.subarray(start, start + columns).reverse();
}

function rescale(values: Float32Array, scale: number, offset: number): void {
  for (let i = 0; i < values.length; i++) values[i] = values[i] * scale + offset;
}

function isUnitFloat(image: GeoTIFFImage, values: Float32Array): boolean {
  const [min, max] = rangeOf(values);
  return image.getSampleFormat() === FORMAT.float && min >= -UNIT_RANGE_SLACK && max <= 1 + UNIT_RANGE_SLACK;
}

/** What GDAL's metadata says of the first band. */
async function bandScaleOf(image: GeoTIFFImage): Promise<{ scale: number; offset: number; unit: string }> {
  const items = (await image.getGDALMetadata(0)) ?? {};
  const [scale, offset] = [Number(items.SCALE ?? 1), Number(items.OFFSET ?? 0)];
  if (!Number.isFinite(scale + offset)) throw new Error('the scale or offset of its heights is not a number');
  return { scale, offset, unit: typeof items.UNITTYPE === 'string' ? items.UNITTYPE : '' };
}

export async function readTiff(bytes: Uint8Array): Promise<Raster> {
  const image = await openTiff(bytes);
  const [columns, rows] = [image.getWidth(), image.getHeight()];
  const blocks = await blocksOf(image, bytes.length);
  const { scale, offset, unit } = await bandScaleOf(image);
  const place = georeferenceOf(image, unit);

  const { values, white, isPicture, hasColour } = await readStored(image);
  if (image.getGDALNoData() !== null) voidAbsentBlocks(image, blocks, values);
  if (place) turnNorthUp(values, columns, place);

  const isSurvey = !isPicture && (place !== null || scale !== 1 || offset !== 0);
  const isImage = !isSurvey && (white !== null || isUnitFloat(image, values));
  const heightUnit = place?.heightUnit ?? 1;
  if (!isImage) rescale(values, scale * heightUnit, offset * heightUnit);
  else if (photometricOf(image) === PHOTOMETRIC.whiteIsZero) rescale(values, -1 / (white ?? 1), 1);
  else rescale(values, 1 / (white ?? 1), 0);

  return {
    columns,
    rows,
    values,
    units: isImage ? 'normalised' : 'metres',
    cell: place?.cell ?? null,
    eightBit: isImage && image.getBitsPerSample() === 8,
    notes: [...(place?.notes ?? []), ...(hasColour ? [COLOUR_NOTE] : [])],
  };
}
