// The pass of solvers/erosion/glaciers.ts. Ice is measured by the km² of snowfield that feed it.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { smoothstep, splat } from './simd/lanes';
import { pow } from './simd/powers';

const LEAST_ICE: f32 = 0.12;
/** The share that melts in each metre below the snow line. */
const MELT: f32 = 0.0003;
/** In metres, for 1 km² of ice. */
const HALF_WIDTH: f32 = 340;
const DEEPENING: f32 = 25;
const WIDTH_EXPONENT: f32 = 0.22;
/** The mean slope of a trough's side. */
const SIDE_SLOPE: f32 = 0.42;
/** In radii. Beyond this a bowl is far steeper than any ground. */
const BOWL_REACH: f32 = 1.6;

/** Lowers the ground to a bowl about one sample: `floor` at its middle, and `rise` higher at `radius` cells. */
function scoopBowl(
  height: Floats,
  centre: i32,
  floor: f32,
  rise: f32,
  radius: f32,
  columns: i32,
  rows: i32,
): void {
  const row = centre / columns;
  const column = centre - row * columns;
  const reach = i32(BOWL_REACH * radius) + 1;
  for (let y = max(0, row - reach); y <= min(rows - 1, row + reach); y++) {
    for (let x = max(0, column - reach); x <= min(columns - 1, column + reach); x++) {
      const out = f32((x - column) * (x - column) + (y - row) * (y - row)) / (radius * radius);
      const bowl = floor + rise * out * (0.7 + 0.3 * out);
      if (bowl < height[y * columns + x]) height[y * columns + x] = bowl;
    }
  }
}

/** Snow starts to gather at `snowFrom`, and does so in full at `snowTo`. */
export function flowIce(
  height: Floats,
  bed: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  order: ReadonlyInts,
  receivers: ReadonlyInts,
  ice: Floats,
  count: i32,
  columns: i32,
  rows: i32,
  cell: f32,
  snowFrom: f32,
  snowTo: f32,
  extent: f32,
): void {
  for (let rank = count - 1; rank >= 0; rank--) {
    checkpointAt(rank << 2);
    const i = order[rank];
    const snow = f32x4.extract_lane(smoothstep(snowFrom, snowTo, splat(bed[i])), 0);
    const load = ice[i] + snow * cell * cell * 1e-6;
    ice[receivers[i]] = ice[receivers[i]] + load * (1 - (1 - snow) * MELT * cell);
    if (load < LEAST_ICE) continue;
    const size =
      f32.sqrt(extent * min<f32>(1, erodibility[i])) *
      f32x4.extract_lane(pow(splat(load), WIDTH_EXPONENT), 0);
    const halfWidth = HALF_WIDTH * size;
    if (halfWidth < cell) continue;
    scoopBowl(height, i, bed[i] - DEEPENING * size, SIDE_SLOPE * halfWidth, halfWidth / cell, columns, rows);
  }
}
