// The passes of solvers/erosion/sediment.ts. Areas are in km², and all else is in reference metres.
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { splat } from './simd/lanes';
import { pow } from './simd/powers';

const THICKNESS_EXPONENT: f32 = 0.35;
const REACH_EXPONENT: f32 = 0.4;
/** Gentler surroundings shed less sediment. */
const LEAST_SUPPLY_SLOPE: f32 = 0.025;
const FULL_SUPPLY_SLOPE: f32 = 0.2;
const LONG_CONE_CELLS: f32 = 12;

function power(base: f32, exponent: f32): f32 {
  return f32x4.extract_lane(pow(splat(base), exponent), 0);
}

function cellsBetween(column: i32, row: i32, other: i32, columns: i32): f32 {
  const south = other / columns;
  const east = other - south * columns - column;
  return f32.sqrt(f32(east * east + (south - row) * (south - row)));
}

/** The steepest chord to the bed one, two and three reaches downstream, so that no cone overhangs a drop. */
function bedSlopeBelow(
  bed: ReadonlyFloats,
  receivers: ReadonlyInts,
  apex: i32,
  steps: i32,
  columns: i32,
  cell: f32,
): f32 {
  let steepest: f32 = 0;
  for (let leg = 0, toe = apex; leg < 3; leg++) {
    for (let step = 0; step < steps; step++) toe = receivers[toe];
    steepest = max(
      steepest,
      (bed[apex] - bed[toe]) / (cell * cellsBetween(apex % columns, apex / columns, toe, columns)),
    );
  }
  return steepest;
}

/** Spreads out from the apex for as long as the cone lies above the ground. Lengths are in cells. */
function standCone(
  height: Floats,
  frontier: Ints,
  apex: i32,
  top: f32,
  fall: f32,
  droop: f32,
  columns: i32,
  rows: i32,
): void {
  const apexRow = apex / columns;
  const apexColumn = apex - apexRow * columns;
  height[apex] = top;
  frontier[0] = (apexRow << 16) | apexColumn;
  for (let count = 1; count > 0;) {
    const place = frontier[--count];
    for (let side = 0; side < 4; side++) {
      const way = (side & 2) - 1;
      const column = (place & 0xffff) + (side & 1) * way;
      const row = (place >> 16) + (~side & 1) * way;
      if (u32(column) >= u32(columns) || u32(row) >= u32(rows)) continue;
      const squared = f32((column - apexColumn) * (column - apexColumn) + (row - apexRow) * (row - apexRow));
      const surface = top - fall * f32.sqrt(squared) - droop * squared;
      if (surface <= height[row * columns + column]) continue;
      height[row * columns + column] = surface;
      frontier[count++] = (row << 16) | column;
    }
  }
}

/** `thickness` and `reach` are those for a catchment of 1 km². `supply` is the slope that feeds each sample. */
export function standCones(
  height: Floats,
  bed: ReadonlyFloats,
  supply: ReadonlyFloats,
  area: ReadonlyFloats,
  order: ReadonlyInts,
  receivers: ReadonlyInts,
  frontier: Ints,
  count: i32,
  columns: i32,
  rows: i32,
  cell: f32,
  leastArea: f32,
  mostArea: f32,
  thickness: f32,
  reach: f32,
  steepestBed: f32,
  gentlestFlank: f32,
  droop: f32,
  cliffSlope: f32,
): void {
  for (let rank = count - 1; rank >= 0; rank--) {
    checkpointAt(rank << 4);
    const apex = order[rank];
    const catchment = area[apex] * cell * cell * 1e-6;
    if (catchment < leastArea || catchment > mostArea || supply[apex] < cliffSlope) continue;
    const length = max<f32>(2 * cell, reach * power(catchment, REACH_EXPONENT));
    // Long cones overlap so far that one in four, chosen by a hash, leaves the same surface.
    if (length > LONG_CONE_CELLS * cell && (apex * 0x9e3779b1) >>> 30 !== 0) continue;
    const bedSlope = bedSlopeBelow(bed, receivers, apex, i32(length / cell), columns, cell);
    const shed = min<f32>(1, (supply[apex] - LEAST_SUPPLY_SLOPE) / FULL_SUPPLY_SLOPE);
    const settled = min<f32>(1, 3 * (1 - bedSlope / steepestBed));
    if (shed <= 0 || settled <= 0) continue;
    const depth = thickness * power(catchment, THICKNESS_EXPONENT) * shed * settled;
    if (!(bed[apex] + depth > height[apex])) continue;
    const flank = max(gentlestFlank, bedSlope + depth / length);
    standCone(
      height,
      frontier,
      apex,
      bed[apex] + depth,
      flank * cell,
      (droop * cell * cell) / length,
      columns,
      rows,
    );
  }
}
