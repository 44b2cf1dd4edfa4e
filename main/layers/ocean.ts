import { keyOf } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';
import type { Ocean } from '../../shared/motion/ocean';
import type { Evaluator } from '../evaluate/evaluator';
import { meetShore } from '../solvers/ocean/shore';
import { peakFrequency, swell, windSea } from '../solvers/ocean/spectrum';

/** Finer rungs keep this level's shore, so that an export has the editor's waves. */
export const FINEST_SHORE_LEVEL = 3;
/** From no realism to all. */
const WIND_TRAINS = [8, 60] as const;

export const ocean: Evaluator<'ocean', undefined, Ocean> = {
  revision: 1,
  reads: ['height', 'waters'],
  writes: ['ocean'],
  feels: ['wind'],
  refines: true,
  refinesFrom: FINEST_SHORE_LEVEL,
  evaluate({ layer: { id, params }, grid, key: ownKey, wind, below, weight, coarser }) {
    if (coarser) return { parts: { ocean: coarser }, carry: coarser };
    const level = below.waters?.seaLevel ?? null;
    if (level === null) throw new Error('Ocean needs a Water layer below it, with Sea switched on');
    const { swellHeight, swellFromDeg, choppiness, foam } = params;
    const sea = { grid, surf: new Float32Array(4 * below.height.length) };
    for (let i = 0; i < below.height.length; i++) sea.surf[4 * i + 2] = level - below.height[i];

    const key = keyOf(ownKey, String(params.variation));
    const count = Math.round(mix(...WIND_TRAINS, params.realism));
    const frequency = (2 * Math.PI) / params.swellPeriod;
    const weights = weight();
    const families = [
      {
        trains: windSea(wind, count, params.windSea, key),
        frequency: peakFrequency(wind.speed),
        fromDeg: wind.fromDeg,
      },
      { trains: swell(swellHeight, frequency, swellFromDeg, key + 1), frequency, fromDeg: swellFromDeg },
    ].map((waves) => meetShore(sea, waves, weights));
    const made = { ...sea, layerId: id, level, families, windSpeed: wind.speed, choppiness, foam };
    return { parts: { ocean: made }, carry: made };
  },
};
