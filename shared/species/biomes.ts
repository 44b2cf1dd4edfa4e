// A biome is a set of species that live together.
export interface Biome {
  readonly label: string;
  readonly species: readonly string[];
}

const NORTHERN = ['spruce', 'pine', 'birch', 'willow', 'juniper'];

export const BIOMES = {
  boreal: { label: 'Boreal', species: NORTHERN },
  temperate: { label: 'Temperate', species: NORTHERN },
  alpine: { label: 'Alpine', species: NORTHERN },
  mediterranean: { label: 'Mediterranean', species: NORTHERN },
  tropical: { label: 'Tropical', species: NORTHERN },
  desert: { label: 'Desert', species: NORTHERN },
} satisfies Record<string, Biome>;
export type BiomeName = keyof typeof BIOMES;
