// How main/solvers/streamPower carries a range between grids and finishes it, as plain loops.
import type { Field, Grid } from '../../shared/landscape/grid';
import { sampleAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { signedRandom } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import { isOnEdge } from '../support/terrain';
import { gradients } from './fields';
import { mapSamples, neighboursOf } from './samples';

type Stretch = Record<'ratio' | 'warp' | 'key', number>;

export const resampled = (grid: Grid, from: Grid, coarse: Field, { ratio, warp, key }: Stretch) =>
  mapSamples(grid, (_, column, row) =>
    sampleAt(
      from,
      coarse,
      ratio * column + warp * valueNoise(column / 5, row / 5, key),
      ratio * row + warp * valueNoise(row / 5, column / 5, key + 1),
    ),
  );

export function roughened(grid: Grid, rise: Field, cells: number, key: number) {
  const slopes = gradients(grid, rise).map((gradient) => Math.hypot(...gradient));
  return mapSamples(
    grid,
    (i, column, row) => rise[i] + cells * grid.cell * slopes[i] * signedRandom(column, row, key),
  );
}

type Rock = Record<'full' | 'steepest' | 'cyclesPerCell' | 'key', number>;

export function rock(grid: Grid, uplift: Field, { full, steepest, cyclesPerCell, key }: Rock) {
  const octaves = Math.ceil(Math.log(0.3 / cyclesPerCell) / Math.log(2.6));
  return mapSamples(grid, (i, column, row) => {
    const noise = (cycles: number, ownKey: number) => valueNoise(column * cycles, row * cycles, ownKey);
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++)
      sum += 0.85 ** octave * noise(cyclesPerCell * 2.6 ** octave, key + octave);
    const hardness = clamp((1 + sum) / 2);
    return {
      limit: Math.min(steepest, full * Math.sqrt(Math.max(0, uplift[i]))) * mix(0.5, 1, hardness),
      gullying: clamp(0.3 * (1 + noise(cyclesPerCell, key - 1)) + hardness / 2),
    };
  });
}

export function capped(steady: Field, uplift: Field, lifted: number, knee: number) {
  return Array.from(steady, (rise, i) => {
    const plateau = lifted * (1 - (1 - clamp(uplift[i])) ** 4);
    const [excess, room] = [rise - knee * plateau, (1 - knee) * plateau];
    return excess <= 0 ? Math.max(0, rise) : knee * plateau + (room * excess) / (room + excess);
  });
}

/** Lowers every inner sample that is too far above a neighbour, until none is. */
export function trimmed(grid: Grid, start: Field, step: number) {
  const rise = Array.from(start);
  for (let isLowering = true; isLowering;) {
    isLowering = false;
    for (const i of rise.keys()) {
      if (isOnEdge(grid, i)) continue;
      for (const { sample, east, south } of neighboursOf(grid, i)) {
        const highest = rise[sample] + step * Math.hypot(east, south);
        isLowering ||= highest < rise[i];
        rise[i] = Math.min(rise[i], highest);
      }
    }
  }
  return rise;
}
