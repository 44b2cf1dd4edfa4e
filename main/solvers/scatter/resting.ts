// Whether a thing can lie at a place on the final ground. Unlike a plant it may lie in a river, but it has a length:
// neither its middle nor its rim may be on a road or in a lake, and its rim may not hang in the air.
import type { Bounds } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import { upOf } from '../../../shared/landscape/lying';
import { groundAt, slopeAt } from '../../../shared/landscape/sampling';
import { footingTest, type Footing } from '../plants/footing';

/** The rim may be this share of a thing's height above the ground, which is about as deep as it is sunk. */
const GREATEST_GAP = 0.2;
/** The places that are tested, in radii along and across the thing. */
const ROUND_RIM = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const LONG_RIM = [
  [1, 0],
  [-1, 0],
  [0.5, 0],
  [-0.5, 0],
] as const;

export interface Thing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly radius: number;
  readonly rotation: number;
  readonly isLong: boolean;
}

function withoutRivers(landscape: Landscape): Landscape {
  const { waters } = landscape.parts;
  const parts = { ...landscape.parts, water: undefined, waters: waters && { ...waters, rivers: [] } };
  return { ...landscape, parts };
}

export interface Resting {
  /** Whether the ground at a place is dry, gentle and off the roads. */
  readonly isFree: Footing;
  readonly canRest: (thing: Thing) => boolean;
}

/** For things that lie wholly within `area`. Slopes are rise over run. */
export function restingTests(landscape: Landscape, steepestSlope: number, area: Bounds): Resting {
  const isClear = footingTest(withoutRivers(landscape), Infinity, area);
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const isFree: Footing = (x, y) => slopeAt(ground, x, y) <= steepestSlope && isClear(x, y);
  const canRest = ({ x, y, height, radius, rotation, isLong }: Thing): boolean => {
    if (!isFree(x, y)) return false;
    const [upX, upY, upZ] = upOf(ground, x, y, radius);
    const middle = groundAt(ground, x, y);
    const [cosine, sine] = [radius * Math.cos(rotation), radius * Math.sin(rotation)];
    return (isLong ? LONG_RIM : ROUND_RIM).every(([along, across]) => {
      const [east, north] = [along * cosine - across * sine, along * sine + across * cosine];
      const underside = middle - (east * upX + north * upY) / upZ;
      const gap = underside - groundAt(ground, x + east, y + north);
      return gap <= GREATEST_GAP * height && isClear(x + east, y + north);
    });
  };
  return { isFree, canRest };
}
