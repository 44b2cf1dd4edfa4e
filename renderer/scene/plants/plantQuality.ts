import type { Quality } from '../../../shared/protocol/messages';

export interface PlantQuality {
  /** A tall tree nearer than this, in metres, is a mesh. Shorter plants turn to cards sooner. */
  readonly meshRange: number;
  /** Beyond this, in metres, forest is only a canopy on the ground. */
  readonly plantRange: number;
  /** Multiplies the reach of every plant. */
  readonly detail: number;
  /** The side of one view of a tree in the cards' atlas, and the level of detail that is pictured there. */
  readonly cardPixels: number;
  readonly cardDetail: 0 | 1;
  readonly cascades: 1 | 2;
  /** Whether the finest meshes shade themselves, in a map of their own. They are then drawn, and paid for, twice. */
  readonly shadesBoughs: boolean;
  readonly cascadePixels: number;
  /** Ranges shrink, for as long as a view needs it, to keep within these. Each tile is a draw call. */
  readonly most: {
    /** The meshes have those that tiles and shadows leave. */
    readonly calls: number;
    readonly meshTriangles: number;
    readonly cards: number;
    readonly tiles: number;
    readonly cardsPerCascade: number;
    readonly tilesPerCascade: number;
  };
}

export const PLANT_QUALITIES: Record<Quality, PlantQuality> = {
  low: {
    meshRange: 50,
    plantRange: 2200,
    detail: 0.45,
    cardPixels: 96,
    cardDetail: 1,
    cascades: 1,
    shadesBoughs: false,
    cascadePixels: 1024,
    most: {
      calls: 120,
      meshTriangles: 200_000,
      cards: 90_000,
      tiles: 60,
      cardsPerCascade: 40_000,
      tilesPerCascade: 20,
    },
  },
  medium: {
    meshRange: 125,
    plantRange: 4200,
    detail: 1,
    cardPixels: 192,
    cardDetail: 0,
    cascades: 2,
    shadesBoughs: true,
    cascadePixels: 1536,
    most: {
      calls: 200,
      meshTriangles: 800_000,
      cards: 300_000,
      tiles: 110,
      cardsPerCascade: 120_000,
      tilesPerCascade: 40,
    },
  },
  high: {
    meshRange: 230,
    plantRange: 7000,
    detail: 1.7,
    cardPixels: 288,
    cardDetail: 0,
    cascades: 2,
    shadesBoughs: true,
    cascadePixels: 3072,
    most: {
      calls: 640,
      meshTriangles: 3_000_000,
      cards: 900_000,
      tiles: 320,
      cardsPerCascade: 400_000,
      tilesPerCascade: 120,
    },
  },
};
