// The passes of solvers/erosion/streamPower.ts.
import {
  axisStep,
  collapseOf,
  diagonalShareOf,
  diagonalStep,
  packRock,
  packWay,
  slopeLimitOf,
} from './erosion/course';
import { barenessOf, between, exposureUnder, ruggednessAt, slopeAt } from './erosion/rock';
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import {
  add,
  clamp,
  counting,
  div,
  greater,
  less,
  linear,
  max,
  min,
  mix,
  mul,
  only,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';
import { valueNoise } from './simd/random';

const DIAGONAL: f32 = 0.70710678;
/** Erodibility varies by this share over this many cells, so that gullies start unevenly. */
const FLAW: f32 = 0.32;
const FLAW_CELLS: f32 = 3;
/** In cells. Ground that lies deeper in a hollow is not cut. */
const POND_DEPTH: f32 = 0.15;
const SEDIMENT_ERODIBILITY: f32 = 0.25;
/** Lowland holds this share of the slope that mountains do. */
const LOWLAND_LIMIT: f32 = 0.5;
const SOIL_CREEP: f32 = 0.06;
const ROCK_CREEP: f32 = 0.02;
/** Knife edges crumble, by this much more for each cell that they stand above their neighbours. */
const CREST_CREEP: f32 = 0.35;
const SEDIMENT_CREEP: f32 = 0.33;

/** The way down the steepest of the eight facets, which lies beside the steepest neighbour. */
function wayDown(surface: ReadonlyFloats, i: i32, columns: i32): v128 {
  const here = surface.four(i);
  const east = surface.four(i + 1);
  const west = surface.four(i - 1);
  const south = surface.four(i + columns);
  const north = surface.four(i - columns);
  const southEast = surface.four(i + columns + 1);
  const southWest = surface.four(i + columns - 1);
  const northEast = surface.four(i - columns + 1);
  const northWest = surface.four(i - columns - 1);
  const bySouthEast = fallThrough(here, east, south, southEast);
  const bySouthWest = fallThrough(here, west, south, southWest);
  const byNorthEast = fallThrough(here, east, north, northEast);
  const byNorthWest = fallThrough(here, west, north, northWest);
  const isSouth = greater(max(bySouthEast, bySouthWest), max(byNorthEast, byNorthWest));
  const isEast = where(isSouth, greater(bySouthEast, bySouthWest), greater(byNorthEast, byNorthWest));
  const inRow = where(isEast, east, west);
  const inColumn = where(isSouth, south, north);
  const corner = where(isSouth, where(isEast, southEast, southWest), where(isEast, northEast, northWest));
  const axis = min(inRow, inColumn);
  const share = div(sub(axis, corner), max(sub(here, axis), splat(1e-6)));
  return packWay(isEast, isSouth, less(inRow, inColumn), share);
}

/** The steepest fall into a quadrant. Two quadrants share each axis, so the corner breaks the tie. */
function fallThrough(here: v128, inRow: v128, inColumn: v128, corner: v128): v128 {
  const diagonal = scaled(sub(here, corner), DIAGONAL);
  return add(max(sub(here, min(inRow, inColumn)), diagonal), scaled(diagonal, 0.01));
}

/** Finds each sample's course, and turns its area into K·Δt·√A. `gullying` is how much soft rock adds to K. */
export function planIncision(
  first: i32,
  last: i32,
  surface: ReadonlyFloats,
  height: ReadonlyFloats,
  sediment: ReadonlyFloats,
  steepness: ReadonlyFloats,
  softness: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  area: Floats,
  courses: Ints,
  columns: i32,
  rows: i32,
  cell: f32,
  rate: f32,
  largestArea: f32,
  gullying: f32,
  mantling: f32,
  slopeLimit: f32,
  collapse: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const y = splat(f32(row) / FLAW_CELLS);
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const soft = softness.four(i);
      const isDry = less(sub(surface.four(i), height.four(i)), splat(POND_DEPTH * cell));
      const yielding = only(isDry, erodibility.four(i));
      const flaw = linear(1, FLAW, valueNoise(scaled(counting(column), 1 / FLAW_CELLS), y, key));
      let cover = between(SEDIMENT_ERODIBILITY, 1, exposureUnder(sediment.four(i)));
      if (mantling > 0) {
        const slope = slopeAt(height, column, row, columns, rows, cell);
        // Streams cut through soil, so it spares them less than it does the slopes.
        cover = mul(cover, barenessOf(steepness.four(i), slope, 0.7 * mantling));
      }
      const weakness = mul(mul(yielding, cover), mul(linear(1, gullying, soft), square(flaw)));
      const counted = div(area.four(i), linear(1, 1 / largestArea, area.four(i)));
      area.setFourUpTo(i, end, scaled(mul(weakness, sqrt(counted)), rate));

      const limit = mul(
        between(LOWLAND_LIMIT, 1, ruggednessAt(steepness.four(i))),
        linear(slopeLimit, 0.3 * gullying * slopeLimit, soft),
      );
      const falling = mul(
        clamp(yielding),
        clamp(linear(collapse, -0.7 * gullying * collapse, soft), 0, 0.85),
      );
      courses.setFourUpTo(i, end, v128.or(wayDown(surface, i, columns), packRock(limit, falling)));
    }
  }
}

/** From the outlets upwards, so that each sample is cut towards ground that has already been cut. */
export function incise(
  height: Floats,
  order: ReadonlyInts,
  power: ReadonlyFloats,
  courses: ReadonlyInts,
  count: i32,
  columns: i32,
  cell: f32,
  baseLevel: f32,
): void {
  for (let rank = 0; rank < count; rank++) {
    checkpointAt(rank);
    const i = order[rank];
    const course = courses[i];
    const share = diagonalShareOf(course);
    const axis = height[i + axisStep(course, columns)];
    // Lanes are used for their minimum and maximum, which unlike those of single floats need no branch.
    const base = max(
      splat(baseLevel),
      splat(axis + share * (height[i + diagonalStep(course, columns)] - axis)),
    );
    const run = f32.sqrt(1 + share * share);
    const here = splat(height[i]);
    const drop = scaled(sub(here, base), run / (run + power[i]));
    const excess = max(splat(0), sub(drop, splat(slopeLimitOf(course) * run * cell)));
    height[i] = f32x4.extract_lane(min(here, add(base, sub(drop, scaled(excess, collapseOf(course))))), 0);
  }
}

/** Its bands are the rows inside the edge, counted from 0. `pace` scales the creep of soil and rock. */
export function creep(
  first: i32,
  last: i32,
  before: ReadonlyFloats,
  height: Floats,
  sediment: ReadonlyFloats,
  steepness: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  columns: i32,
  cell: f32,
  pace: f32,
): void {
  for (let row = first + 1; row <= last; row++) {
    const end = (row + 1) * columns - 1;
    for (let i = row * columns + 1; i < end; i += 4) {
      const north = i - columns;
      const south = i + columns;
      const sides = add(
        add(before.four(i - 1), before.four(i + 1)),
        add(before.four(north), before.four(south)),
      );
      const corners = add(
        add(before.four(north - 1), before.four(north + 1)),
        add(before.four(south - 1), before.four(south + 1)),
      );
      // Weights of 4 to 1 spread height equally fast in all directions.
      const mean = scaled(add(scaled(sides, 4), corners), 1.0 / 20);
      const bare = between(pace * SOIL_CREEP, pace * ROCK_CREEP, ruggednessAt(steepness.four(i)));
      const crumbling = clamp(scaled(sub(before.four(i), mean), (pace * CREST_CREEP) / cell), 0, 0.5);
      const share = mix(
        splat(SEDIMENT_CREEP),
        clamp(mul(add(bare, crumbling), erodibility.four(i))),
        exposureUnder(sediment.four(i)),
      );
      height.setFourUpTo(i, end, mix(before.four(i), mean, share));
    }
  }
}
