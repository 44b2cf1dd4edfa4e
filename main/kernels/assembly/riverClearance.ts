// Lowers the ground's triangles until none pokes through a river's ribbon, as `riverMesh` lays it. Between two such
// surfaces the overlap is greatest at a vertex or where two edges cross, so only those places are tested.
// Positions are in columns, rows and metres.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { least, most, STRIDE, SURFACE, WIDTH, X, Y } from './water/reaches';

/**
 * In metres, and well within the clearance. On an edge whose ends are already down, the far corner has only a weight
 * left by rounding, and to remove all of that excess would cut it to the water's level.
 */
const SLACK: f32 = 0.002;

/** Corners give way by their weight and their height above `z`, and none goes below it. */
function press(height: Floats, columns: i32, rows: i32, x: f32, y: f32, z: f32): void {
  const column = min(columns - 2, max(0, i32(x)));
  const row = min(rows - 2, max(0, i32(y)));
  const east = x - f32(column);
  const south = y - f32(row);
  const a = row * columns + column;
  const b = east > south ? a + 1 : a + columns;
  const c = a + columns + 1;
  const weightA: f32 = 1 - most(east, south);
  const weightC = least(east, south);
  const weightB: f32 = 1 - weightA - weightC;
  // A corner that reaches `z` leaves the rest of its share to the others, so three rounds are enough.
  for (let round = 0; round < 3; round++) {
    const excess = weightA * (height[a] - z) + weightB * (height[b] - z) + weightC * (height[c] - z) - SLACK;
    if (excess <= 0) break;
    const overA = most(0, height[a] - z);
    const overB = most(0, height[b] - z);
    const overC = most(0, height[c] - z);
    const give =
      excess / (weightA * weightA * overA + weightB * weightB * overB + weightC * weightC * overC + 1e-20);
    height[a] = height[a] - overA * least(1, most(0, give * weightA));
    height[b] = height[b] - overB * least(1, most(0, give * weightB));
    height[c] = height[c] - overC * least(1, most(0, give * weightC));
  }
}

/** Clears an edge of the ribbon, at its end and wherever it crosses one of the ground's. */
function pressAlong(height: Floats, columns: i32, rows: i32, from: v128, to: v128): void {
  const x = f32x4.extract_lane(from, 0);
  const y = f32x4.extract_lane(from, 1);
  const z = f32x4.extract_lane(from, 2);
  const east = f32x4.extract_lane(to, 0) - x;
  const south = f32x4.extract_lane(to, 1) - y;
  const rise = f32x4.extract_lane(to, 2) - z;
  press(height, columns, rows, x + east, y + south, z + rise);
  // The grid's edges lie where the column, the row or their difference is whole.
  for (let family = 0; family < 3; family++) {
    const start = family === 0 ? x : family === 1 ? y : x - y;
    const change = family === 0 ? east : family === 1 ? south : east - south;
    const end = most(start, start + change);
    for (let line = f32.floor(least(start, start + change)) + 1; line < end; line += 1) {
      const share = (line - start) / change;
      press(height, columns, rows, x + share * east, y + share * south, z + share * rise);
    }
  }
}

/** The left (1) or right (-1) edge of a river at a point, within the world, and `drop` metres under its surface. */
function edgeAt(points: ReadonlyFloats, p: i32, last: i32, side: f32, drop: f32, limits: v128): v128 {
  const before = max(0, p - STRIDE);
  const after = min(last, p + STRIDE);
  const east = points[after + X] - points[before + X];
  const south = points[after + Y] - points[before + Y];
  const reach = (side * points[p + WIDTH]) / 2 / f32.sqrt(east * east + south * south + 1e-20);
  const x = most(0, points[p + X] + south * reach);
  const y = most(0, points[p + Y] - east * reach);
  return f32x4.pmin(limits, f32x4(x, y, points[p + SURFACE] - drop, 0));
}

/** For one river. The world is `cellsEast` by `cellsSouth`, and the river's level ends dip by `tuck`. */
export function clearUnderRibbon(
  points: ReadonlyFloats,
  count: i32,
  height: Floats,
  columns: i32,
  rows: i32,
  cellsEast: f32,
  cellsSouth: f32,
  clearance: f32,
  tuck: f32,
): void {
  const last = (count - 1) * STRIDE;
  const limits = f32x4(cellsEast, cellsSouth, Infinity, 0);
  let left = limits;
  let right = limits;
  for (let p = 0; p <= last; p += STRIDE) {
    checkpointAt(p << 2);
    const isAtEnd = points[p + SURFACE] === points[SURFACE] || points[p + SURFACE] === points[last + SURFACE];
    const drop = isAtEnd ? clearance + tuck : clearance;
    const nextLeft = edgeAt(points, p, last, 1, drop, limits);
    const nextRight = edgeAt(points, p, last, -1, drop, limits);
    // The edge across, and then the two banks and the diagonal that lead to it.
    for (let edge = 0; edge < (p === 0 ? 1 : 4); edge++) {
      const from = edge === 0 ? nextLeft : edge === 1 ? left : right;
      pressAlong(height, columns, rows, from, edge === 0 || edge === 3 ? nextRight : nextLeft);
    }
    if (p === 0) pressAlong(height, columns, rows, nextLeft, nextLeft);
    left = nextLeft;
    right = nextRight;
  }
}
