// What evaluating a world gives. Layers couple only through these parts.
import type { Settlement } from '../buildings/settlement';
import type { Motion } from '../motion/motion';
import type { Forest } from './forest';
import type { Bounds, Field, Grid, Size } from './grid';
import type { PaletteCoat } from './palette';
import type { PinnedLine } from './pins';
import type { Road } from './roads';
import type { Scatter } from './scatter';
import type { Strip } from './pads';

export const FIELDS = {
  height: 'Top of the ground, in metres',
  wear: 'Depth of ground that erosion has carried away, in metres',
  deposit: 'Depth of loose material on the bedrock, whether gravel, silt or scree, in metres',
  scree: 'Depth of the part of the deposit that is fallen rock, in metres',
  hardness: 'Hardness of the bedrock that is exposed: 0 is the softest bed and 1 the hardest',
  basalt: 'Share of the ground that is cold lava',
  humus: 'Depth of the living topsoil, in metres',
  vegetation:
    'How far plants have taken the ground back: 0 is bare or newly cleared, and 1 is long undisturbed',
  burnt: 'How freshly the ground has burnt: 1 in the year of a fire, fading to 0 as it heals',
  warmth: 'Mean temperature over the year, in degrees Celsius',
  sun: 'Sunshine over the year, as a multiple of that on open, level ground',
  rainfall: 'Rain and snow that fall, in metres of water a year',
  snowDepth: 'Depth of the snow, in metres',
  water: 'Depth of the sea, lakes and rivers, in metres',
  flow: 'Discharge, in cubic metres a second',
  velocity: 'Speed of the water, in metres a second',
  velocityEast: 'The eastward part of the water’s velocity',
  velocityNorth: 'The northward part of the water’s velocity',
  beach: 'Share of the ground that is the sea’s beach',
  moisture: 'Wetness of the soil: 0 is parched and 1 is soaked',
  earthwork: 'Height that paths have added to the ground, or below zero cut from it, in metres',
  rock: 'Share of the ground that is bare rock',
  soil: 'Share of the ground that is bare soil',
  grass: 'Share of the ground that is grass',
  sand: 'Share of the ground that is sand or gravel',
  gravel: 'Share of the ground that is scree or gravel, which is part of the sand',
  mud: 'Share of the ground that is mud',
  snow: 'Share of the ground that is snow',
  canopy: 'Share of the ground under the crowns of plants',
  conifer: 'Share of the canopy that is needles',
} as const;
export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

/** The fields that a Surface layer shares the ground among. */
export const COVERS = ['rock', 'soil', 'grass', 'sand', 'mud', 'snow'] as const satisfies FieldName[];
export type Cover = (typeof COVERS)[number];
/** All the fields that it writes: the covers, and the stony part of the sand. */
export const COVER_FIELDS = [...COVERS, 'gravel'] as const satisfies FieldName[];
export type Covers = Record<(typeof COVER_FIELDS)[number], Field>;

/** A river's centreline, from its source or a lake down to a larger river, standing water or the world's edge. */
export interface River {
  /** `RIVER_STRIDE` numbers for each point, in the order of `RIVER_POINT`. */
  readonly points: Float32Array;
  readonly bounds: Bounds;
}

/**
 * Where each value lies within a river's point. `surface` is the water's height, which is level across and never
 * rises downstream. `depth` is at the centre, and 0 where the river has died away in standing water. `speed` is in
 * m/s, and `foam` is the share that is white water.
 */
export const RIVER_POINT = { x: 0, y: 1, width: 2, surface: 3, depth: 4, speed: 5, foam: 6 } as const;
export const RIVER_STRIDE = 7;

/** A place is that of the fall's lip. Lengths are in metres, and the discharge in m³/s. */
export interface Waterfall {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly drop: number;
  readonly width: number;
  readonly discharge: number;
}

/** The value of `Waters.level` on dry land. */
export const DRY = -1e9;

export interface Waters {
  readonly layerId: string;
  readonly seaLevel: number | null;
  /** Height of the sea's or a lake's surface at each sample, or `DRY`. */
  readonly level: Field;
  /** Each comes after the river that it joins. */
  readonly rivers: readonly River[];
  readonly waterfalls: readonly Waterfall[];
}

export type Parts = Record<FieldName, Field> & {
  waters: Waters;
  forests: readonly Forest[];
  scatters: readonly Scatter[];
  palettes: readonly PaletteCoat[];
  pins: readonly PinnedLine[];
  roads: readonly Road[];
  pads: readonly Strip[];
  settlements: readonly Settlement[];
} & Motion;
export type PartName = keyof Parts;

export interface Landscape {
  readonly grid: Grid;
  readonly size: Size;
  /** There is always ground, level at zero if no layer shapes it. */
  readonly parts: Partial<Parts> & Pick<Parts, 'height'>;
}
