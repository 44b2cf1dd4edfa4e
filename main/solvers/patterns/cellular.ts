// Cellular noise (Worley 1996): patterns of the distances to the nearest of some scattered points, one in each square
// of a lattice. The 25 squares around a place always hold its two nearest, so the distances are exact.
import type { Field } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { blendLevels, findNearest } from '../../kernels/built/cellular';
import { floats } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import { octavesFor, sumAt, warpPlaces, type Warped } from './perlin';
import type { Places, Sampler } from './places';

interface Scatter {
  readonly jitter: number;
  readonly key: number;
}

export interface Cells extends Warped, Scatter {
  readonly edgeWidth: number;
}

/** A cell is one feature wide, so the full warp would fold it over itself. */
const WARP_SHARE = 0.7;
/** At full roughness, noise takes this share of the height, so that no top is dead level. */
const GRAIN = 0.4;
const BUMP_RADIUS = 0.95;

export function nearestTwo(places: Places, { jitter, key }: Scatter): { nearest: Field; second: Field } {
  const [nearest, second] = [floats(places.us.length), floats(places.us.length)];
  findNearest(foursIn(nearest), { ...places, jitter, key, nearest, second });
  return { nearest, second };
}

/** Gives a pattern of cells ragged edges and an uneven top. */
function weathered(cells: Cells, draw: Sampler): Sampler {
  const octaves = octavesFor('fbm', cells);
  const grain = GRAIN * cells.roughness;
  return (places) => {
    const noise = sumAt(places, 'fbm', octaves);
    const values = draw(warpPlaces(places, { ...cells, warp: WARP_SHARE * cells.warp }));
    for (let i = 0; i < values.length; i++)
      values[i] = clamp(values[i] + grain * (0.5 + noise[i] - values[i]));
    return values;
  };
}

/** Each cell at a level of its own. */
export function plateaus(cells: Cells): Sampler {
  const { jitter, key, edgeWidth } = cells;
  return weathered(cells, (places) => {
    const { nearest, second: levels } = nearestTwo(places, cells);
    blendLevels(foursIn(nearest), { ...places, jitter, key, nearest, edgeWidth, levels });
    return levels;
  });
}

/** High within cells, and low where two meet. */
export function cracks(cells: Cells): Sampler {
  return weathered(cells, (places) => {
    const { nearest, second } = nearestTwo(places, cells);
    for (let i = 0; i < nearest.length; i++)
      nearest[i] = 1 - (1 - clamp((second[i] - nearest[i]) / cells.edgeWidth)) ** 2;
    return nearest;
  });
}

/** A dome on each point. */
export function bumps(cells: Cells): Sampler {
  return weathered(cells, (places) => {
    const { nearest } = nearestTwo(places, cells);
    for (let i = 0; i < nearest.length; i++) nearest[i] = (1 - clamp(nearest[i] / BUMP_RADIUS) ** 2) ** 2;
    return nearest;
  });
}
