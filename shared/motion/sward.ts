// Long grass: what grows where, and the postures that its blades bend through (Perbet and Cani 2001).
import type { Grid } from '../landscape/grid';
import { RADIANS_PER_DEGREE } from '../math/scalar';

/** In metres. */
export const TALLEST_GRASS = 2.5;

export interface Sward {
  /** The topmost Grass layer. */
  readonly layerId: string;
  readonly grid: Grid;
  /**
   * Two pictures, one after the other, of four bytes a sample. The first has the sRGB colour and the density. The second
   * has the height as a share of `TALLEST_GRASS`, the flowers and the dryness.
   */
  readonly texels: Uint8Array;
}

export const POSTURE_COUNT = 12;
export const BLADE_SEGMENTS = 4;
/** A wind of this many metres a second bends a blade halfway through its postures. */
export const HALF_BENDING_WIND = 11;
/** Blades quiver about their posture by this share of it, so many times a second. */
export const QUIVER = { share: 0.16, frequency: 1.5 } as const;
/** How far from upright the top and the bottom segment of the flattest posture lie. */
const FLATTEST_DEG = { top: 118, bottom: 38 };

/** The joints of a blade of length 1, from the root: how far each is downwind, and how high. */
function postureOf(bend: number): [out: number, up: number][] {
  const joints: [number, number][] = [[0, 0]];
  for (let segment = 0; segment < BLADE_SEGMENTS; segment++) {
    const share = segment / (BLADE_SEGMENTS - 1);
    const lean =
      bend * (FLATTEST_DEG.bottom + share * (FLATTEST_DEG.top - FLATTEST_DEG.bottom)) * RADIANS_PER_DEGREE;
    const [out, up] = joints[segment];
    joints.push([out + Math.sin(lean) / BLADE_SEGMENTS, up + Math.cos(lean) / BLADE_SEGMENTS]);
  }
  return joints;
}

/** From upright to flattened. They are close enough that a mixture of two neighbours keeps its length within 1%. */
export const POSTURES = Array.from({ length: POSTURE_COUNT }, (_, i) => postureOf(i / (POSTURE_COUNT - 1)));

/** In an export: the metres between tufts of each size, how far from a camera they stand, and their blades. */
export const TUFT_SIZES = [
  { spacing: 0.16, reach: 16, blades: 12, bladeWidth: 0.011 },
  { spacing: 0.45, reach: 60, blades: 48, bladeWidth: 0.02 },
  { spacing: 1.4, reach: 220, blades: 130, bladeWidth: 0.06 },
] as const;
export const MOST_TUFTS = 900_000;

/** sRGB. */
export const STRAW = [176, 156, 92] as const;
export const FLOWER_COLOURS = [
  [240, 238, 226],
  [238, 200, 44],
  [150, 104, 196],
  [206, 48, 36],
] as const;
