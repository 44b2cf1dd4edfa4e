// A biome is a climate, and the species that live together in it.
export interface BiomeClimate {
  /** The growing season's mean in °C, a kilometre or more below the tree line. */
  readonly lowlandWarmth: number;
  /** How far the warmest month is above the year's mean, in °C. */
  readonly seasonalSwing: number;
  /** The ground's moisture is raised to this power, which dries or wets the slopes and leaves the banks soaked. */
  readonly aridity: number;
  /** Share of the moisture that the warmest month lacks, and that the coldest has to spare. */
  readonly summerDrought: number;
}

export interface Biome {
  readonly label: string;
  readonly climate: BiomeClimate;
  /** The top storey, which is trees and tall shrubs except in a meadow. */
  readonly canopy: readonly string[];
  readonly understorey: readonly string[];
}

export const BIOMES = {
  boreal: {
    label: 'Boreal',
    climate: { lowlandWarmth: 13, seasonalSwing: 10, aridity: 1, summerDrought: 0.05 },
    canopy: ['spruce', 'pine', 'birch', 'willow', 'juniper'],
    understorey: ['heather', 'fern', 'grass', 'reed'],
  },
  temperate: {
    label: 'Temperate',
    climate: { lowlandWarmth: 18, seasonalSwing: 8, aridity: 0.95, summerDrought: 0.1 },
    canopy: ['oak', 'beech', 'birch', 'pine', 'willow'],
    understorey: ['fern', 'flowers', 'grass', 'heather', 'reed'],
  },
  alpine: {
    label: 'Alpine',
    climate: { lowlandWarmth: 14, seasonalSwing: 7, aridity: 1, summerDrought: 0.05 },
    canopy: ['spruce', 'larch', 'pine', 'beech', 'birch', 'willow', 'juniper'],
    understorey: ['heather', 'fern', 'flowers', 'grass', 'reed'],
  },
  mediterranean: {
    label: 'Mediterranean',
    climate: { lowlandWarmth: 22, seasonalSwing: 7, aridity: 1.3, summerDrought: 0.3 },
    canopy: ['olive', 'cypress', 'oak', 'pine', 'willow', 'juniper'],
    understorey: ['sagebrush', 'heather', 'flowers', 'grass', 'reed'],
  },
  tropical: {
    label: 'Tropical',
    climate: { lowlandWarmth: 27, seasonalSwing: 1.5, aridity: 0.8, summerDrought: 0.1 },
    canopy: ['kapok', 'palm', 'acacia', 'oak'],
    understorey: ['fern', 'grass', 'reed'],
  },
  desert: {
    label: 'Desert',
    climate: { lowlandWarmth: 25, seasonalSwing: 8, aridity: 1.8, summerDrought: 0.2 },
    canopy: ['cactus', 'acacia', 'willow', 'juniper'],
    understorey: ['sagebrush', 'grass', 'reed'],
  },
  meadow: {
    label: 'Meadow',
    climate: { lowlandWarmth: 16, seasonalSwing: 7, aridity: 1, summerDrought: 0.05 },
    canopy: ['grass', 'flowers'],
    understorey: ['reed'],
  },
} as const satisfies Record<string, Biome>;
export type BiomeName = keyof typeof BIOMES;

export const BIOME_LABELS = Object.fromEntries(
  Object.entries(BIOMES).map(([name, { label }]) => [name, label]),
) as Record<BiomeName, string>;

/** The ids of a biome's species. */
export function nativesOf(name: BiomeName, withUnderstorey = true): string[] {
  const { canopy, understorey } = BIOMES[name];
  return [...canopy, ...(withUnderstorey ? understorey : [])];
}
