// The passes of solvers/water/beds.ts. `nearest` holds one more than the reach whose bank is nearest to each sample,
// or 0, and `gaps` the distance to that bank in cells, which is negative in the water.
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import {
  add,
  clamp,
  counting,
  less,
  linear,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';
import {
  changeAlong,
  DEPTH,
  fading,
  least,
  most,
  shareNearest,
  SPEED,
  squaredLength,
  STRIDE,
  SURFACE,
  valueAlong,
  WIDTH,
  X,
  Y,
} from './water/reaches';
import { groundAt, siteIn } from './water/site';

/** The depth at a river's edge, against that at its centre. */
const EDGE_DEPTH: f32 = 0.2;
/** In cells: the bed goes this far beyond the water, so that a river between two samples lowers both. */
const MARGIN: f32 = 0.75;
/** Rise over run of a bank that is built up where the ground lies below the water. */
const LEVEE_SLOPE: f32 = 0.25;
/** In cells: a sample this near to a river's centre is wet, so that a narrow one leaves no gaps. */
const WET_REACH: f32 = 0.56;
/** A bank is at least this many cells and this many river widths wide, and a deep cut adds at most this many cells. */
const BANK_CELLS: f32 = 0.9;
const BANK_WIDTHS: f32 = 0.5;
const WIDEST_CUT_CELLS: f32 = 12;
/** Rise over run of a bank that is cut back: soil for its first metres, and above them the rock of a gorge. */
const SOIL_SLOPE: f32 = 0.55;
const SOIL_HEIGHT: f32 = 3;
const ROCK_SLOPE: f32 = 1.5;

function bankRise(run: f32): f32 {
  return most(SOIL_SLOPE * run, SOIL_HEIGHT + ROCK_SLOPE * (run - SOIL_HEIGHT / SOIL_SLOPE));
}

function bankRun(rise: f32): f32 {
  return least(rise / SOIL_SLOPE, SOIL_HEIGHT / SOIL_SLOPE + most(0, rise - SOIL_HEIGHT) / ROCK_SLOPE);
}

/** Turns the points' places into columns and rows, and their widths into cells. */
export function measureInCells(points: Floats, count: i32, west: f64, north: f64, cell: f64): void {
  for (let p = 0; p < count * STRIDE; p += STRIDE) {
    points[p + X] = f32((points[p + X] - west) / cell);
    points[p + Y] = f32((north - points[p + Y]) / cell);
    points[p + WIDTH] = f32(points[p + WIDTH] / cell);
  }
}

export function measureBanks(site: ReadonlyInts, points: ReadonlyFloats, banks: Floats, count: i32): void {
  const ground = siteIn(site);
  for (let point = 0, p = 0; point < count; point++, p += STRIDE) {
    const top = groundAt(
      ground,
      ground.west + ground.cell * points[p + X],
      ground.north - ground.cell * points[p + Y],
    );
    const cutCells = bankRun(f32(abs(top - points[p + SURFACE]))) / f32(ground.cell);
    banks[point] = most(BANK_CELLS, BANK_WIDTHS * points[p + WIDTH]) + least(WIDEST_CUT_CELLS, cutCells);
  }
}

/** `banks` holds how many cells the bank reaches at each point, and 0 at the last of each river. */
export function findNearestReaches(
  points: ReadonlyFloats,
  banks: ReadonlyFloats,
  count: i32,
  nearest: Ints,
  gaps: Floats,
  columns: i32,
  rows: i32,
): void {
  for (let point = 0, reach = 0; point < count; point++, reach += STRIDE) {
    checkpointAt(point << 10);
    if (banks[point] === 0) continue;
    const x = points[reach + X];
    const y = points[reach + Y];
    const east = changeAlong(points, reach, X);
    const south = changeAlong(points, reach, Y);
    const inverse: f32 = 1 / squaredLength(points, reach);
    const halfWidth = points[reach + WIDTH] / 2;
    const widening = changeAlong(points, reach, WIDTH) / 2;
    const radius = halfWidth + most(0, widening) + MARGIN + banks[point];
    const left = max(0, i32(x + least(0, east) - radius + 1));
    const right = min(columns, i32(x + most(0, east) + radius + 1));
    const bottom = min(rows, i32(y + most(0, south) + radius + 1));
    for (let row = max(0, i32(y + least(0, south) - radius + 1)); row < bottom; row++) {
      const toY = f32(row) - y;
      const end = row * columns + right;
      for (let column = left, i = row * columns + left; i < end; column += 4, i += 4) {
        const toX = sub(counting(column), splat(x));
        const share = clamp(linear(toY * south * inverse, east * inverse, toX));
        const distance = sqrt(add(square(sub(toX, scaled(share, east))), square(linear(toY, -south, share))));
        const gap = sub(distance, linear(halfWidth, widening, share));
        const isFirst = i32x4.eq(nearest.four(i), i32x4.splat(0));
        const isNearer = v128.and(
          less(counting(column), splat(f32(right))),
          v128.or(isFirst, less(gap, gaps.four(i))),
        );
        gaps.setFour(i, where(isNearer, gap, gaps.four(i)));
        nearest.setFour(i, where(isNearer, i32x4.splat(reach + 1), nearest.four(i)));
      }
    }
  }
}

/** The highest standing water at or beside a sample. */
function levelAround(level: ReadonlyFloats, i: i32, columns: i32): f32 {
  const highest = f32x4.pmax(
    level.four(i - 1),
    f32x4.pmax(level.four(i - 1 - columns), level.four(i - 1 + columns)),
  );
  return most(
    f32x4.extract_lane(highest, 0),
    most(f32x4.extract_lane(highest, 1), f32x4.extract_lane(highest, 2)),
  );
}

/** Gives the ground a parabolic bed, and banks that fade into it. The beds of lakes and the sea are left alone. */
export function shapeBeds(
  first: i32,
  last: i32,
  points: ReadonlyFloats,
  banks: ReadonlyFloats,
  nearest: ReadonlyInts,
  gaps: ReadonlyFloats,
  level: ReadonlyFloats,
  height: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
): void {
  for (let row = first; row < last; row++) {
    for (let column = 0, i = row * columns; column < columns; column++, i++) {
      if (nearest[i] === 0 || level[i] > height[i]) continue;
      const reach = nearest[i] - 1;
      const share = shareNearest(points, reach, f32(column), f32(row));
      let surface = valueAlong(points, reach, SURFACE, share);
      // A lake's rim is cut no deeper than for a river at the lake's own level.
      if (row > 0 && column > 0 && row < rows - 1 && column < columns - 1)
        surface = most(surface, levelAround(level, i, columns));
      const depth = valueAlong(points, reach, DEPTH, share);
      if (gaps[i] < 0) {
        const across: f32 = 1 + (2 * gaps[i]) / valueAlong(points, reach, WIDTH, share);
        height[i] = surface - depth * (1 - (1 - EDGE_DEPTH) * across * across);
        continue;
      }
      const beyond = most(0, gaps[i] - MARGIN);
      const foot = surface - EDGE_DEPTH * depth;
      const highest = foot + bankRise(cell * beyond);
      const lowest = foot + least(LEVEE_SLOPE * cell * beyond, 2 * EDGE_DEPTH * depth);
      const bank = banks[reach / STRIDE];
      if (height[i] > highest) height[i] = height[i] + (highest - height[i]) * fading(beyond / bank);
      else if (height[i] < lowest) height[i] = height[i] + (lowest - height[i]) * fading(beyond / bank);
    }
  }
}

/** The depth of all water, and the velocity of the rivers. */
export function soundWater(
  first: i32,
  last: i32,
  points: ReadonlyFloats,
  nearest: ReadonlyInts,
  gaps: ReadonlyFloats,
  level: ReadonlyFloats,
  height: ReadonlyFloats,
  depth: Floats,
  speed: Floats,
  eastward: Floats,
  northward: Floats,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let i = row * columns; i < end; i += 4)
      depth.setFourUpTo(i, end, positive(sub(level.four(i), height.four(i))));
    for (let column = 0, i = row * columns; i < end; column++, i++) {
      if (nearest[i] === 0 || depth[i] > 0) continue;
      const reach = nearest[i] - 1;
      const share = shareNearest(points, reach, f32(column), f32(row));
      if (gaps[i] > most(0, WET_REACH - valueAlong(points, reach, WIDTH, share) / 2)) continue;
      const shallowest = EDGE_DEPTH * valueAlong(points, reach, DEPTH, share);
      depth[i] = most(shallowest, valueAlong(points, reach, SURFACE, share) - height[i]);
      speed[i] = valueAlong(points, reach, SPEED, share);
      const perCell = speed[i] / f32.sqrt(squaredLength(points, reach));
      eastward[i] = perCell * changeAlong(points, reach, X);
      northward[i] = -perCell * changeAlong(points, reach, Y);
    }
  }
}
