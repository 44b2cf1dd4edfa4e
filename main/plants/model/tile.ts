// One square of the leaf picture, and how a figure is laid on it.
import { mix } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';

export type Pixel = readonly [x: number, y: number];

/** Linear red, green and blue, and cover. */
export interface Tile {
  readonly side: number;
  readonly values: Float32Array;
}

export const blankTile = (side: number): Tile => ({ side, values: new Float32Array(4 * side * side) });

/** Where a figure lies, in pixels: its foot, the way from there to its tip, and from its middle to its edge. */
export interface Placing {
  readonly foot: Pixel;
  readonly axis: Pixel;
  readonly wing: Pixel;
}

/** What a figure is like at one point. */
export interface Dab {
  /** How far inside the outline it is, in half widths. */
  inset: number;
  light: number;
  /** How far it takes the figure's second colour: that of veins, or of a flower's heart. */
  accent: number;
}

/** `along` runs from 0 at the foot to 1 at the tip, and `aside` from -1 to 1. */
export type Figure = (along: number, aside: number, dab: Dab) => void;

/** A figure darkens what is already painted within this many pixels of it, which sets leaves apart. */
const SHADOW_PIXELS = 2.5;
const SHADOW = 0.3;

export function stamp(
  { side, values }: Tile,
  { foot, axis, wing }: Placing,
  figure: Figure,
  colour: Vec3,
  accent: Vec3,
): void {
  const area = axis[0] * wing[1] - axis[1] * wing[0];
  const halfWidth = Math.abs(area) / Math.hypot(...axis);
  if (!(halfWidth > 0)) return;
  const shadowReach = Math.min(SHADOW_PIXELS, halfWidth);
  const widest = 1 + shadowReach / halfWidth;
  const [[left, right], [top, bottom]] = [0, 1].map((i) => [
    Math.max(0, Math.floor(foot[i] + Math.min(0, axis[i]) - widest * Math.abs(wing[i]))),
    Math.min(side - 1, Math.ceil(foot[i] + Math.max(0, axis[i]) + widest * Math.abs(wing[i]))),
  ]);
  const dab: Dab = { inset: 0.5, light: 0.5, accent: 0.5 };
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const x = column + 0.5 - foot[0];
      const y = row + 0.5 - foot[1];
      const along = (x * wing[1] - y * wing[0]) / area;
      const aside = (y * axis[0] - x * axis[1]) / area;
      if (along < 0 || along > 1 || Math.abs(aside) > widest) continue;
      figure(along, aside, dab);
      const inset = dab.inset * halfWidth;
      if (inset <= -shadowReach) continue;
      const at = 4 * (row * side + column);
      const cover = Math.max(0, Math.min(1, inset + 0.5));
      const shade = 1 - SHADOW * along * Math.min(1, 1 + inset / shadowReach);
      values[at + 3] = mix(values[at + 3], 1, cover);
      const share = cover && cover / values[at + 3];
      for (let i = 0; i < 3; i++)
        values[at + i] = mix(
          shade * values[at + i],
          dab.light * mix(colour[i], accent[i], dab.accent),
          share,
        );
    }
  }
}
