// Makes ground of a figure. Its height falls with the distance from it, at a slope that is bounded, so that
// filaments thinner than any cell still stand as ridges and do not alias.
import { pointwise, type Sampler } from './places';

/** From a place to a figure that is about one unit wide. It is zero within the figure. */
export type Distance = (u: number, v: number) => number;

/** How much steeper than a parabola the slopes are at their top. */
const CONCAVITY = 3;

export function slopesAround(distanceAt: Distance, shape: { slopeWidth: number; taper: number }): Sampler {
  const { slopeWidth, taper } = shape;
  return pointwise((u, v) => {
    const out = distanceAt(u, v) / slopeWidth;
    if (out >= 1) return 0;
    const middle = 1 / (1 + 6 * (u * u + v * v)) ** 2;
    return ((1 - taper * (1 - middle)) * (1 - out) ** 2) / (1 + CONCAVITY * out);
  });
}
