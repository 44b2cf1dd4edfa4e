// Sets out one rung's land: the sketch at the reference scale, where it may move, how fast, and where water leaves.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { fade, modulate, rescale } from '../../kernels/built/erosionFields';

import { newField, spreadOnto, summaryOf } from './arithmetic';
import { referenceHeight, type Frame } from './frame';
import type { Geology } from './geology';
import { edgeOutlets, type Land } from './land';
import type { Ground } from './settings';

/** Below this weight the ground is drawn back to the sketch, as well as eroding slowly. */
const FREE_WEIGHT = 0.25;
const HARD_ROCK_ERODIBILITY = 0.12;

export function sketchOf(grid: Grid, { datum, scale }: Frame, height: Field): Field {
  const sketch = newField(grid);
  rescale(grid.rows, { ...grid, from: height, into: sketch, offset: -datum, factor: 1 });
  rescale(grid.rows, { ...grid, from: sketch, into: sketch, offset: 0, factor: 1 / scale });
  return sketch;
}

function drown({ sketch, outlets, freedom, baseLevel }: Land): void {
  for (let i = 0; i < sketch.length; i++) {
    if (sketch[i] > baseLevel) continue;
    outlets[i] = 1;
    freedom[i] = 0;
  }
}

function applyWeights(land: Land, { weight, hardRock }: Ground, wetness: Field | null): void {
  const { columns, rows, freedom, erodibility: field } = land;
  if (wetness) spreadOnto(land, wetness, field);
  if (hardRock)
    modulate(rows, { field, by: hardRock, columns, offset: 1, factor: HARD_ROCK_ERODIBILITY - 1 });
  if (!weight) return;
  // Erosion slows as it nears its end, so half the pace would look much the same as the whole.
  modulate(rows, { field, by: weight, columns, offset: 0, factor: 1 });
  modulate(rows, { field, by: weight, columns, offset: 0.3, factor: 0.7 });
  fade(rows, { field: freedom, by: weight, columns, from: 0, to: FREE_WEIGHT });
}

/** Its height and sediment are left at zero. */
export function prepareLand(
  grid: Grid,
  sketch: Field,
  ground: Ground,
  geology: Geology,
  frame: Frame,
  seaLevel: number | null,
): Land {
  const lowest = summaryOf(grid, sketch).least;
  const sea = seaLevel === null ? -Infinity : referenceHeight(frame, seaLevel);
  const land: Land = {
    ...grid,
    sketch,
    height: newField(grid),
    sediment: newField(grid),
    steepness: spreadOnto(grid, geology.steepness),
    softness: spreadOnto(grid, geology.softness),
    erodibility: newField(grid).fill(1),
    freedom: newField(grid).fill(1),
    outlets: edgeOutlets(grid),
    baseLevel: Math.max(lowest, sea),
    hasSea: sea >= lowest,
  };

  applyWeights(land, ground, geology.wetness);
  if (land.hasSea) drown(land);
  return land;
}
