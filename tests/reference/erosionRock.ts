// Plain versions of the passes that roughen the land, carry it to a finer rung, and step it into beds.
import type { Field, Grid } from '../../shared/landscape/grid';
import { valueNoise } from '../../shared/math/noise';
import { signedRandom } from '../../shared/math/random';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { gradients } from './fields';

type Fields<Name extends string> = Grid & Readonly<Record<Name, Field>>;
type Numbers<Name extends string> = Readonly<Record<Name, number>>;

export const bySample = ({ columns, rows }: Grid, valueOf: (x: number, y: number, i: number) => number) =>
  Float32Array.from({ length: columns * rows }, (_, i) => valueOf(i % columns, Math.floor(i / columns), i));

const slopesOf = (grid: Grid, height: Field) => gradients(grid, height).map((rises) => Math.hypot(...rises));
const noise = (x: number, y: number, cells: number, key: number) => valueNoise(x / cells, y / cells, key);
/** Four metres of sediment hide the rock. */
const exposure = (sediment: number) => clamp(1 - sediment / 4);

export const swells = (grid: Grid, cells: number, key: number) =>
  bySample(grid, (x, y) => noise(x, y, cells, key));

/** Bumps in proportion to the fall across a cell, damped by hard rock, sediment and soil. */
export function bumps(
  land: Fields<'before' | 'sediment' | 'steepness' | 'softness' | 'erodibility'>,
  { jitter, swell, gullying, mantling, key }: Numbers<'jitter' | 'swell' | 'gullying' | 'mantling' | 'key'>,
) {
  const slopes = slopesOf(land, land.before);
  return bySample(land, (x, y, i) => {
    const narrow = noise(x, y, 2.5, key) + 0.4 * signedRandom(x, y, key + 1);
    const ruggedness = clamp((land.steepness[i] - 0.1) / 0.27);
    const soil = 1 - mix(0.4, 1, ruggedness) * smoothstep(0.25, 0.8, slopes[i]);
    const cover = mix(0.16, 1, exposure(land.sediment[i])) * (1 - mantling * soil);
    const rock = (1 + gullying * land.softness[i]) * clamp(land.erodibility[i]);
    const fall = land.cell * Math.min(0.7, slopes[i]);
    return (jitter * narrow + swell * noise(x, y, 7, key + 2)) * fall * rock * cover;
  });
}

/** Knobs, and ledges that follow the contours, on bare slopes from 0.75 up. They are in cells. */
export function crags(land: Fields<'before' | 'sediment' | 'erodibility'>, key: number) {
  const slopes = slopesOf(land, land.before);
  return bySample(land, (x, y, i) => {
    const ledge = valueNoise((x + y) / 16, 0.4 * (land.before[i] / land.cell + 0.2 * x), key + 1);
    const cliff = clamp((slopes[i] - 0.75) / 0.5) * exposure(land.sediment[i]) * clamp(land.erodibility[i]);
    return cliff * (noise(x, y, 1.7, key) + 1.2 * ledge);
  });
}

/** A field read from places that noise has moved, as a sum of tents. Nothing moves at the edge. */
export function warped(land: Fields<'stiffness' | 'erodibility'>, field: Field, reach: number, key: number) {
  const { columns, rows } = land;
  return bySample(land, (x, y, i) => {
    const inland = clamp(Math.min(x, y, columns - 1 - x, rows - 1 - y) / 6);
    const push = reach * inland * clamp(1 - land.stiffness[i] / 5, 0.14, 1) * clamp(land.erodibility[i]);
    const [u, v] = [x + push * noise(x, y, 5, key), y + push * noise(x, y, 5, key + 1)];
    let sum = 0;
    for (const row of new Set([Math.floor(v), Math.ceil(v)]))
      for (const column of new Set([Math.floor(u), Math.ceil(u)]))
        sum += field[row * columns + column] * (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
    return sum;
  });
}

/** The sketch's new detail, shrunk towards zero by what is buried or worn away. */
export const survivingDetail = (land: Fields<'sketch' | 'known' | 'sediment' | 'height'>) =>
  land.sketch.map((drawn, i) => {
    const detail = drawn - land.known[i];
    const lost = land.sediment[i] + 0.04 * Math.abs(land.height[i] - land.known[i]);
    return Math.sign(detail) * Math.max(0, Math.abs(detail) - Math.min(lost, 0.4 * land.cell));
  });

/** The ground moved by a profile of beds, and planed above the caprock. The profiles are functions of height. */
export function bedded(
  land: Fields<'height' | 'outcrop' | 'softness'>,
  beds: Numbers<'offset' | 'dipEast' | 'dipSouth' | 'fold' | 'caprock' | 'strength'>,
  shiftAt: (level: number) => number,
  hardnessAt: (level: number) => number,
) {
  const slopes = slopesOf(land, land.height);
  const levels = bySample(land, (x, y, i) => {
    const dip = land.cell * (beds.dipEast * x + beds.dipSouth * y);
    return land.height[i] + beds.offset + dip + beds.fold * land.softness[i];
  });
  const stepped = levels.map((level, i) => {
    const bed = Math.min(level, beds.caprock);
    const spread = Math.max(0, 0.3 * land.cell * slopes[i] - (level - bed));
    const shift = (shiftAt(bed - spread) + shiftAt(bed + spread)) / 2;
    return land.height[i] - 0.965 * (level - bed) + beds.strength * land.outcrop[i] * shift;
  });
  return { stepped, hardness: levels.map((level) => hardnessAt(Math.min(level, beds.caprock))) };
}
