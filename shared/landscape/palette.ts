import type { Colour } from './picture';

/** The landscape's colours, shared by the viewport and every export. */
export const PALETTE = {
  clay: [132, 125, 116],
  darkRock: [92, 89, 88],
  paleRock: [146, 139, 129],
  soil: [112, 97, 76],
  dryGrass: [124, 120, 76],
  lushGrass: [84, 106, 54],
  sand: [168, 157, 132],
  snow: [236, 240, 246],
  broadleafCanopy: [62, 88, 36],
  coniferCanopy: [35, 58, 34],
  forestFloor: [66, 70, 40],
  shallowWater: [66, 118, 108],
  deepWater: [22, 58, 64],
} as const satisfies Record<string, Colour>;
