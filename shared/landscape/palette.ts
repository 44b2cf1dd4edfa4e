import type { Field } from './grid';
import type { Colour } from './picture';

/** The colours that differ from one kind of country to another. */
export interface GroundPalette {
  /** Weathered and fresh rock. */
  readonly darkRock: Colour;
  readonly paleRock: Colour;
  /** The softest and the hardest bed, where erosion tells them apart. */
  readonly softRock: Colour;
  readonly hardRock: Colour;
  readonly scree: Colour;
  readonly soil: Colour;
  readonly sand: Colour;
  readonly dryGrass: Colour;
  readonly lushGrass: Colour;
  /** The colours of the strata from the bottom up, which then repeat. */
  readonly beds: readonly Colour[];
  /** How far the strata colour the rock, and their rise over run towards the west. */
  readonly banding: number;
  readonly dip: number;
  /** How far the soil takes the colour of the bed beneath it. */
  readonly staining: number;
  /** The most of bare soil that scattered shrubs hide. */
  readonly scrub: number;
}

export const GROUND_PALETTES = {
  alpine: {
    darkRock: [66, 68, 70],
    paleRock: [118, 118, 114],
    softRock: [88, 84, 76],
    hardRock: [116, 118, 118],
    scree: [126, 125, 119],
    soil: [100, 95, 80],
    sand: [184, 171, 140],
    dryGrass: [103, 102, 70],
    lushGrass: [74, 92, 55],
    beds: [
      [94, 95, 94],
      [126, 124, 116],
      [68, 71, 75],
      [104, 97, 84],
      [114, 115, 112],
      [80, 80, 77],
    ],
    banding: 0.45,
    dip: 0.16,
    staining: 0.25,
    scrub: 0.1,
  },
  desert: {
    darkRock: [92, 56, 44],
    paleRock: [164, 114, 82],
    softRock: [120, 72, 52],
    hardRock: [186, 138, 100],
    scree: [138, 100, 76],
    soil: [144, 108, 74],
    sand: [184, 154, 114],
    dryGrass: [108, 104, 80],
    lushGrass: [84, 92, 62],
    beds: [
      [104, 70, 58],
      [150, 122, 90],
      [144, 84, 58],
      [168, 112, 76],
      [124, 70, 50],
      [196, 170, 132],
      [138, 86, 60],
      [166, 128, 92],
    ],
    banding: 0.8,
    dip: 0,
    staining: 0.4,
    scrub: 0.55,
  },
} as const satisfies Record<string, GroundPalette>;
export type PaletteName = keyof typeof GROUND_PALETTES;

/** A palette, and how far it replaces those before it at each sample. With no weight, it does so fully. */
export interface PaletteCoat {
  readonly name: PaletteName;
  readonly weight: Field | null;
}

const { darkRock, soil, dryGrass } = GROUND_PALETTES.alpine;

/** The colours that are the same in every landscape, shared by the viewport and every export. */
export const PALETTE = {
  clay: [132, 125, 116],
  darkRock,
  soil,
  dryGrass,
  snow: [236, 240, 246],
  broadleafCanopy: [66, 86, 44],
  coniferCanopy: [42, 59, 41],
  forestFloor: [66, 70, 40],
  shallowWater: [66, 118, 108],
  deepWater: [22, 58, 64],
} as const satisfies Record<string, Colour>;
