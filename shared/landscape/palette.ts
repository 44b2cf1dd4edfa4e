import type { Colour } from './picture';

/** The landscape's colours, shared by the viewport and every export. */
export const PALETTE = {
  clay: [132, 125, 116],
  darkRock: [88, 87, 86],
  paleRock: [140, 136, 127],
  soil: [106, 97, 78],
  dryGrass: [116, 116, 74],
  lushGrass: [84, 106, 54],
  sand: [168, 157, 132],
  snow: [236, 240, 246],
  broadleafCanopy: [66, 86, 44],
  coniferCanopy: [42, 59, 41],
  forestFloor: [66, 70, 40],
  shallowWater: [66, 118, 108],
  deepWater: [22, 58, 64],
} as const satisfies Record<string, Colour>;
