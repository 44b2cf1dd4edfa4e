// Finishes fresh sediment: smooths it, and gives its streams beds to follow.
import { valueNoise } from '../../../shared/math/noise';
import { clamp } from '../../../shared/math/scalar';
import type { FlowGraph } from './flowGraph';
import type { Land } from './land';
import { creep } from './streamPower';

/** Sediment this many metres deep is fully smoothed. */
const SOFT_DEPTH = 6;
const SWELL_CELLS = 5;
/** In cells. */
const SWELL_HEIGHT = 0.02;
/** A stream with this many square metres of catchment cuts to the full depth. */
const FULL_STREAM_AREA = 2e6;

/** Rounds off the cones, and adds low swells that gather the flow on them. `vigour` scales the swells. */
export function smoothSediment(land: Land, vigour: number, key: number): void {
  const { grid, height, sediment } = land;
  creep(
    land,
    sediment.map((depth) => clamp(depth / SOFT_DEPTH, 0, 0.9)),
  );
  for (let row = 0, i = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++, i++) {
      height[i] +=
        vigour * SWELL_HEIGHT * grid.cell * valueNoise(column / SWELL_CELLS, row / SWELL_CELLS, key);
    }
  }
}

export function cutStreamBeds({ grid, height }: Land, { area }: FlowGraph, depth: number): void {
  const sharePerCell = grid.cell ** 2 / FULL_STREAM_AREA;
  for (let i = 0; i < height.length; i++) height[i] -= depth * Math.sqrt(Math.min(1, area[i] * sharePerCell));
}
