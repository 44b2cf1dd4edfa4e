// Flowers and fruit. Open flowers are seen from the front, and the rest from the side.
import { toLinear } from '../../../shared/landscape/picture';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, smoothstep } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';
import type { Figure } from './tile';

/** Petals about a heart. `cleft` is how far in they are parted, and both it and `heart` are shares of the radius. */
function rosette(petals: number, cleft: number, heart: number): Figure {
  return (along, aside, dab) => {
    const up = 2 * along - 1;
    const reach = Math.sqrt(up * up + aside * aside);
    const parting = 1 - Math.abs(Math.cos((petals / 2) * Math.atan2(aside, up)));
    dab.inset = 1 - cleft * parting ** 1.6 - reach;
    dab.accent = smoothstep(heart + 0.04, heart - 0.04, reach);
    dab.light =
      reach < heart
        ? 1.05 - (0.4 * reach) / heart + 0.4 * up
        : (0.7 + 0.35 * reach) * (1 - 0.3 * parting ** 3);
  };
}

const bell: Figure = (along, aside, dab) => {
  const width = 0.68 * Math.sqrt(Math.min(1, 3 * along)) + 0.32 * smoothstep(0.55, 0.95, along);
  const rim = 0.92 + 0.08 * Math.cos(8 * aside);
  dab.inset = Math.min(width - Math.abs(aside), 3 * (rim - along));
  dab.light = 0.62 + 0.35 * along + 0.15 * aside + 0.1 * Math.cos((8 * aside) / (width + 0.1));
  dab.accent = smoothstep(0.18, 0.1, along);
};

const berry: Figure = (along, aside, dab) => {
  const up = 2 * along - 1;
  const fromGlint = Math.hypot(up - 0.35, aside - 0.3);
  dab.inset = 1 - Math.hypot(up, aside);
  dab.light = 1.3 - 0.65 * fromGlint;
  dab.accent = 0.5 * smoothstep(0.28, 0.05, fromGlint);
};

const cone: Figure = (along, aside, dab) => {
  const [rising, falling] = [(7 * along + 1.4 * aside + 4) % 1, (7 * along - 1.4 * aside + 4) % 1];
  const lip = Math.min(rising, falling);
  dab.inset = Math.sin(Math.PI * along ** 0.8) ** 0.55 * (0.88 + 0.12 * lip) - Math.abs(aside);
  dab.light = (0.5 + 1.1 * lip) * (1.1 - 0.35 * aside * aside);
  dab.accent = 0.3 * lip;
};

const plume: Figure = (along, aside, dab) => {
  const out = Math.abs(aside);
  const wisp = valueNoise(34 * (along - 0.22 * out), 1.5 * aside, 1);
  dab.inset = Math.sin(Math.PI * along ** 0.7) ** 0.8 * (0.68 + 0.32 * wisp) - out;
  dab.light = 0.8 + 0.25 * wisp + 0.3 * out;
  dab.accent = 0.5 * clamp(1 - 8 * out);
};

const POLLEN = toLinear([226, 176, 44]);
const STRAW = toLinear([140, 116, 78]);

interface BloomFigure {
  readonly figure: Figure;
  readonly accent: Vec3;
  /** As a share of its length. */
  readonly width: number;
  /** Whether it is seen from the front, with its stalk behind its middle. */
  readonly isOpen: boolean;
}

export const BLOOMS: Record<Look['bloomShape'], BloomFigure> = {
  petals: { figure: rosette(5, 0.62, 0.18), accent: POLLEN, width: 1, isOpen: true },
  daisy: { figure: rosette(15, 0.55, 0.3), accent: POLLEN, width: 1, isOpen: true },
  bell: { figure: bell, accent: toLinear([78, 100, 50]), width: 0.8, isOpen: false },
  berry: { figure: berry, accent: toLinear([225, 228, 235]), width: 1, isOpen: false },
  cone: { figure: cone, accent: STRAW, width: 0.45, isOpen: false },
  plume: { figure: plume, accent: STRAW, width: 0.35, isOpen: false },
};
