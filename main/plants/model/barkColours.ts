// One bark picture serves a whole plant. It is as light as the lightest bark, and vertex colours darken it to the rest.
import { toLinear } from '../../../shared/landscape/picture';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { Bark } from '../../../shared/species/look';

const MOSS = toLinear([72, 90, 38]);
const DARKEST = 1e-3;
/** How high moss climbs a trunk, in the trunk's radii, when there is least and most of it. */
const MOSS_REACH = [1, 9] as const;
/** How much broad stains darken the bark, which hides that its picture repeats. */
const STAINS = 0.22;

/** The linear colour of unmarked bark in the picture. */
export function plainColourOf({ foot, upper, moss }: Bark): number[] {
  const [low, high] = [toLinear(foot), toLinear(upper)];
  return MOSS.map((green, i) => Math.max(low[i], high[i], green * Math.min(1, 2 * moss), DARKEST));
}

/** Gives the vertex colour of a point on a stem of some radius, on a plant of height 1. */
export function barkTintOf(
  bark: Bark,
  trunkRadius: number,
): (point: Vec3, normal: Vec3, radius: number) => Vec3 {
  const [foot, upper, plain] = [toLinear(bark.foot), toLinear(bark.upper), plainColourOf(bark)];
  const mossReach = trunkRadius * mix(...MOSS_REACH, bark.moss);
  const changeTo = Math.max(bark.changeTo, bark.changeFrom + 1e-3);
  return ([x, y, z], normal, radius) => {
    const patch = valueNoise((x + 0.3 * z) / trunkRadius, (y + 0.2 * z) / trunkRadius, 1);
    const rise = smoothstep(bark.changeFrom, changeTo, z * (1 + 0.3 * patch));
    const onFoot = smoothstep(mossReach, 0, z) * (0.8 + 0.3 * normal[1]);
    const onLimb = clamp(normal[2]) * smoothstep(0.1, 0.4, radius / trunkRadius);
    const mossy = clamp(2.2 * bark.moss * Math.max(onFoot, onLimb) * (0.8 + 0.6 * patch));
    const stain = 1 - STAINS * clamp(-patch);
    const channel = (i: number): number =>
      clamp((stain * mix(mix(foot[i], upper[i], rise), MOSS[i], mossy)) / plain[i]);
    return [channel(0), channel(1), channel(2)];
  };
}
