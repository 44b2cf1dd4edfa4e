// The passes of solvers/sketch/landform.ts, coasts.ts and reconcile.ts. Bands are rows of a survey's window, which
// is `breadth` samples wide and starts at the sample `corner` of the grid.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  counting,
  div,
  less,
  linear,
  max,
  min,
  mix,
  mul,
  positive,
  scaled,
  smoothstep,
  splat,
  sqrt,
  square,
  sub,
} from './simd/lanes';
import { valueNoise } from './simd/random';
import { bell, profileAt, pushed, wayAcross } from './sketch/profile';

/** A survey's side passes from one to the other between these, around the ends of a line. */
const SIDE_BLEND: f32 = 0.6;
/** The share of a coast's height, or depth, that comes slowly and without end. */
const COAST_TAIL: f32 = 0.3;

/** How much spurs go on as hills, inland of a coast's slope. */
const INLAND_HILLS: f32 = 3;
/** In cells: a table's top reaches past its line, so that a height read between samples there is the top's. */
const TABLE_RIM: f32 = 0.8;

function leftShare(side: v128): v128 {
  return smoothstep(-SIDE_BLEND, SIDE_BLEND, side);
}

/** Where a pattern from 0 to 1 is high, a flank is pushed out. */
function pushAt(pattern: ReadonlyFloats, i: i32, crags: f32): v128 {
  return linear(0.5 * crags, -crags, pattern.four(i));
}

function widenCover(cover: Floats, i: i32, end: i32, own: v128): void {
  cover.setFourUpTo(i, end, mix(cover.four(i), splat(1), own));
}

/** Two changes together. Where both raise the ground they merge, by the 8-norm, and otherwise they add up. */
function merged(earlier: v128, own: v128): v128 {
  const lesser = positive(min(earlier, own));
  const greater = max(max(earlier, own), splat(1e-6));
  // The floor keeps the eighth power from being subnormal, and is too small to change the sum.
  const ratio = max(div(lesser, greater), splat(0.01));
  const norm = sqrt(sqrt(sqrt(add(splat(1), square(square(square(ratio)))))));
  return add(sub(add(earlier, own), lesser), mul(greater, sub(norm, splat(1))));
}

/** `base` may be `height` itself. The survey's values are the line's height and how far that is above the ground. */
export function shapeLandform(
  first: i32,
  last: i32,
  planes: ReadonlyFloats,
  stride: i32,
  plane: i32,
  corner: i32,
  breadth: i32,
  columns: i32,
  cell: f32,
  base: ReadonlyFloats,
  height: Floats,
  cover: Floats,
  pattern: ReadonlyFloats,
  crags: f32,
  leftWidth: f32,
  leftSlope: f32,
  rightWidth: f32,
  rightSlope: f32,
  rounding: f32,
  core: f32,
  detail: f32,
  isTable: bool,
): void {
  const reach = isTable ? f32.MAX_VALUE : Mathf.max(leftWidth, rightWidth);
  const isEven = leftWidth === rightWidth && leftSlope === rightSlope;
  for (let row = first; row < last; row++) {
    const end = corner + row * columns + breadth;
    for (let i = end - breadth, j = row * stride, k = row * breadth; i < end; i += 4, j += 4, k += 4) {
      const distance = scaled(positive(sub(planes.four(j), splat(isTable ? TABLE_RIM : 0))), cell);
      if (!v128.any_true(less(distance, splat(reach)))) continue;
      const rise = planes.four(j + 3 * plane);
      const push = pushAt(pattern, k, crags);
      const onLeft = leftShare(planes.four(j + plane));
      let share = profileAt(
        pushed(wayAcross(distance, rightWidth, rounding), push),
        rise,
        rightWidth,
        rightSlope,
      );
      if (isTable) share = mix(share, splat(1), onLeft);
      else if (!isEven)
        share = mix(
          share,
          profileAt(pushed(wayAcross(distance, leftWidth, rounding), push), rise, leftWidth, leftSlope),
          onLeft,
        );
      // The ground's own relief, against that under the line, is taken out near the line and where it is not wanted.
      const ground = base.four(i);
      const relief = sub(ground, sub(planes.four(j + 2 * plane), rise));
      const smoothing = mul(share, mix(splat(1), bell(distance, core), splat(detail)));
      // Ground that is high already is lifted less, and not at all once it is as high as the line.
      const reached = smoothstep(0, 1, div(relief, max(rise, splat(1e-6))));
      const lift = sub(rise, mul(positive(rise), reached));
      const own = add(mul(smoothing, sub(rise, relief)), mul(sub(share, smoothing), lift));
      height.setFourUpTo(i, end, add(ground, merged(sub(height.four(i), ground), own)));
      widenCover(cover, i, end, share);
    }
  }
}

/** The way from the waterline to a height or depth, which it only ever nears. */
function shoreAt(distance: v128, push: v128, span: v128, width: f32, slope: f32): v128 {
  const near = profileAt(pushed(wayAcross(distance, width, 0), push), span, width, slope);
  const pace = scaled(distance, 1 / width);
  const far = div(splat(1), linear(1, 0.25, square(pace)));
  return sub(splat(1), mix(near, far, splat(COAST_TAIL)));
}

/** The greater of two heights, rounded where they are nearer than they are to the sea's level. */
function roundedMax(a: v128, b: v128, level: v128): v128 {
  const span = linear(1e-6, 0.5, abs(sub(max(a, b), level)));
  return add(max(a, b), div(square(positive(sub(span, abs(sub(a, b))))), scaled(span, 4)));
}

/** The land is on the left. `joining` is 0 for a first coast, 1 to add its land, and -1 to add its sea. */
export function shapeCoast(
  first: i32,
  last: i32,
  planes: ReadonlyFloats,
  stride: i32,
  plane: i32,
  columns: i32,
  cell: f32,
  ground: ReadonlyFloats,
  height: Floats,
  pattern: ReadonlyFloats,
  crags: f32,
  leftWidth: f32,
  leftSlope: f32,
  rightWidth: f32,
  rightSlope: f32,
  landHeight: f32,
  seaDepth: f32,
  joining: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let i = row * columns, j = row * stride; i < end; i += 4, j += 4) {
      const distance = scaled(planes.four(j), cell);
      const level = planes.four(j + 2 * plane);
      const push = pushAt(pattern, i, crags);
      const rise = add(
        linear(landHeight, -INLAND_HILLS * landHeight, push),
        positive(sub(ground.four(i), level)),
      );
      const depth = max(splat(seaDepth), sub(level, ground.four(i)));
      const land = mul(rise, shoreAt(distance, push, rise, leftWidth, leftSlope));
      const sea = mul(depth, shoreAt(distance, scaled(push, -0.5), depth, rightWidth, rightSlope));
      let own = add(level, mix(scaled(sea, -1), land, leftShare(scaled(planes.four(j + plane), 2))));
      if (joining !== 0)
        own = scaled(
          roundedMax(scaled(own, joining), scaled(height.four(i), joining), scaled(level, joining)),
          joining,
        );
      height.setFourUpTo(i, end, own);
    }
  }
}

/** Raises a smooth hump by the survey's second value. */
export function addHump(
  first: i32,
  last: i32,
  planes: ReadonlyFloats,
  stride: i32,
  plane: i32,
  corner: i32,
  breadth: i32,
  columns: i32,
  cell: f32,
  height: Floats,
  reach: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = corner + row * columns + breadth;
    for (let i = end - breadth, j = row * stride; i < end; i += 4, j += 4) {
      const hump = mul(planes.four(j + 3 * plane), bell(scaled(planes.four(j), cell), reach));
      height.setFourUpTo(i, end, add(height.four(i), hump));
    }
  }
}

function ridgedAt(x: v128, y: v128, frequency: f32, key: i32): v128 {
  const noise = valueNoise(scaled(x, frequency), scaled(y, frequency), key);
  return linear(1, -1.6, sqrt(add(square(noise), splat(0.002))));
}

/** Mixes into a pattern ridges that run out from a summit, given in cells. They bend over `width` cells. */
export function radiateSpurs(
  first: i32,
  last: i32,
  pattern: Floats,
  columns: i32,
  summitColumn: f32,
  summitRow: f32,
  width: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const south = splat(f32(row) - summitRow);
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = sub(counting(column), splat(summitColumn));
      const distance = sqrt(add(add(square(east), square(south)), splat(1)));
      const outward = add(div(splat(1), distance), splat(0.4 / width));
      const x = add(mul(east, outward), scaled(pattern.four(i), 0.2));
      const y = mul(south, outward);
      const lesser = mul(ridgedAt(x, y, 1.8, key + 1), smoothstep(0, 0.5 * width, distance));
      const spurs = add(scaled(ridgedAt(x, y, 0.7, key), 0.9), scaled(lesser, 0.2));
      pattern.setFourUpTo(i, end, linear(-0.15, 1, add(scaled(spurs, 0.5), scaled(pattern.four(i), 0.8))));
    }
  }
}

/** Fills with `strength` to `width` from the line, unless the paint is fuller already. */
export function paintBand(
  first: i32,
  last: i32,
  planes: ReadonlyFloats,
  stride: i32,
  corner: i32,
  breadth: i32,
  columns: i32,
  cell: f32,
  paint: Floats,
  width: f32,
  strength: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = corner + row * columns + breadth;
    for (let i = end - breadth, j = row * stride; i < end; i += 4, j += 4) {
      const own = scaled(smoothstep(width + cell, width - cell, scaled(planes.four(j), cell)), strength);
      paint.setFourUpTo(i, end, max(paint.four(i), own));
    }
  }
}

/** Adds a correction, as far as the landforms cover the ground. Its bands are runs of four samples. */
export function addWithinCover(
  first: i32,
  last: i32,
  height: Floats,
  correction: ReadonlyFloats,
  cover: ReadonlyFloats,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const bare = linear(1, -1, min(cover.four(i), splat(1)));
    height.setFour(i, add(height.four(i), mul(correction.four(i), sub(splat(1), square(bare)))));
  }
}
