import type { CompoundMask } from '../brushes/compoundMask';
import type { BiomeClimate } from '../species/biomes';
import type { Tending } from '../brushes/tending';
import type { Bounds, Field, Grid } from './grid';
import type { Planting } from './planting';

/**
 * What a mask's rules, images and generators make of 0 and of 1. Each is affine in the value under it, so these give
 * their effect on any. A feathered mask cannot be taken apart, and both are then the whole of it.
 */
export interface MaskLimits {
  readonly overNone: Field;
  readonly overAll: Field;
}

/** Growing conditions on one fixed rung, so that a finer build keeps the same plants. */
export interface Site {
  readonly grid: Grid;
  /** Mean temperature of the growing season, in °C. */
  readonly warmth: Field;
  readonly moisture: Field;
  /** Depth in metres. */
  readonly soil: Field;
  /** Years since the ground was bare. */
  readonly age: Field;
  /** Wild woods take the ground where this is highest. It is near 0 on average, and mostly within ±2. */
  readonly favour: Field;
  /** From 0 to 1: how freshly a Weathering layer's fires have burnt the ground. */
  readonly burnt?: Field;
  readonly maskLimits?: MaskLimits;
}

/** A simulated plot at one age. */
export interface Snapshot {
  /** A row for each plant, sorted by cell, and tallest first within each. */
  readonly plants: Float32Array;
  /** The row at which each cell's plants start, and finally where they end. */
  readonly starts: Uint16Array;
  /** Of all plants, and of trees alone. */
  readonly perHectare: number;
  readonly stemsPerHectare: number;
  /** Share of the ground under crowns. */
  readonly canopy: number;
  /** Share of that canopy which is needles. */
  readonly conifer: number;
}

/** One class of site, simulated on a wrap-around plot and recorded at each of several ages. */
export type Plot = readonly Snapshot[];

/** One set of species in one climate, simulated on every class of site where any of them can live. */
export interface Flora {
  /** The same for floras that are the same. */
  readonly key: string;
  /** Indices into the forest's species. */
  readonly members: readonly number[];
  readonly climate: BiomeClimate;
  /** The first is bare. */
  readonly plots: readonly Plot[];
  /** For each class of site: its plot, and the plot of the nearest class in which the flora thrives. */
  readonly plotOfClass: readonly number[];
  readonly plotIfOverruled: readonly number[];
}

/** Everything needed to fill any tile of one Ecosystem layer with plants. */
export interface Forest extends Planting {
  readonly type: 'forest';
  readonly site: Site;
  /** The layer's own, and then one for each of `sowingsOf(tending)`. */
  readonly floras: readonly Flora[];
  /** Share of the land that is wooded without being painted. */
  readonly wildShare: number;
  readonly steepestSlope: number;
  readonly tending: Tending;
  readonly mask: CompoundMask | null;
  readonly strength: number;
}

/** Plants travel as rows of floats: these are the offsets within a row. The variant is the index of a shape. */
export const PLANT = { x: 0, y: 1, height: 2, rotation: 3, species: 4, variant: 5 } as const;
export const PLANT_STRIDE = 6;
/** Added to a hero's variant, it tells the viewport to draw the plant at any distance. */
export const HERO_MARK = 0.5;

/** A square of the plant quadtree. Each level doubles the side. */
export interface PlantTile {
  readonly level: number;
  readonly x: number;
  readonly y: number;
}

export const PLANT_TILE_METRES = 256;

export function plantTileBounds({ level, x, y }: PlantTile): Bounds {
  const side = PLANT_TILE_METRES * 2 ** level;
  return { west: x * side, east: (x + 1) * side, south: y * side, north: (y + 1) * side };
}

/** How much wider an export makes the plants of a thinned forest, so that its canopy stays closed. */
export function crownSpread(share: number): number {
  return Math.min(2.6, share ** -0.4);
}

/** The most plants that an export holds, unless the artist says otherwise. */
export const DEFAULT_PLANT_BUDGET = 2_000_000;
