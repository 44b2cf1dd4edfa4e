// Cuts slopes into treads and risers. At each place the new height rises with the old, and never leaves its step.
// Noise moves each riser within its step, so edges wander while treads stay level.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { signedRandom } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { fractalNoise } from '../fractalNoise';

export interface Terraces {
  readonly step: number;
  readonly sharpness: number;
  readonly irregularity: number;
}

/** How far a tread may stray from its even place, in steps. Under a half, so that treads keep their order. */
const UNEVENNESS = 0.4;
/** The share of a step that the sharpest riser takes. */
const NARROWEST_RISER = 0.06;
/** The widest and narrowest wanderings of an edge, in steps. */
const WANDER = { widest: 10, narrowest: 0.6, gain: 1.6 };

export function terrace(grid: Grid, height: Field, terraces: Terraces, key: number): Field {
  const { step, sharpness, irregularity } = terraces;
  const sizes = { featureSize: WANDER.widest * step, smallestFeature: WANDER.narrowest * step };
  const field = fractalNoise(grid, { style: 'fbm', ...sizes, roughness: 0.45, warp: 0 }, key);
  const riser = mix(1, NARROWEST_RISER, sharpness);
  const firmness = 1 - (1 - sharpness) ** 2;
  // The tread at zero stays there, so that a plain or a shore is not moved.
  const treadAt = (index: number): number =>
    index && index + UNEVENNESS * irregularity * signedRandom(index, 0, key);
  for (let i = 0; i < field.length; i++) {
    checkpointAt(i);
    const steps = height[i] / step;
    const nearest = Math.round(steps);
    const index = steps < treadAt(nearest) ? nearest - 1 : nearest;
    const below = treadAt(index);
    const above = treadAt(index + 1);
    const share = (steps - below) / (above - below);
    const foot = (1 - riser) * clamp(0.5 + WANDER.gain * irregularity * (field[i] - 0.5));
    field[i] = step * mix(below, above, mix(share, smoothstep(foot, foot + riser, share), firmness));
  }
  return field;
}
