// The land that is drawn past a world's edge when it has a horizon: the world's own margins, mirrored to and fro and
// bent so that they do not repeat. `shaders/outland.glsl` is its twin.
import { clamp } from '../math/scalar';
import type { Size } from './grid';
import { groundAt, type Ground } from './sampling';

export const OUTLAND = {
  /** How far the mirroring reaches into the world, as a share of its side. */
  margin: 0.19,
  /** Along a side that is all sea, it is a whole number of these. */
  marginStep: 0.01,
  /** How far places are bent aside, as a share of their distance from the world. */
  bending: 0.3,
  /** The horizon lies this many long sides from the centre, and no nearer than so many metres. */
  reachSides: 7,
  leastReach: 40_000,
} as const;

export const horizonReach = (size: Size): number =>
  Math.max(OUTLAND.leastReach, OUTLAND.reachSides * Math.max(...size));

/** How far the mirroring reaches in from each edge, as a share of the side. */
export type Margins = readonly [west: number, south: number, east: number, north: number];

const FULL_MARGINS: Margins = [OUTLAND.margin, OUTLAND.margin, OUTLAND.margin, OUTLAND.margin];
const PROBES_PER_SIDE = 96;

/**
 * Where a whole edge lies under the sea, the margin stops before the water is half as deep. An island's coast would
 * otherwise be mirrored into rows of islets.
 */
export function marginsOf(ground: Ground, size: Size, seaLevel: number | null): Margins {
  if (seaLevel === null) return FULL_MARGINS;
  const marginOn = (axis: 0 | 1, sign: number): number => {
    const leastDepthAt = (inset: number): number => {
      const place = [0, 0];
      place[axis] = sign * (0.5 - inset) * size[axis];
      let highest = -Infinity;
      for (let probe = 0; probe <= PROBES_PER_SIDE; probe++) {
        place[1 - axis] = (probe / PROBES_PER_SIDE - 0.5) * size[1 - axis];
        highest = Math.max(highest, groundAt(ground, place[0], place[1]));
      }
      return seaLevel - highest;
    };
    const edgeDepth = leastDepthAt(0);
    if (edgeDepth <= 0) return OUTLAND.margin;
    let margin: number = OUTLAND.marginStep;
    while (margin < OUTLAND.margin && leastDepthAt(margin + OUTLAND.marginStep) > edgeDepth / 2)
      margin += OUTLAND.marginStep;
    return Math.min(margin, OUTLAND.margin);
  };
  return [marginOn(0, -1), marginOn(1, -1), marginOn(0, 1), marginOn(1, 1)];
}

function folded(along: number, side: number, lowMargin: number, highMargin: number): number {
  const past = Math.abs(along) - side / 2;
  if (past <= 0) return along;
  const depth = (along < 0 ? lowMargin : highMargin) * side;
  return Math.sign(along) * (side / 2 - depth + Math.abs((past % (2 * depth)) - depth));
}

/** The place in the world whose ground is shown at any place. */
export function sourceOf(size: Size, x: number, y: number, margins = FULL_MARGINS): [x: number, y: number] {
  const [west, south, east, north] = margins;
  const side = Math.max(...size);
  const outside = Math.hypot(Math.max(0, Math.abs(x) - size[0] / 2), Math.max(0, Math.abs(y) - size[1] / 2));
  const bend = OUTLAND.bending * clamp(outside, 0, 0.4 * side);
  const wave = (along: number, across: number): number =>
    Math.sin((5.3 * along) / side + 1.3 * Math.sin((3.1 * across) / side));
  return [
    folded(x + bend * wave(y, x), size[0], west, east),
    folded(y + bend * wave(x, y), size[1], south, north),
  ];
}

export const outlandAt = (ground: Ground, size: Size, x: number, y: number, margins = FULL_MARGINS): number =>
  groundAt(ground, ...sourceOf(size, x, y, margins));
