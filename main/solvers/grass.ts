// Where long grass grows, and how it varies: taller and greener on damp ground, with drifts of straw and of flowers.
import { gapToPlot } from '../../shared/buildings/settlement';
import { boundsOfGrid } from '../../shared/landscape/focusWindow';
import {
  boundsAround,
  rectWithin,
  sampleCount,
  xOf,
  yOf,
  type Bounds,
  type Field,
} from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { valueNoise } from '../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { STRAW, TALLEST_GRASS } from '../../shared/motion/sward';
import { checkpoint } from './checkpoint';
import { boundsOfReach, gapTo, reachesOfRivers, reachesOfRoads } from './fields/reaches';
import { slopesOf } from './fields/relief';

const ORDINARY_MOISTURE = 0.45;
/** Without a Surface layer, it gives out between these slopes. */
const STEEPEST = [0.6, 0.9] as const;
/** The shares of canopy between which it is shaded out. */
const SHADE = [0.25, 0.85] as const;
/** Wavelengths, in metres. */
const DRIFTS = { height: 17, straw: 41, flowers: 23 };
/** The map is interpolated, so grass has to end this many cells short of a bank or a verge. */
const CLEARANCE_CELLS = 0.7;

export interface GrassSettings {
  readonly key: number;
  readonly height: number;
  readonly density: number;
  readonly dryness: number;
  readonly flowers: number;
  readonly colour: readonly number[];
}

export function wildGrass({ grid, parts: { height, grass, canopy } }: Landscape, amount: number): Field {
  const turf = grass
    ? grass.map((share) => smoothstep(0.15, 0.6, share))
    : slopesOf(grid, height).map((slope) => 1 - smoothstep(...STEEPEST, slope));
  for (let i = 0; i < turf.length; i++)
    turf[i] *= amount * (canopy ? 1 - smoothstep(...SHADE, canopy[i]) : 1);
  return turf;
}

/** Even what is painted keeps out of water and snow, and off roads and lots. */
export function keepOffWays({ grid, parts }: Landscape, share: Field): void {
  const { water, snow, waters, roads, settlements = [] } = parts;
  for (let i = 0; i < share.length; i++) share[i] *= water?.[i] ? 0 : 1 - (snow?.[i] ?? 0);
  const [area, margin] = [boundsOfGrid(grid), CLEARANCE_CELLS * grid.cell];
  const clear = (bounds: Bounds, gapAt: (x: number, y: number) => number): void => {
    const { left, right, top, bottom } = rectWithin(grid, bounds);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        if (gapAt(xOf(grid, column), yOf(grid, row)) < margin) share[row * grid.columns + column] = 0;
    }
  };
  for (const reach of [
    ...reachesOfRivers(waters?.rivers ?? [], area, margin),
    ...reachesOfRoads(roads ?? [], area, margin),
  ])
    clear(boundsOfReach(reach, margin), (x, y) => gapTo(reach, x, y));
  for (const { lot } of settlements.flatMap(({ buildings }) => buildings))
    clear(boundsAround(lot.x, lot.y, lot.width + lot.depth + margin), (x, y) => gapToPlot(lot, x, y));
}

/** The texels of a `Sward`, in which this grass takes the place of any below as far as it grows. */
export function sow(
  { grid, parts }: Landscape,
  share: Field,
  weight: Field | null,
  settings: GrassSettings,
): Uint8Array {
  const { key, colour } = settings;
  const second = 4 * sampleCount(grid);
  const texels = new Uint8Array(new SharedArrayBuffer(2 * second));
  if (parts.sward) texels.set(parts.sward.texels);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column);
      const at = 4 * i;
      const own = share[i] * (weight ? weight[i] : 1);
      const under = (texels[at + 3] / 255) * (1 - own);
      const damp = (parts.moisture ? parts.moisture[i] : ORDINARY_MOISTURE) - ORDINARY_MOISTURE;
      const parched = 0.75 * valueNoise(x / DRIFTS.straw, y / DRIFTS.straw, key) - 2 * damp;
      const dryness = clamp(settings.dryness * (1 + (1 - settings.dryness) * 1.4 * parched));
      const vigour = 0.86 + 0.14 * valueNoise(x / DRIFTS.height, y / DRIFTS.height, key + 1) + 0.2 * damp;
      const drift = 0.5 + 0.5 * valueNoise(x / DRIFTS.flowers, y / DRIFTS.flowers, key + 2);
      const taken = under > 0 ? own / (own + under) : 1;
      const height = clamp((settings.height * vigour * mix(0.55, 1, share[i])) / TALLEST_GRASS);
      for (let channel = 0; channel < 3; channel++)
        texels[at + channel] =
          0.5 + mix(texels[at + channel], mix(colour[channel], STRAW[channel], dryness), taken);
      texels[at + 3] = 0.5 + 255 * (own * settings.density + under);
      texels[second + at] = 0.5 + mix(texels[second + at], 255 * height, taken);
      texels[second + at + 1] =
        0.5 + mix(texels[second + at + 1], 255 * clamp(3 * settings.flowers * drift * drift), taken);
      texels[second + at + 2] = 0.5 + mix(texels[second + at + 2], 255 * dryness, taken);
      texels[second + at + 3] = 255;
    }
  }
  return texels;
}
