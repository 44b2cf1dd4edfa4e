// The passes of solvers/sketch/survey.ts. A survey is four planes of `plane` floats, in rows of `stride`, which is
// a multiple of eight. Places are in cells of the finest grid, with y running south.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  counting,
  div,
  less,
  linear,
  max,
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

@unmanaged
class Vertex {
  x!: f32;
  y!: f32;
  along!: f32;
  first!: f32;
  second!: f32;
}

/** In cells of the level: within the first a sample is measured, and beyond the second it is interpolated. */
const MEASURED: f32 = 2.5;
const INTERPOLATED: f32 = 4.5;
/** Beyond this many cells, a chord may stand for vertices that span much of the further distance. */
const DETAILED: f32 = 6;
/** The squared height at which samples float above the line, so that none is ever on it. */
const HOVER: f32 = 1e-4;
const TINY: f32 = 1e-30;

function vertexIn(vertices: ReadonlyFloats, index: i32): Vertex {
  return changetype<Vertex>(changetype<usize>(vertices) + index * offsetof<Vertex>());
}

function onCubic(before: v128, from: v128, to: v128, after: v128): v128 {
  return scaled(sub(scaled(add(from, to), 9), add(before, after)), 1.0 / 16);
}

function onRow(coarse: ReadonlyFloats, j: i32, stride: i32, isBetween: bool): v128 {
  if (!isBetween) return coarse.four(j);
  return onCubic(
    coarse.four(j - stride),
    coarse.four(j),
    coarse.four(j + stride),
    coarse.four(j + 2 * stride),
  );
}

/** A coarser survey starts one of its own cells earlier, so that every sample has a whole cubic. */
export function interpolateSurvey(
  first: i32,
  last: i32,
  coarse: ReadonlyFloats,
  coarseStride: i32,
  coarsePlane: i32,
  planes: Floats,
  stride: i32,
  plane: i32,
): void {
  for (let channel = 0; channel < 4; channel++) {
    for (let row = first; row < last; row++) {
      const isBetween = (row & 1) === 1;
      const start = channel * plane + row * stride;
      let j = channel * coarsePlane + ((row >> 1) + 1) * coarseStride;
      let before = onRow(coarse, j, coarseStride, isBetween);
      for (let i = start; i < start + stride; i += 8) {
        j += 4;
        const next = onRow(coarse, j, coarseStride, isBetween);
        const old = v128.shuffle<f32>(before, next, 1, 2, 3, 4);
        const between = onCubic(
          before,
          old,
          v128.shuffle<f32>(before, next, 2, 3, 4, 5),
          v128.shuffle<f32>(before, next, 3, 4, 5, 6),
        );
        planes.setFour(i, v128.shuffle<f32>(old, between, 0, 4, 1, 5));
        planes.setFour(i + 4, v128.shuffle<f32>(old, between, 2, 6, 3, 7));
        before = next;
      }
    }
  }
}

/** The vertex at which a chord ends: at least `step` on, and farther where the line is `gap` away. */
function chordEnd(vertices: ReadonlyFloats, last: i32, from: i32, step: i32, gap: f32): i32 {
  const limit = vertexIn(vertices, from).along + 0.6 * gap;
  let span = step;
  while (
    (from & span) === 0 &&
    from + span < last &&
    vertexIn(vertices, min(last, from + 2 * span)).along < limit
  )
    span *= 2;
  return min(last, from + span);
}

function squaredGap(east: v128, south: v128): v128 {
  return add(add(square(east), square(south)), splat(HOVER));
}

/** Makes up for the line that is missing past an end, so that the distance stays nearly true all round it. */
function weightOfEnd(east: v128, south: v128, inwardX: f32, inwardY: f32, weight: f32): v128 {
  const nearness = div(splat(1), sqrt(squaredGap(east, south)));
  const cosine = mul(nearness, add(scaled(east, inwardX), scaled(south, inwardY)));
  return mul(square(nearness), linear(weight, 0.5 * weight, cosine));
}

function blendInto(planes: Floats, i: i32, measured: v128, share: v128): void {
  planes.setFour(i, mix(planes.four(i), measured, share));
}

/** Integrates r⁻³ along the line for four samples, and moves them by `share` towards what that says. */
function measureFour(
  planes: Floats,
  i: i32,
  plane: i32,
  x: v128,
  y: v128,
  share: v128,
  least: v128,
  vertices: ReadonlyFloats,
  last: i32,
  step: i32,
  ends: ReadonlyFloats,
): void {
  const tail = vertexIn(vertices, last);
  let from = vertexIn(vertices, 0);
  let fromX = sub(splat(from.x), x);
  let fromY = sub(splat(from.y), y);
  let fromGap = sqrt(squaredGap(fromX, fromY));
  const atHead = weightOfEnd(fromX, fromY, ends[1], ends[2], ends[0]);
  const atTail = weightOfEnd(sub(splat(tail.x), x), sub(splat(tail.y), y), ends[3], ends[4], ends[0]);
  let weight = add(splat(TINY), add(atHead, atTail));
  let first = add(scaled(atHead, from.first), scaled(atTail, tail.first));
  let second = add(scaled(atHead, from.second), scaled(atTail, tail.second));
  let leftward = splat(0);
  const middleX = f32x4.extract_lane(x, 1) + 0.5 * f32(step);
  const middleY = f32x4.extract_lane(y, 0);
  for (let index = 0; index < last;) {
    // A rough gap, so that choosing the next chord need not wait for this one's square root.
    const gap = Mathf.abs(from.x - middleX) + Mathf.abs(from.y - middleY);
    index = chordEnd(vertices, last, index, step, gap - DETAILED * f32(step));
    const to = vertexIn(vertices, index);
    const toX = sub(splat(to.x), x);
    const toY = sub(splat(to.y), y);
    const toGap = sqrt(squaredGap(toX, toY));
    const both = mul(fromGap, toGap);
    const opening = add(add(both, splat(HOVER)), add(mul(fromX, toX), mul(fromY, toY)));
    const common = div(splat(1), mul(both, max(opening, scaled(both, 1e-7))));
    const length = Mathf.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    const atFrom = mul(scaled(common, length), toGap);
    const atTo = mul(scaled(common, length), fromGap);
    weight = add(weight, add(atFrom, atTo));
    first = add(first, add(scaled(atFrom, from.first), scaled(atTo, to.first)));
    second = add(second, add(scaled(atFrom, from.second), scaled(atTo, to.second)));
    leftward = add(leftward, mul(mul(sub(mul(fromY, toX), mul(fromX, toY)), common), add(fromGap, toGap)));
    from = to;
    fromX = toX;
    fromY = toY;
    fromGap = toGap;
  }
  const distance = sqrt(div(splat(2), weight));
  blendInto(planes, i, max(distance, least), share);
  blendInto(planes, i + plane, scaled(mul(leftward, distance), 0.5), share);
  blendInto(planes, i + 2 * plane, div(first, weight), share);
  blendInto(planes, i + 3 * plane, div(second, weight), share);
}

/** How far places lie outside an interval. */
function beyond(place: v128, low: f32, high: f32): v128 {
  return positive(max(sub(splat(low), place), sub(place, splat(high))));
}

/** Measures the samples near the line. A survey that is still zero is near it everywhere. */
export function measureSurvey(
  first: i32,
  last: i32,
  planes: Floats,
  stride: i32,
  plane: i32,
  origin: f32,
  step: i32,
  vertices: ReadonlyFloats,
  count: i32,
  ends: ReadonlyFloats,
  box: ReadonlyFloats,
  leastShare: f32,
): void {
  const cell = f32(step);
  for (let row = first; row < last; row++) {
    const y = splat(origin + cell * f32(row));
    for (let column = 0, i = row * stride; column < stride; column += 4, i += 4) {
      if (!v128.any_true(less(planes.four(i), splat(INTERPOLATED * cell)))) continue;
      const share = smoothstep(INTERPOLATED * cell, MEASURED * cell, planes.four(i));
      const x = linear(origin, cell, counting(column));
      const outside = sqrt(add(square(beyond(x, box[0], box[1])), square(beyond(y, box[2], box[3]))));
      measureFour(
        planes,
        i,
        plane,
        x,
        y,
        share,
        scaled(outside, leastShare),
        vertices,
        count - 1,
        step,
        ends,
      );
    }
  }
}
