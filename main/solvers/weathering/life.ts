// Plants as a density. The worst of warmth, water and soil sets how dense they can be, they grow back towards that,
// and what dies rots to humus.
import { mix, smoothstep } from '../../../shared/math/scalar';
import type { Columns } from './column';

/** Metres below and above the tree line between which plants go from forest to none. */
const THINNING_HEIGHTS = [-350, 500] as const;
/** Rain and run-on, in metres a year, and loose soil, in metres, between which they go from none to dense. */
const NEEDED_WATER = [0.03, 0.5] as const;
const NEEDED_SOIL = [-0.06, 0.25] as const;
/** Logistic growth a year, and the seed from outside that starts it. */
const GROWTH_RATE = 0.075;
const SEED_RATE = 0.008;
/** The years in which most litter rots, and the metres of humus that a unit of it makes. */
const ROTTING_YEARS = 12;
const HUMUS_PER_LITTER = 0.02;
/** Living plants build humus towards this depth, most of the way in so many years. */
export const RIPE_HUMUS = 0.22;
const RIPENING_YEARS = 150;

export interface Climate {
  readonly rainfall: number;
  readonly treeLine: number;
  /** From 0 to 1. */
  readonly growth: number;
}

export function capacityAt(land: Columns, i: number, { rainfall, treeLine, growth }: Climate): number {
  const warmth = 1 - smoothstep(THINNING_HEIGHTS[0], THINNING_HEIGHTS[1], land.surface[i] - treeLine);
  const water = smoothstep(NEEDED_WATER[0], NEEDED_WATER[1], rainfall + land.moisture[i]);
  const soil = smoothstep(NEEDED_SOIL[0], NEEDED_SOIL[1], land.sand[i] + land.humus[i]);
  return growth * Math.min(warmth, water, soil);
}

/** Gives what some years do at one place. */
export function growing(land: Columns, climate: Climate, years: number): (i: number) => void {
  const { capacity, regrowth, litter, humus, weight } = land;
  const rotting = 1 - Math.exp(-years / ROTTING_YEARS);
  const ripening = 1 - Math.exp(-years / RIPENING_YEARS);
  return (i) => {
    capacity[i] = capacityAt(land, i, climate);
    const pace = years * mix(0.4 * climate.growth, 1, capacity[i]);
    regrowth[i] += (1 - regrowth[i]) * Math.min(1, pace * (SEED_RATE + GROWTH_RATE * regrowth[i]));
    const rotted = rotting * litter[i];
    litter[i] -= rotted;
    const made = HUMUS_PER_LITTER * rotted + ripening * Math.max(0, RIPE_HUMUS * land.plants(i) - humus[i]);
    land.lay(humus, i, weight[i] * made);
  };
}
