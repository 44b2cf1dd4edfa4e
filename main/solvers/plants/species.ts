import type { SpeciesName } from '../../../shared/landscape/forest';

/** How a species lives. The figures are tuned for the look of a cool temperate forest, not fitted to data. */
export interface Traits {
  readonly conifer: boolean;
  /** Full height on a good site, in metres. */
  readonly height: number;
  /** Years to reach full height when nothing is short. */
  readonly growthYears: number;
  /** The age that one unstressed plant in twenty reaches. */
  readonly lifespanYears: number;
  /** Radius of the crown and of the roots, as shares of the height. */
  readonly crown: number;
  readonly roots: number;
  /** Share of the light that the crown stops. */
  readonly opacity: number;
  /** Share of full daylight below which a seedling starves, and a grown plant. */
  readonly leastLight: readonly [seedling: number, grown: number];
  /** Soil moisture below which it withers, and above which it drowns. */
  readonly moisture: readonly [least: number, most: number];
  /** Mean temperature of the coldest growing season that it bears, in °C. */
  readonly leastWarmth: number;
  /** Share of the moisture within reach of its roots that it takes. */
  readonly thirst: number;
  /** Viable seeds a year from one grown plant, and how far they fall, in metres. */
  readonly seeds: number;
  readonly dispersal: number;
  /** Viable seeds that arrive from elsewhere, per hectare and year. */
  readonly seedRain: number;
}

export const TRAITS: Record<SpeciesName, Traits> = {
  spruce: {
    conifer: true,
    height: 30,
    growthYears: 90,
    lifespanYears: 400,
    crown: 0.15,
    roots: 0.16,
    opacity: 0.85,
    leastLight: [0.1, 0.27],
    moisture: [0.26, 0.92],
    leastWarmth: 6.2,
    thirst: 0.1,
    seeds: 0.6,
    dispersal: 20,
    seedRain: 11,
  },
  pine: {
    conifer: true,
    height: 25,
    growthYears: 65,
    lifespanYears: 350,
    crown: 0.17,
    roots: 0.24,
    opacity: 0.6,
    leastLight: [0.4, 0.42],
    moisture: [0.06, 0.66],
    leastWarmth: 6.4,
    thirst: 0.2,
    seeds: 0.8,
    dispersal: 20,
    seedRain: 24,
  },
  birch: {
    conifer: false,
    height: 21,
    growthYears: 40,
    lifespanYears: 130,
    crown: 0.2,
    roots: 0.22,
    opacity: 0.55,
    leastLight: [0.45, 0.48],
    moisture: [0.24, 0.98],
    leastWarmth: 7.8,
    thirst: 0.1,
    seeds: 1.5,
    dispersal: 30,
    seedRain: 70,
  },
  willow: {
    conifer: false,
    height: 14,
    growthYears: 22,
    lifespanYears: 90,
    crown: 0.36,
    roots: 0.33,
    opacity: 0.75,
    leastLight: [0.35, 0.35],
    moisture: [0.66, 2],
    leastWarmth: 7.4,
    thirst: 0.05,
    seeds: 1.5,
    dispersal: 15,
    seedRain: 60,
  },
  juniper: {
    conifer: true,
    height: 3,
    growthYears: 14,
    lifespanYears: 70,
    crown: 0.55,
    roots: 1,
    opacity: 0.7,
    leastLight: [0.6, 0.55],
    moisture: [0.02, 0.8],
    leastWarmth: 5,
    thirst: 0.5,
    seeds: 0.05,
    dispersal: 5,
    seedRain: 20,
  },
};
