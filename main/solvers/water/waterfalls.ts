// White water, from the slope of a river's surface. A waterfall is an unbroken run steeper than 40° whose drop is
// worth the name. A height field cannot overhang, so no fall is sheerer than its cells allow.
import type { Waterfall } from '../../../shared/landscape/landscape';
import { slopeOf, smoothstep } from '../../../shared/math/scalar';
import { distanceBetween, type Station } from './course';

export const FALL_SLOPE = slopeOf(40);
/** The least drop, in metres and in widths. */
const LEAST_DROP = 1;
const LEAST_DROP_WIDTHS = 0.5;
/** The slope at which rapids begin, and how white they are just short of a fall. */
const RAPIDS_SLOPE = 0.04;
const RAPIDS_FOAM = 0.55;
/** Foam fades by a factor of e over this many widths. */
const FOAM_WIDTHS = 1.5;

/** The falls of a river, and the share of its surface that is white at each station. */
export function whiteWater(stations: readonly Station[]): { falls: Waterfall[]; foam: Float32Array } {
  const falls: Waterfall[] = [];
  const foam = new Float32Array(stations.length);
  let lip = 0;
  const endRunAt = (foot: number): void => {
    const { x, y, surface, width, discharge } = stations[lip];
    const drop = surface - stations[foot].surface;
    if (drop < Math.max(LEAST_DROP, LEAST_DROP_WIDTHS * width)) return;
    falls.push({ x, y, z: surface, drop, width, discharge });
    foam.fill(1, lip, foot + 1);
  };
  for (let index = 1; index < stations.length; index++) {
    const length = distanceBetween(stations[index - 1], stations[index]) || 1;
    const slope = (stations[index - 1].surface - stations[index].surface) / length;
    if (slope < FALL_SLOPE) {
      endRunAt(index - 1);
      lip = index;
    }
    const carried = foam[index - 1] * Math.exp(-length / (FOAM_WIDTHS * stations[index].width));
    foam[index] = Math.max(carried, RAPIDS_FOAM * Math.sqrt(smoothstep(RAPIDS_SLOPE, FALL_SLOPE, slope)));
  }
  endRunAt(stations.length - 1);
  return { falls, foam };
}
