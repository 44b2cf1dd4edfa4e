// Turns a landscape's fields into the maps that colour it, in the viewport and in every export.
import { valueNoise } from '../math/noise';
import { clamp, mix, smoothstep } from '../math/scalar';
import { sampleCount, xOf, yOf } from './grid';
import type { Landscape } from './landscape';
import { PALETTE } from './palette';
import type { Ground } from './sampling';

/** Four bytes a sample in each map. */
export interface GroundLook {
  /** The ground without snow or canopy, in sRGB, and then how much of the sky it sees. */
  readonly colour: Uint8Array;
  /** Shares of rock, snow, canopy and conifer. Snow and canopy are laid on later, with finer edges. */
  readonly cover: Uint8Array;
}

const STRATUM_METRES = 70;
const PATCH_METRES = 330;
/** Distances, as shares of the world's side, at which the horizon is looked for. */
const HORIZON_REACHES = [1 / 1000, 1 / 160, 1 / 36];

/** The share of the sky left by the ground around a sample, from the steepest rise along each axis. */
function openness({ grid, height }: Ground, column: number, row: number, reaches: readonly number[]): number {
  const { columns, rows, cell } = grid;
  const i = row * columns + column;
  let west = 0;
  let east = 0;
  let north = 0;
  let south = 0;
  for (const reach of reaches) {
    const perRun = 1 / (reach * cell);
    west = Math.max(west, (height[i - Math.min(reach, column)] - height[i]) * perRun);
    east = Math.max(east, (height[i + Math.min(reach, columns - 1 - column)] - height[i]) * perRun);
    north = Math.max(north, (height[i - Math.min(reach, row) * columns] - height[i]) * perRun);
    south = Math.max(south, (height[i + Math.min(reach, rows - 1 - row) * columns] - height[i]) * perRun);
  }
  return (skyAbove(west) + skyAbove(east) + skyAbove(north) + skyAbove(south)) / 4;
}

/** Cosine-weighted sky above a horizon of some slope. */
const skyAbove = (slope: number): number => 1 / (1 + slope * slope);

/** `afterRow` lets a long job be interrupted. */
export function groundLook({ grid, size, parts }: Landscape, afterRow?: () => void): GroundLook {
  const colour = new Uint8Array(4 * sampleCount(grid));
  const cover = new Uint8Array(4 * sampleCount(grid));
  const none = new Float32Array(sampleCount(grid));
  const { height, moisture, rock = none, soil = none, grass = none, sand = none, snow = none } = parts;
  const { canopy = none, conifer = none } = parts;
  const { clay, darkRock, paleRock, dryGrass, lushGrass } = PALETTE;
  const ground = { grid, height };
  const reaches = HORIZON_REACHES.map((share) =>
    Math.max(1, Math.round((share * Math.max(...size)) / grid.cell)),
  );

  for (let row = 0, i = 0; row < grid.rows; row++) {
    afterRow?.();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column);
      const wetness = moisture ? moisture[i] : 0.45;
      const patch = valueNoise(x / PATCH_METRES, y / PATCH_METRES, 1);
      // Rock shows wherever snow has slid or melted, so it is what lies under the snow.
      const stone = rock[i] + snow[i];
      const bed =
        stone > 0 ? valueNoise((x + y) / 4000, (height[i] + 0.12 * x) / STRATUM_METRES + 0.4 * patch, 2) : 0;
      const paleness = clamp(0.5 + 0.3 * bed + 0.2 * patch);
      const lushness = smoothstep(0.1, 0.7, wetness + 0.14 * patch);
      const dampening = mix(1.06, 0.8, smoothstep(0.4, 1, wetness));
      const bare = clamp(1 - stone - soil[i] - grass[i] - sand[i]);
      for (let channel = 0; channel < 3; channel++) {
        const loose = soil[i] * PALETTE.soil[channel] + sand[i] * PALETTE.sand[channel];
        colour[4 * i + channel] =
          0.5 +
          bare * clay[channel] +
          loose * dampening +
          stone * mix(darkRock[channel], paleRock[channel], paleness) +
          grass[i] * mix(dryGrass[channel], lushGrass[channel], lushness);
      }
      colour[4 * i + 3] = 0.5 + 255 * openness(ground, column, row, reaches);
      cover[4 * i] = 0.5 + 255 * clamp(stone);
      cover[4 * i + 1] = 0.5 + 255 * clamp(snow[i]);
      cover[4 * i + 2] = 0.5 + 255 * clamp(canopy[i]);
      cover[4 * i + 3] = 0.5 + 255 * clamp(conifer[i]);
    }
  }
  return { colour, cover };
}
