// Roofs over a rectangle, as shapes that rules can go on with. Their undersides meet the tops of the walls.
import { add, cross, scale } from '../../math/vector';
import { faceOf, pointIn, resized, SIDES, sliceOf, SQUARE, X, Y, Z, type Shape } from './shape';

export const ROOF_PARTS = ['slopes', 'gables', 'edges'] as const;

export type Roof = Record<(typeof ROOF_PARTS)[number], Shape[]> & {
  /** The box that holds it. */
  readonly bulk: Shape;
};

export interface Pitch {
  readonly radians: number;
  readonly overhang: number;
  /** Measured upright. */
  readonly thickness: number;
}

/** The eaves, as a slab that is as wide as the roof. */
function eavesOf(top: Shape, { radians, overhang, thickness }: Pitch): Shape {
  const slab = resized(top, [top.size[X] + 2 * overhang, thickness, top.size[Z] + 2 * overhang]);
  return { ...slab, origin: pointIn(slab, 0, -overhang * Math.tan(radians), 0) };
}

/** It rises from the top of a fascia over some level run, and draws in by `hip` at each end. */
function slopeAbove(fascia: Shape, radians: number, run: number, hip: number): Shape {
  const [[across, up, out], [width, height]] = [fascia.axes, fascia.size];
  const rising = add(scale(out, -Math.cos(radians)), scale(up, Math.sin(radians)));
  return {
    ...fascia,
    origin: pointIn(fascia, 0, height, 0),
    axes: [across, rising, cross(across, rising)],
    size: [width, run / Math.cos(radians), 0],
    taper: hip > 0 ? [hip / width, 1 - hip / width] : SQUARE,
  };
}

/** The underside of a slope that ends at a gable, and the boards along its two ends. */
function trimOf(slope: Shape, fascia: Shape): Shape[] {
  const [[across, rising, normal], [width, length]] = [slope.axes, slope.size];
  const [up, thickness] = [fascia.axes[Y], fascia.size[Y]];
  const [left, right] = [fascia.origin, pointIn(fascia, width, 0, 0)];
  const back = scale(across, -1);
  return [
    { ...slope, origin: right, axes: [back, rising, scale(normal, -1)] },
    { ...slope, origin: right, axes: [rising, up, across], size: [length, thickness, 0] },
    {
      ...slope,
      origin: add(left, scale(rising, length)),
      axes: [scale(rising, -1), up, back],
      size: [length, thickness, 0],
    },
  ];
}

const bulkOf = (eaves: Shape, rise: number): Shape => ({
  ...eaves,
  size: [eaves.size[X], eaves.size[Y] + rise, eaves.size[Z]],
});

/** Its ridge runs along x. */
export function gableRoof(top: Shape, pitch: Pitch): Roof {
  const eaves = eavesOf(top, pitch);
  const [run, slope] = [eaves.size[Z] / 2, Math.tan(pitch.radians)];
  const fascias = [faceOf(eaves, 'front'), faceOf(eaves, 'back')];
  const slopes = fascias.map((fascia) => slopeAbove(fascia, pitch.radians, run, 0));
  const attic = resized(top, [top.size[X], (slope * top.size[Z]) / 2, top.size[Z]]);
  return {
    slopes,
    gables: [faceOf(attic, 'right'), faceOf(attic, 'left')].map((wall) => ({ ...wall, taper: [0.5, 0.5] })),
    edges: [...fascias, ...slopes.flatMap((each, i) => trimOf(each, fascias[i]))],
    bulk: bulkOf(eaves, slope * run),
  };
}

export function hipRoof(top: Shape, pitch: Pitch): Roof {
  const eaves = eavesOf(top, pitch);
  const run = Math.min(eaves.size[X], eaves.size[Z]) / 2;
  const fascias = SIDES.map((side) => faceOf(eaves, side));
  return {
    slopes: fascias.map((fascia) => slopeAbove(fascia, pitch.radians, run, run)),
    gables: [],
    edges: [...fascias, faceOf(eaves, 'bottom')],
    bulk: bulkOf(eaves, Math.tan(pitch.radians) * run),
  };
}

/** Its one slope is the deck, and its edges are the four walls of a parapet. */
export function flatRoof(top: Shape, parapet: number, thickness: number): Roof {
  const [width, , depth] = top.size;
  const bulk = resized(top, [width, parapet, depth]);
  const wall = Math.min(thickness, width / 2, depth / 2);
  const between = sliceOf(bulk, Z, wall, depth - wall);
  const edges = [
    sliceOf(bulk, Z, 0, wall),
    sliceOf(bulk, Z, depth - wall, depth),
    sliceOf(between, X, 0, wall),
    sliceOf(between, X, width - wall, width),
  ];
  return { slopes: [top], gables: [], edges: parapet > 0 ? edges : [], bulk };
}
