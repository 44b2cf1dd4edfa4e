// Water, ground cover and forest that suit ground which was made elsewhere.
import { controlsOf } from '../../shared/world/controls';
import { KINDS, type KindName, type ParamsOf } from '../../shared/world/layer';
import { clamp } from '../../shared/math/scalar';
import { addLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { proportionsOf } from '../solvers/water/proportions';
import { SECONDS_PER_YEAR } from '../solvers/water/runoff';

export interface Terrain {
  /** The finer of the spacings of its samples, in metres. */
  readonly cell: number;
  /** An even sample of its heights, with both extremes, from lowest to highest. */
  readonly altitudes: readonly number[];
}

const SQUARE_METRES_PER_HECTARE = 10_000;

// A canyon narrower than a cell is dammed wherever the samples miss its floor. The hollows behind such dams
// grow with the cell, so a lake must be large and deep in cells.
const SMALLEST_LAKE_CELLS = 250;
const SHALLOWEST_LAKE_CELLS = 0.5;
const SMALLEST_CATCHMENT_CELLS = 1000;

/** Trees reach at least this share of the land, and at least this far above its median height. */
const WOODED_SHARE = 0.9;
const TREES_ABOVE_MEDIAN_METRES = 500;
const GRASS_ABOVE_TREES_METRES = 300;
const SNOW_ABOVE_TREES_METRES = 500;

/** Adds a layer whose numbers are its defaults, or the given ones where those are higher. Shares are as given. */
function addRaised<K extends KindName>(world: World, kind: K, wanted: Partial<ParamsOf<K>>): World {
  const params: Record<string, unknown> = { ...wanted };
  for (const [name, control] of controlsOf(KINDS[kind].params)) {
    const value = params[name];
    if (control.type === 'number' && control.unit !== '%' && typeof value === 'number')
      params[name] = clamp(Number(value.toPrecision(3)), control.default, control.max);
  }
  return addLayer(world, makeLayer(world, kind, params as Partial<ParamsOf<K>>));
}

function treeLineOver(altitudes: readonly number[]): number {
  const land = altitudes.filter((altitude) => altitude >= 0);
  const quantile = (share: number): number => land[Math.floor(share * land.length)] ?? 0;
  return Math.max(quantile(WOODED_SHARE), quantile(0.5) + TREES_ABOVE_MEDIAN_METRES);
}

export function dress(world: World, { cell, altitudes }: Terrain): World {
  const cellArea = cell * cell;
  const treeLine = treeLineOver(altitudes);
  const { catchment, lakeArea, lakeDepth } = proportionsOf(world.size);
  const watered = addRaised(world, 'water', {
    sea: altitudes[0] < 0,
    // A surveyed coast already has its shape.
    beachGrading: 0,
    smallestRiver:
      (Math.max(catchment, SMALLEST_CATCHMENT_CELLS * cellArea) * world.weather.rainfall) / SECONDS_PER_YEAR,
    smallestLake: Math.max(lakeArea, SMALLEST_LAKE_CELLS * cellArea) / SQUARE_METRES_PER_HECTARE,
    shallowestLake: Math.max(lakeDepth, SHALLOWEST_LAKE_CELLS * cell),
  });
  const covered = addRaised(watered, 'surface', {
    grassLine: treeLine + GRASS_ABOVE_TREES_METRES,
    snowLine: treeLine + SNOW_ABOVE_TREES_METRES,
  });
  return addRaised(covered, 'ecosystem', { treeLine });
}
