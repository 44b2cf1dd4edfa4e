// The face of a stone: its grain, its beds, hairline cracks, and crusts of lichen.
import { toLinear, type Colour, type Picture } from '../../../shared/landscape/picture';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { scale } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { blended, paintSeamless, seamlessFractal, seamlessNoise } from './seamless';

interface Stone {
  readonly plain: Colour;
  /** How strongly crystals, beds and cracks mark it. */
  readonly speckle: number;
  readonly banding: number;
  readonly cracking: number;
}

export const STONES: Record<FormOf<'rock'>['stone'], Stone> = {
  granite: { plain: [118, 117, 112], speckle: 0.34, banding: 0.04, cracking: 0.45 },
  limestone: { plain: [152, 148, 136], speckle: 0.12, banding: 0.12, cracking: 0.6 },
  sandstone: { plain: [160, 112, 80], speckle: 0.14, banding: 0.3, cracking: 0.3 },
  slate: { plain: [104, 106, 106], speckle: 0.16, banding: 0.2, cracking: 0.5 },
  basalt: { plain: [66, 66, 66], speckle: 0.4, banding: 0, cracking: 0.35 },
};

/** Each kind has so many colonies across the picture, and covers more of it the lower its threshold is. */
const LICHENS = [
  { colour: toLinear([58, 58, 54]), across: 9, threshold: 0.62, opacity: 0.6 },
  { colour: toLinear([156, 162, 146]), across: 7, threshold: 0.6, opacity: 0.75 },
  { colour: toLinear([146, 150, 78]), across: 13, threshold: 0.78, opacity: 0.75 },
  { colour: toLinear([182, 182, 172]), across: 19, threshold: 0.8, opacity: 0.8 },
] as const;

export function paintRock({ stone, lichen }: FormOf<'rock'>): Picture {
  const { plain, speckle, banding, cracking } = STONES[stone];
  const base = toLinear(plain);
  return paintSeamless((u, v) => {
    const mottle = seamlessFractal(u, v, 5, 10, 1);
    const grain = 0.6 * seamlessNoise(u, v, 150, 300, 4) + 0.6 * seamlessNoise(u, v, 61, 122, 5);
    const beds = seamlessFractal(u, v + 0.004 * mottle, 1, 34, 6);
    const joint = Math.abs(seamlessFractal(u + 0.02 * mottle, v, 2, 6, 9));
    const crack = smoothstep(0.022, 0.004, joint) * smoothstep(-0.1, 0.4, seamlessNoise(u, v, 3, 5, 12));
    let colour = scale(base, (1 + 0.3 * mottle + speckle * grain + 1.6 * banding * beds) * (1 - cracking * crack));
    if (lichen === 0) return colour;
    const colonised = 0.25 * seamlessNoise(u, v, 2, 4, 13) + 0.13 * grain + mix(-0.25, 0.45, lichen);
    for (const [kind, { across, threshold, opacity, colour: crust }] of LICHENS.entries()) {
      const colony = seamlessFractal(u, v, across, 2 * across, 20 + 3 * kind) + colonised;
      colour = blended(colour, scale(crust, 1 + 0.25 * grain), opacity * smoothstep(0, 0.08, colony - threshold));
    }
    return colour;
  });
}
