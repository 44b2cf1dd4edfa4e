// A log's picture. Its left part wraps once round the trunk, and the strip on its right is the wood of broken ends.
// The grain runs down it, and only that way does it repeat.
import { toLinear, type Colour, type Picture } from '../../../shared/landscape/picture';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { scale, type Vec3 } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { blended, paintSeamless, seamlessFractal, seamlessNoise } from './seamless';

/** The share of the picture's width that is the trunk's side. */
export const SIDE_SHARE = 0.8;

/** Bark, wood that has weathered since the bark fell, and the heart that a break bares. */
export const WOODS: Record<FormOf<'log'>['wood'], Record<'bark' | 'bare' | 'heart', Colour>> = {
  conifer: { bark: [88, 74, 62], bare: [132, 120, 102], heart: [150, 114, 74] },
  broadleaf: { bark: [94, 90, 78], bare: [128, 110, 86], heart: [138, 108, 76] },
  driftwood: { bark: [124, 114, 100], bare: [172, 164, 150], heart: [160, 146, 124] },
  charred: { bark: [34, 32, 31], bare: [72, 68, 66], heart: [48, 42, 38] },
};

function fibres(colour: Vec3, u: number, v: number): Vec3 {
  const split = smoothstep(0.06, 0, Math.abs(seamlessNoise(u, v, 9, 3, 1)));
  return scale(colour, (1 + 0.55 * seamlessFractal(u, v, 22, 4, 2)) * (1 - 0.55 * split));
}

export function paintLog({ wood, peeling }: FormOf<'log'>): Picture {
  const [bark, bare, heart] = [WOODS[wood].bark, WOODS[wood].bare, WOODS[wood].heart].map(toLinear);
  return paintSeamless((across, v) => {
    if (across > SIDE_SHARE) return fibres(heart, across * 2, v);
    const u = across / SIDE_SHARE;
    const flakes = seamlessFractal(u, v, 18, 44, 5);
    const furrow = smoothstep(0.2, 0, Math.abs(seamlessFractal(u + 0.008 * flakes, v, 15, 9, 8)));
    const rough = scale(bark, (1.2 + 0.8 * flakes) * (1 - 0.68 * furrow));
    const loss = seamlessFractal(u, v, 3, 3, 11) + 0.08 * flakes - mix(0.9, -0.9, Math.sqrt(peeling) * 0.5 + peeling * 0.5);
    // The edge of the bark that is left shades the wood beside it.
    const stripped = scale(fibres(bare, u, v), mix(0.45, 1, smoothstep(0, 0.09, loss)));
    return blended(rough, stripped, smoothstep(0, 0.02, loss));
  });
}
