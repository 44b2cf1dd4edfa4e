// The pass of solvers/sketch/holdPins.ts. Bands are rows of a survey's window, as in landforms.ts. The survey's values
// are the pinned height, and how far the layer has lowered the line.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  div,
  greater,
  less,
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
  where,
} from './simd/lanes';
import { bell } from './sketch/profile';

/** The share of its distance from the pinned height by which ground may rise. */
const HEADROOM: f32 = 0.45;
/** Below a pin, ground may sink by this many times that distance. Above one, it may sink to it and no farther. */
const UNDERCUT: f32 = 5;
/** The gradient by which a cut may steepen the side of a crest. */
const SHARPENING: f32 = 0.45;
/** The tops of a rise are about this many times its mean. */
const TOPS: f32 = 1.3;
/** The gradient at which room opens beside a line whatever the ground. */
const LEAST_OPENING: f32 = 0.08;
/** In cells: the samples about the line stay as they were, so that any height read between them does. */
const HELD: f32 = 0.7;
const FREED: f32 = 2.5;

/** Nearly `amount` while that is small, and never as much as `room`. */
function limited(amount: v128, room: v128): v128 {
  const ratio = min(div(amount, max(room, splat(1e-9))), splat(1e6));
  return min(room, div(amount, sqrt(sqrt(add(splat(1), square(square(max(ratio, splat(1e-3)))))))));
}

export function holdPin(
  first: i32,
  last: i32,
  planes: ReadonlyFloats,
  stride: i32,
  plane: i32,
  corner: i32,
  breadth: i32,
  columns: i32,
  cell: f32,
  before: ReadonlyFloats,
  free: ReadonlyFloats,
  height: Floats,
  meanRise: ReadonlyFloats,
  reach: f32,
  extent: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = corner + row * columns + breadth;
    for (let i = end - breadth, j = row * stride; i < end; i += 4, j += 4) {
      const distance = scaled(planes.four(j), cell);
      if (!v128.any_true(less(distance, splat(extent)))) continue;
      const old = before.four(i);
      const change = sub(height.four(i), old);
      const below = sub(planes.four(j + 2 * plane), old);
      const opened = smoothstep(HELD * cell, FREED * cell, distance);
      const gap = mul(opened, sqrt(add(square(below), square(scaled(distance, LEAST_OPENING)))));

      const undercut = mul(opened, min(scaled(positive(below), UNDERCUT), scaled(distance, SHARPENING)));

      // A rise is scaled down as a whole. Its valleys keep their depth, and so cut into the ground that was there.
      const headroom = scaled(gap, HEADROOM);
      const tops = max(scaled(meanRise.four(i), TOPS), splat(1e-6));
      const kept = div(limited(tops, headroom), tops);
      const hollow = mul(positive(sub(tops, sub(free.four(i), old))), smoothstep(0, 0.25, div(change, tops)));
      const rise = sub(
        limited(mul(positive(change), kept), headroom),
        mul(mul(hollow, sub(splat(1), kept)), div(limited(tops, scaled(undercut, 2)), tops)),
      );

      const restored = mul(planes.four(j + 3 * plane), bell(distance, reach));
      const cut = limited(positive(sub(scaled(change, -1), restored)), add(gap, undercut));

      const cutHold = smoothstep(reach, 0.3 * reach, distance);
      const riseHold = smoothstep(extent, 0.6 * reach, distance);
      const held = mix(
        height.four(i),
        add(old, sub(rise, cut)),
        where(greater(change, splat(0)), riseHold, cutHold),
      );
      height.setFourUpTo(i, end, held);
    }
  }
}

/** Takes from a depth what the ground has moved by in one direction, `way`. Its bands are runs of four samples. */
export function takeBack(
  first: i32,
  last: i32,
  depth: Floats,
  free: ReadonlyFloats,
  held: ReadonlyFloats,
  way: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    depth.setFour(i, positive(sub(depth.four(i), positive(scaled(sub(held.four(i), free.four(i)), way)))));
  }
}
