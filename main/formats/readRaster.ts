// Picks a heightmap reader by a file's first bytes, whatever its name says.
import { rangeOf } from '../../shared/math/scalar';
import { ALTITUDE_LIMIT } from '../../shared/world/kinds/heightmap';
import { beginsLike } from './bytes';
import { isPng } from './pngChunks';
import { readPng } from './pngHeights';
import type { Raster } from './raster';

/** Classic TIFF and BigTIFF, in each byte order. */
const TIFF_SIGNATURES = ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'];

const READERS = [
  { recognises: isPng, read: readPng },
  {
    recognises: (bytes: Uint8Array) => TIFF_SIGNATURES.some((signature) => beginsLike(bytes, signature)),
    // Loaded on demand, since every worker would otherwise pay for geotiff as it starts.
    read: async (bytes: Uint8Array) => (await import('./tiff')).readTiff(bytes),
  },
];

export const isHeightmap = (bytes: Uint8Array): boolean =>
  READERS.some(({ recognises }) => recognises(bytes));

function stretched(raster: Raster, min: number, max: number): Raster {
  return {
    ...raster,
    units: 'normalised',
    values: raster.values.map((value) => (value - min) / (max - min || 1)),
    notes: [
      ...raster.notes,
      'The file’s values are too large to be metres, so they are read as black to white.',
    ],
  };
}

/** A file's heights, of which at least one is valid. An error gives the cause, and leaves the name to the caller. */
export async function readRaster(bytes: Uint8Array): Promise<Raster> {
  if (bytes.length === 0) throw new Error('it is empty');
  const reader = READERS.find(({ recognises }) => recognises(bytes));
  if (!reader) throw new Error('it is not a GeoTIFF, TIFF or PNG heightmap');
  const raster = await reader.read(bytes);
  const [min, max] = rangeOf(raster.values);
  if (min > max) throw new Error('it holds no heights, as every sample is marked as having no data');
  if (!Number.isFinite(max - min)) throw new Error('its heights are not finite');
  return Math.max(-min, max) > ALTITUDE_LIMIT ? stretched(raster, min, max) : raster;
}
