// What buildings are made of. Each material is a colour, which a grammar may replace, and a grey picture over it.
import { toLinear, type Colour } from '../landscape/picture';
import type { Vec3 } from '../math/vector';

const COLOURS = {
  plaster: [205, 198, 180],
  stone: [150, 143, 128],
  brick: [150, 88, 66],
  planks: [112, 84, 58],
  logs: [104, 72, 46],
  tiles: [160, 88, 58],
  slate: [78, 82, 90],
  shingles: [112, 102, 92],
  thatch: [146, 122, 80],
  hedge: [62, 88, 38],
  paint: [205, 203, 196],
  glass: [30, 38, 46],
} as const satisfies Record<string, Colour>;

export type MaterialName = keyof typeof COLOURS;
export const MATERIAL_NAMES = Object.keys(COLOURS) as MaterialName[];

export interface Finish {
  /** An index into `MATERIAL_NAMES`. */
  readonly material: number;
  /** In linear light. */
  readonly colour: Vec3;
}

export const finishOf = (name: MaterialName, colour: Colour = COLOURS[name]): Finish => ({
  material: MATERIAL_NAMES.indexOf(name),
  colour: toLinear(colour),
});

/** The mean of every picture in linear light, by which a colour is divided so that the surface has it from afar. */
export const PICTURE_MEAN = 0.62;
/** What sun and grime leave of a colour. Any lighter, and walls would glare beside the land. */
export const WEATHERED = 0.7;
/** The side of a picture. */
export const PICTURE_METRES = 2;
