// Where woods stand by themselves: on the ground that the site favours most, with bays and a frayed fringe.
import type { Forest } from '../../../shared/landscape/forest';
import { valueAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp } from '../../../shared/math/scalar';
import type { Sampler } from '../masks/windowMask';

/** Noise that frays the edges of the woods: wavelengths in metres, and amplitudes in units of favour. */
const BAY_METRES = 130;
const BAY_DEPTH = 0.85;
const FRINGE_METRES = 37;
const FRINGE_DEPTH = 0.55;
/** The span of favour over which woods thin out into lone trees. */
const EDGE_WIDTH = 0.6;
/** How far into that span they are half as dense. */
const EDGE_MIDDLE = EDGE_WIDTH * Math.SQRT1_2;
/** Favour and its noise are close to a logistic distribution of this scale. */
const FAVOUR_SCALE = 0.6;

/** From 0 in the open to 1 deep in the woods, before anything is painted. */
export function wildWoods({ site, wildShare, key }: Forest): Sampler {
  if (wildShare === 0 || wildShare === 1) return () => wildShare;
  const threshold = FAVOUR_SCALE * Math.log((1 - wildShare) / wildShare) - EDGE_MIDDLE;
  return (x, y) => {
    const bays = BAY_DEPTH * valueNoise(x / BAY_METRES, y / BAY_METRES, key + 2);
    const surplus = valueAt(site.grid, site.favour, x, y) + bays - threshold;
    // Most places are too far from an edge for the fringe to matter.
    if (surplus < -FRINGE_DEPTH) return 0;
    if (surplus > EDGE_WIDTH + FRINGE_DEPTH) return 1;
    const fringe = FRINGE_DEPTH * valueNoise(y / FRINGE_METRES, x / FRINGE_METRES, key + 3);
    const depth = clamp((surplus + fringe) / EDGE_WIDTH);
    return depth * depth;
  };
}
