// What the ground is like from place to place. Uniform rock under uniform rain erodes to a uniform crinkle; these
// variations give planar faces beside gullied ones. They are smooth, so they are mapped once, on a coarse rung.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { addNoise } from '../../kernels/built/erosionRock';
import { blur, blurInPlace } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import type { ErosionSettings } from './settings';

export interface Geology {
  /** As in `Land`. */
  readonly steepness: Field;
  readonly softness: Field;
  /** The rain, as a multiple of the usual, or null where it falls evenly. */
  readonly wetness: Field | null;
}

/** The sizes of patches of rock, in metres. */
const PROVINCE_SIZE = 2200;
const OUTCROP_SIZE = 700;
const STEEPNESS_REACH = 500;
/** Rain answers to slopes as broad as this many metres, and fully to those as steep as this. */
const WEATHER_REACH = 700;
const WINDWARD_SLOPE = 0.2;
/** Wholly one-sided rain is these multiples of the usual in the lee and to windward. */
const DRIEST = 0.18;
const WETTEST = 1.6;

function wetnessOf(grid: Grid, sketch: Field, { east, south }: ErosionSettings['rain']): Field | null {
  const bias = Math.hypot(east, south);
  if (bias === 0) return null;
  const { columns, rows, cell } = grid;
  const broad = blur(grid, sketch, WEATHER_REACH);
  const at = (column: number, row: number): number =>
    broad[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)];
  return broad.map((_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const fall =
      east * (at(column - 1, row) - at(column + 1, row)) +
      south * (at(column, row - 1) - at(column, row + 1));
    const facing = clamp(fall / (2 * cell * bias * WINDWARD_SLOPE), -1, 1);
    return (facing > 0 ? WETTEST : DRIEST) ** (bias * Math.abs(facing));
  });
}

export function surveyGeology(
  grid: Grid,
  sketch: Field,
  rain: ErosionSettings['rain'],
  key: number,
): Geology {
  const { columns, rows, cell } = grid;
  const field = new Float32Array(sketch.length);
  addNoise(rows, { field, columns, cells: PROVINCE_SIZE / cell, size: 0.7, key });
  addNoise(rows, { field, columns, cells: OUTCROP_SIZE / cell, size: 0.45, key: key + 1 });
  return {
    steepness: blurInPlace(grid, slopesOf(grid, sketch), STEEPNESS_REACH),
    softness: field,
    wetness: wetnessOf(grid, sketch, rain),
  };
}
