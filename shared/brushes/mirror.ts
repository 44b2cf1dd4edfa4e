// Symmetry about the world's centre lines.
import type { Mirror, Stroke } from './stroke';

/** Factors for x and y, each 1 or -1. */
export type Flip = readonly [x: number, y: number];

// prettier-ignore
const FLIPS: Record<Mirror | 'none', readonly Flip[]> = {
  none: [[1, 1]],
  eastWest: [[1, 1], [-1, 1]],
  northSouth: [[1, 1], [1, -1]],
  both: [[1, 1], [-1, 1], [1, -1], [-1, -1]],
};

/** The first leaves things as they are. */
export const flipsOf = (mirror: Mirror | null | undefined): readonly Flip[] => FLIPS[mirror ?? 'none'];

/** One image of a stroke, as a stroke without symmetry. */
export function flipped(stroke: Stroke, [east, north]: Flip): Stroke {
  const { mirror: _, ...plain } = stroke;
  const { points, source } = stroke;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const image: Stroke = {
    ...plain,
    points: points.map(([x, y, pressure]) => [east * x + 0, north * y + 0, pressure]),
  };
  if (source) image.source = [east * source[0] + 0, north * source[1] + 0];
  return image;
}

export const imagesOf = (stroke: Stroke): Stroke[] =>
  flipsOf(stroke.mirror).map((flip) => flipped(stroke, flip));
