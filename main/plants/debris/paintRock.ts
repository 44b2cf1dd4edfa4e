// The face of a stone: its grain, its beds, the scars of flakes, and crusts of lichen.
import { toLinear, type Colour, type Picture } from '../../../shared/landscape/picture';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { scale } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { blended, paintSeamless, seamlessFractal, seamlessNoise } from './seamless';

interface Stone {
  readonly plain: Colour;
  /** How strongly crystals, beds and flakes mark it. */
  readonly speckle: number;
  readonly banding: number;
  readonly flaking: number;
}

export const STONES: Record<FormOf<'rock'>['stone'], Stone> = {
  granite: { plain: [110, 110, 106], speckle: 0.34, banding: 0.06, flaking: 0.7 },
  limestone: { plain: [152, 148, 136], speckle: 0.12, banding: 0.12, flaking: 0.6 },
  sandstone: { plain: [160, 112, 80], speckle: 0.14, banding: 0.5, flaking: 0.3 },
  slate: { plain: [100, 102, 101], speckle: 0.2, banding: 0.25, flaking: 1 },
  basalt: { plain: [66, 66, 66], speckle: 0.4, banding: 0, flaking: 0.35 },
};

/** Each kind has so many colonies across the picture, and covers more of it the lower its threshold is. */
const LICHENS = [
  { colour: toLinear([60, 60, 55]), across: 9, threshold: 0.45, opacity: 0.5 },
  { colour: toLinear([142, 148, 134]), across: 7, threshold: 0.5, opacity: 0.65 },
  { colour: toLinear([128, 134, 80]), across: 15, threshold: 0.72, opacity: 0.6 },
] as const;
/** The face has flaked away in this many steps for each unit of noise, and their risers catch light or shade. */
const FLAKE_STEPS = 3.5;
const FLAKE_CONTRAST = 0.3;
const FLAKE_RISER = 0.004;

export function paintRock({ stone, lichen }: FormOf<'rock'>): Picture {
  const { plain, speckle, banding, flaking } = STONES[stone];
  const base = toLinear(plain);
  const [mottling, bedding] = [seamlessFractal(4, 10, 1), seamlessFractal(1, 34, 6)];
  const [crystals, pits, colonies] = [
    seamlessNoise(150, 300, 4),
    seamlessNoise(61, 122, 5),
    seamlessNoise(2, 4, 13),
  ];
  const crusts = LICHENS.map(({ across }, kind) => seamlessFractal(across, 2 * across, 20 + 3 * kind));
  return paintSeamless((u, v) => {
    const mottle = mottling(u, v);
    const grain = 0.6 * (crystals(u, v) + pits(u, v));
    const step = Math.floor(FLAKE_STEPS * mottle);
    const riser = step - Math.floor(FLAKE_STEPS * mottling(u, v - FLAKE_RISER));
    const relief = flaking * FLAKE_CONTRAST * (0.35 * step + riser);
    const beds = banding * bedding(u, v + 0.004 * mottle);
    let colour = scale(base, 1 + 0.15 * mottle + relief + speckle * grain + beds);
    const colonised = 0.25 * colonies(u, v) + 0.16 * grain + mix(-0.25, 0.45, lichen);
    for (let kind = 0; lichen > 0 && kind < LICHENS.length; kind++) {
      const { threshold, opacity, colour: crust } = LICHENS[kind];
      const cover = smoothstep(0, 0.12, crusts[kind](u, v) + colonised - threshold);
      colour = blended(colour, crust, opacity * cover);
    }
    return colour;
  });
}
