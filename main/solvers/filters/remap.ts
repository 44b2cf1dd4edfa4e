import type { Field } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';

/** Passes heights through a curve. Ground beyond its range keeps its shape, and moves with the nearer end. */
export function remapHeights(
  height: Field,
  range: { low: number; high: number },
  curveAt: (share: number) => number,
): Field {
  const low = Math.min(range.low, range.high);
  const span = Math.abs(range.high - range.low);
  if (span === 0) return height;
  const remapped = new Float32Array(height.length);
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    const share = clamp((height[i] - low) / span);
    remapped[i] = height[i] + span * (curveAt(share) - share);
  }
  return remapped;
}
