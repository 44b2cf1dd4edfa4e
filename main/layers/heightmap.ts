import { messageOf } from '../../shared/protocol/errors';
import type { ParamsOf } from '../../shared/world/layer';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';
import type { Evaluator } from '../evaluate/evaluator';
import type { Heightmap } from '../formats/decodeHeightmap';
import { resampleRaster } from '../formats/resampleRaster';
import { blend } from './blend';

type Params = ParamsOf<'heightmap'>;

/** Decodes a file in the pool, once for the import and every rung of every layer that uses it. */
export function decodeOnce(
  engine: Engine,
  { asset, smoothTerraces: smooth }: Pick<Params, 'asset' | 'smoothTerraces'>,
  bytes: Uint8Array,
): Promise<Heightmap> {
  return engine.remember(recipeKey('heightmap', asset, smooth), () =>
    engine.runner.run('decodeHeightmap', { bytes, smooth }),
  );
}

/** A file that the project should hold. The error names it. */
export async function decodeImported(
  engine: Engine,
  file: Pick<Params, 'asset' | 'fileName' | 'smoothTerraces'>,
): Promise<Heightmap> {
  const bytes = engine.asset(file.asset);
  if (!bytes) throw new Error(`The project does not hold ${file.fileName}. Import that file again`);
  try {
    return await decodeOnce(engine, file, bytes);
  } catch (cause) {
    throw new Error(`Cannot read ${file.fileName}: ${messageOf(cause)}`, { cause });
  }
}

/** Gives the height in metres of a value in a file. */
export function altitudeScale(
  { units, range }: Heightmap,
  { low, high }: Pick<Params, 'low' | 'high'>,
): (value: number) => number {
  const [from, to] = units === 'metres' ? range : [0, 1];
  const gain = to > from ? (high - low) / (to - from) : 0;
  return (value) => low + (value - from) * gain;
}

export const heightmap: Evaluator<'heightmap', Heightmap> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  prepare: ({ params }, engine) => decodeImported(engine, params),
  evaluate({ layer: { params }, grid, below, prepared, weight }) {
    const height = resampleRaster(prepared, [params.width, params.length], grid);
    const altitudeOf = altitudeScale(prepared, params);
    for (let i = 0; i < height.length; i++) height[i] = altitudeOf(height[i]);
    return { parts: { height: blend(below.height, height, weight()) } };
  },
};
