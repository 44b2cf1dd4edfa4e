import type { Colour } from './picture';

/** The landscape's colours, shared by the viewport and every export. */
export const PALETTE = {
  clay: [150, 143, 133],
  darkRock: [92, 89, 88],
  paleRock: [146, 139, 129],
  soil: [112, 97, 76],
  dryGrass: [132, 127, 74],
  lushGrass: [82, 110, 48],
  sand: [168, 157, 132],
  snow: [236, 240, 246],
  broadleafCanopy: [62, 88, 36],
  coniferCanopy: [35, 58, 34],
  forestFloor: [66, 70, 40],
  shallowWater: [58, 122, 122],
  deepWater: [16, 56, 76],
} as const satisfies Record<string, Colour>;
