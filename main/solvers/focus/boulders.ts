// Strews boulders: thickly on scree, in drifts on other slopes, and hardly at all on cliffs or level ground.
// Each is a dome that some planes have cut into faces, half buried.
import { boundsOfGrid } from '../../../shared/landscape/focusWindow';
import { boundsAround, rectWithin, xOf, yOf, type Field } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { keyOf, random, randomSequence, hash } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import type { FineRung } from './rung';

/** The largest radius of each class, in metres. Each is four times as common as the one before. */
const RADII = [4, 2, 1, 0.5];
/** Anything smaller than this many cells in radius would be a spike. */
const LEAST_RADIUS_CELLS = 2;
/** Each class has one chance in every square of this many radii. */
const SPACING = 3;
const CHANCE = { onTalus: 0.4, inDrifts: 0.16, anywhere: 0.004 };
const DRIFT_METRES = 37;
const FACES = 6;

interface Boulder {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly key: number;
}

function chanceAt({ grid, slope, talus, vigour }: FineRung, x: number, y: number, key: number): number {
  const steepness = valueAt(grid, slope, x, y);
  const drift = smoothstep(0.1, 0.7, valueNoise(x / DRIFT_METRES, y / DRIFT_METRES, key));
  const supply =
    CHANCE.anywhere +
    CHANCE.inDrifts * drift * smoothstep(0.1, 0.5, steepness) +
    CHANCE.onTalus * valueAt(grid, talus, x, y) * mix(0.4, 1, drift);
  return supply * smoothstep(1.1, 0.75, steepness) * valueAt(grid, vigour, x, y);
}

function raise({ grid }: FineRung, { x, y, radius, key }: Boulder, rise: Field): void {
  const draw = randomSequence(key);
  const tallness = mix(0.45, 0.85, draw()) * radius;
  const faces = Array.from({ length: FACES }, (_, face) => {
    const bearing = (2 * Math.PI * (face + draw())) / FACES;
    const reach = mix(0.6, 1, draw()) * radius;
    return {
      east: Math.cos(bearing) / reach,
      north: Math.sin(bearing) / reach,
      steepness: mix(1.3, 3, draw()),
    };
  });
  const { left, right, top, bottom } = rectWithin(grid, boundsAround(x, y, radius));
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const [east, north] = [xOf(grid, column) - x, yOf(grid, row) - y];
      let share = Math.min(1, 2 * (1 - (east * east + north * north) / radius ** 2));
      for (const face of faces)
        share = Math.min(share, face.steepness * (1 - face.east * east - face.north * north));
      const i = row * grid.columns + column;
      rise[i] = Math.max(rise[i], tallness * share);
    }
  }
}

/** Gives the share of each sample that they cover. `key` is the same on every rung, so they keep their places. */
export function strewBoulders(rung: FineRung, key: number): Field {
  const { grid, height } = rung;
  const { west, east, south, north } = boundsOfGrid(grid);
  const rise = new Float32Array(height.length);
  for (const [rank, largest] of RADII.entries()) {
    if (largest < LEAST_RADIUS_CELLS * grid.cell) break;
    const [spacing, own] = [SPACING * largest, keyOf(key, `class ${rank}`)];
    const rarity = rank === 0 ? 0.25 : rank === 1 ? 0.6 : 1;
    for (let down = Math.floor(south / spacing); down * spacing < north; down++) {
      checkpoint();
      for (let across = Math.floor(west / spacing); across * spacing < east; across++) {
        const x = (across + random(across, down, own)) * spacing;
        const y = (down + random(across, down, own + 1)) * spacing;
        if (random(across, down, own + 2) >= rarity * chanceAt(rung, x, y, key)) continue;
        const radius = largest * mix(0.55, 1, random(across, down, own + 3) ** 2);
        raise(rung, { x, y, radius, key: hash(across, down, own + 4) }, rise);
      }
    }
  }
  for (let i = 0; i < rise.length; i++) {
    height[i] += rise[i];
    rise[i] = clamp(rise[i] / (0.3 * grid.cell));
  }
  return rise;
}
