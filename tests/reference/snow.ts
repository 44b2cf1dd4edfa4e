// The drifting and melting of main/solvers/snow as plain loops.
import type { Drift } from '../../main/solvers/snow/drift';
import type { Field, Grid } from '../../shared/landscape/grid';
import { valueNoise } from '../../shared/math/noise';
import { clamp } from '../../shared/math/scalar';
import { gradients } from './fields';
import { sweep } from './sweep';

export function drifted(
  grid: Grid,
  height: Field,
  hollowness: Field,
  depth: Field,
  { from, scour, reach }: Drift,
) {
  const rises = gradients(grid, height);
  const lying = Array.from(depth);
  sweep(grid, from, (i, arriving, step) => {
    const facing = rises[i][1] * from[1] - rises[i][0] * from[0];
    const exposure = clamp(1.1 * facing - 2.5 * hollowness[i], -1, 1);
    const calm = 2 ** (-2.5 * (1 + exposure));
    const flying = (arriving ?? 0) * 2 ** ((-calm * step) / reach);
    const handed = (flying > 1e-5 ? flying : 0) + depth[i] * scour * Math.max(0, exposure);
    lying[i] += (arriving ?? 0) - handed;
    return handed;
  });
  return lying;
}

type Thaw = Record<'warmth' | 'sun' | 'hollowness' | 'depth', Field> &
  Record<'columns' | 'lastsBelow' | 'fullFall' | 'patchDegrees' | 'patchCells' | 'key', number>;

/** It finds the noise at every sample, which the kernel does only where that can matter. */
export function melted({ warmth, sun, hollowness, depth, columns, patchCells, key, ...rules }: Thaw) {
  return Array.from(depth, (lying, i) => {
    const [x, y] = [(i % columns) / patchCells, Math.floor(i / columns) / patchCells];
    const patch = 0.8 * valueNoise(x, y, key) + 0.5 * valueNoise(2.7 * y, 2.7 * x, key + 1);
    const shelter = hollowness[i] / (Math.abs(hollowness[i]) + 0.03);
    const degrees = warmth[i] + rules.patchDegrees * patch - (rules.lastsBelow - 4 + 2 * shelter);
    return clamp(degrees * 0.18 * rules.fullFall * (0.2 + 0.8 * sun[i]), 0, lying);
  });
}
