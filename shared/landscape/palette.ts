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
}

export const GROUND_PALETTES = {
  alpine: {
    darkRock: [66, 68, 70],
    paleRock: [118, 118, 114],
    softRock: [88, 84, 76],
    hardRock: [116, 118, 118],
    scree: [140, 138, 130],
    soil: [100, 95, 80],
    sand: [184, 171, 140],
    dryGrass: [108, 108, 72],
    lushGrass: [76, 98, 54],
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
    staining: 0.15,
  },
  desert: {
    darkRock: [112, 70, 52],
    paleRock: [190, 142, 104],
    softRock: [142, 78, 54],
    hardRock: [204, 168, 126],
    scree: [168, 126, 94],
    soil: [170, 130, 88],
    sand: [204, 172, 126],
    dryGrass: [140, 128, 92],
    lushGrass: [98, 110, 72],
    beds: [
      [124, 88, 70],
      [164, 138, 104],
      [166, 90, 60],
      [184, 124, 86],
      [146, 72, 50],
      [214, 190, 150],
      [188, 148, 106],
    ],
    banding: 0.8,
    dip: 0,
    staining: 0.45,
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
