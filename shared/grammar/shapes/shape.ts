// A shape's scope, and the ways of cutting one up. As in Müller and others 2006, y is up, and z points out of a
// wall or from a lot to its street. A lot or a top has no height, and a wall or a slope has no depth.
import type { Finish } from '../../buildings/materials';
import type { Frame } from '../../buildings/pieces';
import { mix } from '../../math/scalar';
import { add, rotate, scale, type Vec3 } from '../../math/vector';

export const [X, Y, Z] = [0, 1, 2];
/** Anything thinner than this many metres is dropped. */
export const SLIVER = 1e-4;

export type Taper = readonly [from: number, to: number];
export const SQUARE: Taper = [0, 1];

export interface Shape {
  /** In the lot's frame, where z is up. */
  readonly origin: Vec3;
  readonly axes: readonly [x: Vec3, y: Vec3, z: Vec3];
  readonly size: Vec3;
  /** The shares of its width between which its top edge runs. */
  readonly taper: Taper;
  readonly finish: Finish;
  /** The flags of its pieces. */
  readonly flags: number;
  readonly key: number;
  /** Its place in the Repeat that it last came from. */
  readonly index: number;
  readonly count: number;
}

/** Spreading the old one would take five times as long, and most shapes are made here. */
export function rescoped(
  old: Shape,
  origin: Vec3,
  size: Vec3,
  taper: Taper,
  key = old.key,
  index = old.index,
  count = old.count,
): Shape {
  return { origin, axes: old.axes, size, taper, finish: old.finish, flags: old.flags, key, index, count };
}

export const isVolume = ({ size }: Shape): boolean => size[Y] > 0 && size[Z] > 0;
export const isWall = ({ size }: Shape): boolean => size[Z] === 0;

export function pointIn({ origin, axes: [a, b, c] }: Shape, x: number, y: number, z: number): Vec3 {
  return [
    origin[0] + a[0] * x + b[0] * y + c[0] * z,
    origin[1] + a[1] * x + b[1] * y + c[1] * z,
    origin[2] + a[2] * x + b[2] * y + c[2] * z,
  ];
}

export function frameOf({ origin, axes, size }: Shape): Frame {
  return [origin, scale(axes[X], size[X]), scale(axes[Y], size[Y]), scale(axes[Z], size[Z])];
}

export const SIDES = ['front', 'right', 'back', 'left'] as const;
export const FACES = [...SIDES, 'top', 'bottom'] as const;
export type FaceName = (typeof FACES)[number];

const reversed = (axis: Vec3): Vec3 => scale(axis, -1);

export function faceOf(shape: Shape, name: FaceName): Shape {
  const [[x, y, z], [width, height, depth]] = [shape.axes, shape.size];
  const scoped = (origin: Vec3, axes: Shape['axes'], size: Vec3): Shape => ({ ...shape, origin, axes, size });
  switch (name) {
    case 'front':
      return scoped(pointIn(shape, 0, 0, depth), shape.axes, [width, height, 0]);
    case 'right':
      return scoped(pointIn(shape, width, 0, depth), [reversed(z), y, x], [depth, height, 0]);
    case 'back':
      return scoped(pointIn(shape, width, 0, 0), [reversed(x), y, reversed(z)], [width, height, 0]);
    case 'left':
      return scoped(shape.origin, [z, y, reversed(x)], [depth, height, 0]);
    case 'top':
      return scoped(pointIn(shape, 0, height, 0), shape.axes, [width, 0, depth]);
    case 'bottom':
      return scoped(pointIn(shape, 0, 0, depth), [x, reversed(y), reversed(z)], [width, 0, depth]);
  }
}

/** The stretch of a shape between two distances along an axis. Only y may cut one that tapers. */
export function sliceOf(shape: Shape, axis: number, from: number, to: number): Shape {
  const { size, taper } = shape;
  if (taper === SQUARE || axis !== Y) {
    const sizeOn = (each: number): number => (each === axis ? to - from : size[each]);
    return rescoped(
      shape,
      add(shape.origin, scale(shape.axes[axis], from)),
      [sizeOn(X), sizeOn(Y), sizeOn(Z)],
      taper,
    );
  }
  const [[left, right], top] = [from, to].map((y) => [
    mix(0, taper[0], y / size[Y]),
    mix(1, taper[1], y / size[Y]),
  ]);
  return {
    ...shape,
    origin: pointIn(shape, left * size[X], from, 0),
    size: [(right - left) * size[X], to - from, 0],
    taper: [(top[0] - left) / (right - left), (top[1] - left) / (right - left)],
  };
}

/** The largest upright rectangle in a face that tapers, if it has one, and the triangles that this leaves. */
export function squared(shape: Shape): [middle: Shape | null, corners: Shape[]] {
  const [left, right] = shape.taper.map((share) => share * shape.size[X]);
  if (shape.taper === SQUARE) return [shape, []];
  if (right - left < SLIVER) return [null, [shape]];
  const between = (from: number, to: number, taper: Taper): Shape => ({
    ...sliceOf(shape, X, from, to),
    taper,
  });
  return [between(left, right, SQUARE), [between(0, left, [1, 1]), between(right, shape.size[X], [0, 0])]];
}

export interface Length {
  readonly metres: number;
  /** It takes its share of what the others leave. */
  readonly isFloating: boolean;
}

/** Where each stretch ends. Absolute ones that do not fit are cut short. */
export function endsOf(lengths: readonly Length[], whole: number): number[] {
  let [fixed, floating] = [0, 0];
  for (const { metres, isFloating } of lengths) {
    if (isFloating) floating += metres;
    else fixed += metres;
  }
  const stretch = floating > 0 ? Math.max(0, whole - fixed) / floating : 0;
  let reached = 0;
  return lengths.map(({ metres, isFloating }) =>
    Math.min(whole, (reached += isFloating ? metres * stretch : metres)),
  );
}

/** Another size, about the middle of the same footprint. A wall stays in its plane. */
export function resized(shape: Shape, size: Vec3): Shape {
  const depth = isWall(shape) ? 0 : (shape.size[Z] - size[Z]) / 2;
  return { ...shape, origin: pointIn(shape, (shape.size[X] - size[X]) / 2, 0, depth), size, taper: SQUARE };
}

/** Anticlockwise from above, about the middle of its footprint. */
export function rotated(shape: Shape, radians: number): Shape {
  const [[x, y, z], [width, , depth]] = [shape.axes, shape.size];
  const turned: Shape = {
    ...shape,
    origin: pointIn(shape, width / 2, 0, depth / 2),
    axes: [rotate(x, y, radians), y, rotate(z, y, radians)],
  };
  return { ...turned, origin: pointIn(turned, -width / 2, 0, -depth / 2) };
}
