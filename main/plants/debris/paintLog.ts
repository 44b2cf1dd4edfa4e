// A log's picture. Its left part wraps once round the trunk, and the strip on its right is the wood of broken ends.
// The grain runs down it, and only that way does it repeat.
import { toLinear, type Colour, type Picture } from '../../../shared/landscape/picture';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { scale } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { blended, paintSeamless, seamlessFractal, seamlessNoise, type Pattern } from './seamless';

/** The share of the picture's width that is the trunk's side. */
export const SIDE_SHARE = 0.8;

/** Bark, wood that has weathered since the bark fell, and the heart that a break bares. */
export const WOODS: Record<FormOf<'log'>['wood'], Record<'bark' | 'bare' | 'heart', Colour>> = {
  conifer: { bark: [80, 70, 60], bare: [120, 111, 98], heart: [126, 102, 74] },
  broadleaf: { bark: [94, 90, 78], bare: [128, 110, 86], heart: [138, 108, 76] },
  driftwood: { bark: [124, 114, 100], bare: [172, 164, 150], heart: [160, 146, 124] },
  charred: { bark: [34, 32, 31], bare: [72, 68, 66], heart: [48, 42, 38] },
};

/** How much of its colour bare wood shows: it is streaked, and split along the grain. */
function fibrePattern(): Pattern {
  const [splits, streaks] = [seamlessNoise(9, 3, 1), seamlessFractal(22, 4, 2)];
  return (u, v) => (1 + 0.55 * streaks(u, v)) * (1 - 0.55 * smoothstep(0.06, 0, Math.abs(splits(u, v))));
}

export function paintLog({ wood, peeling }: FormOf<'log'>): Picture {
  const [bark, bare, heart] = [WOODS[wood].bark, WOODS[wood].bare, WOODS[wood].heart].map(toLinear);
  const [flaking, furrows, patches] = [
    seamlessFractal(18, 44, 5),
    seamlessFractal(15, 9, 8),
    seamlessFractal(3, 3, 11),
  ];
  const fibres = fibrePattern();
  // Noise is mostly near 0, so the threshold moves slowly there.
  const threshold = 0.5 * (1 - 2 * peeling) + 0.6 * (1 - 2 * peeling) ** 5;
  return paintSeamless((across, v) => {
    if (across > SIDE_SHARE) return scale(heart, fibres(2 * across, v));
    const u = across / SIDE_SHARE;
    const flakes = flaking(u, v);
    const furrow = smoothstep(0.2, 0, Math.abs(furrows(u + 0.008 * flakes, v)));
    const rough = scale(bark, (1.2 + 0.8 * flakes) * (1 - 0.6 * furrow));
    const loss = patches(u, v) + 0.08 * flakes - threshold;
    if (loss <= 0) return rough;
    // The edge of the bark that is left shades the wood beside it.
    const stripped = scale(bare, fibres(u, v) * mix(0.45, 1, smoothstep(0, 0.09, loss)));
    return blended(rough, stripped, smoothstep(0, 0.02, loss));
  });
}
