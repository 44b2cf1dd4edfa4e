// Where the water is, to a way. Rivers are found by their centrelines, as they may be narrower than a cell.
import { boundsAround, rectWithin, type Bounds } from '../../../shared/landscape/grid';
import { DRY, RIVER_POINT } from '../../../shared/landscape/landscape';
import { cellAt, groundAt } from '../../../shared/landscape/sampling';
import { mix } from '../../../shared/math/scalar';
import type { Buckets } from '../fields/buckets';
import { gapTo, riverReaches, shareAlong, type Reach } from '../fields/reaches';
import type { Site } from './route';

export interface Bank {
  /** Metres to the river's edge, and below zero within it. */
  readonly gap: number;
  readonly surface: number;
}

const NO_BANK: Bank = { gap: Infinity, surface: DRY };

export class Shores {
  private readonly rivers: Buckets<Reach>;

  /** It answers for places in an area, about rivers up to `sight` metres from them. */
  constructor(
    private readonly site: Site,
    area: Bounds,
    private readonly sight: number,
  ) {
    this.rivers = riverReaches(site.waters?.rivers ?? [], area, sight);
  }

  nearestRiver(x: number, y: number): Bank {
    let nearest = NO_BANK;
    for (const reach of this.rivers.near(x, y)) {
      const gap = gapTo(reach, x, y);
      if (gap > this.sight || gap >= nearest.gap) continue;
      const [from, to] = [reach.start, reach.end].map((point) => reach.points[point + RIVER_POINT.surface]);
      nearest = { gap, surface: mix(from, to, shareAlong(reach, x, y)) };
    }
    return nearest;
  }

  /** The level of the sea or a lake that covers a place, or `DRY`. */
  levelOver(x: number, y: number): number {
    const { grid, waters } = this.site;
    if (!waters) return DRY;
    const { level } = waters;
    const i = cellAt(grid, x, y);
    const surface = Math.max(level[i], level[i + 1], level[i + grid.columns], level[i + grid.columns + 1]);
    return surface > groundAt(this.site, x, y) ? surface : DRY;
  }

  /** The highest level of the sea or a lake at any sample within some metres along each axis, or `DRY`. */
  levelNear(x: number, y: number, metres: number): number {
    const { grid, waters } = this.site;
    if (!waters) return DRY;
    const { left, right, top, bottom } = rectWithin(grid, boundsAround(x, y, metres));
    let highest = DRY;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        highest = Math.max(highest, waters.level[row * grid.columns + column]);
    }
    return highest;
  }
}
