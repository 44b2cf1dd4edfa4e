// Fire as percolation: it tries each link to a neighbour once, with a chance set by fuel, wind and slope.
import type { Grid } from '../../../shared/landscape/grid';
import { valueNoise } from '../../../shared/math/noise';
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, smoothstep } from '../../../shared/math/scalar';
import type { Columns } from './column';

/** East, south, west and north, in columns and rows. */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
/** Fuel, as plants plus litter, between which a fire goes from dying to running. */
const FUELS = [0.05, 0.45] as const;
const WET_DAMPING = 0.35;
const UPSLOPE_GAIN = 0.35;
/** The fire weather ends as a fire nears its reach, which the wind stretches and noise frays. */
const WIND_DRIFT = 0.55;
const RAGGEDNESS = 0.55;
/** Years after which a fire no longer shows. Where it burnt lightly, it looks older. */
export const HEALING_YEARS = 35;
/** It burns harder and more lightly in about this many patches along its reach. */
const PATCHES = 5;
/** Where it burns hardest: shares of the plants that survive, and of the humus that burns. */
const SURVIVING = 0.03;
const HUMUS_BURNT = 0.3;

/** Every sample that is reached from one, where each link between four neighbours opens with some chance. */
export function percolate(
  { columns, rows }: Grid,
  start: number,
  chanceOf: (from: number, to: number) => number,
  key: number,
): Set<number> {
  const reached = new Set([start]);
  for (const from of reached) {
    for (const [east, south] of STEPS) {
      const [column, row] = [(from % columns) + east, Math.floor(from / columns) + south];
      const to = row * columns + column;
      if (column < 0 || column >= columns || row < 0 || row >= rows || reached.has(to)) continue;
      if (random(from, to, key) < chanceOf(from, to)) reached.add(to);
    }
  }
  return reached;
}

export const fuelAt = (land: Columns, i: number): number =>
  smoothstep(FUELS[0], FUELS[1], land.plants(i) + 0.5 * land.litter[i]) *
  (1 - WET_DAMPING * smoothstep(0.6, 1.5, land.moisture[i]));

export interface Blaze {
  readonly start: number;
  readonly year: number;
  /** In metres. */
  readonly reach: number;
  /** Where the wind blows to, in columns and rows. Its length, up to 1, is its strength. */
  readonly wind: readonly [east: number, south: number];
  readonly key: number;
}

export function burn(land: Columns, { start, year, reach, wind, key }: Blaze): void {
  const { grid, surface, weight } = land;
  const { columns, cell } = grid;
  const chanceOf = (from: number, to: number): number => {
    const east = (((to % columns) - (start % columns)) * cell) / reach;
    const south = ((Math.floor(to / columns) - Math.floor(start / columns)) * cell) / reach;
    const fraying = valueNoise(1.6 * east, 1.6 * south, key) + 0.5 * valueNoise(4 * south, 4 * east, key + 1);
    const out =
      Math.hypot(east - WIND_DRIFT * wind[0], south - WIND_DRIFT * wind[1]) *
      (1 + RAGGEDNESS * fraying * clamp(Math.hypot(east, south)));
    const uphill = 1 + UPSLOPE_GAIN * clamp((surface[to] - surface[from]) / cell, -1, 1);
    return weight[to] * fuelAt(land, to) * uphill * (1 - smoothstep(0.8, 1.2, out));
  };
  if (weight[start] === 0) return;
  for (const i of percolate(grid, start, chanceOf, key)) {
    const patchiness = valueNoise(
      (PATCHES * (i % columns) * cell) / reach,
      (PATCHES * Math.floor(i / columns) * cell) / reach,
      key + 2,
    );
    const severity = smoothstep(-0.85, -0.1, patchiness + 0.5 * signedRandom(i, 0, key));
    land.litter[i] = 0;
    land.damage(i, severity * (1 - SURVIVING));
    // Dead trunks are poor fuel, and rot slowly.
    land.litter[i] *= 0.2;
    if (!land.isEdge(i)) land.take(land.humus, i, severity * HUMUS_BURNT * land.humus[i]);
    land.burntYear[i] = Math.max(land.burntYear[i], year - (1 - severity) * HEALING_YEARS);
  }
}
