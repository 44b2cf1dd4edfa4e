// Where the land will take a lane or a building.
import { placesOver, type Plot } from '../../../shared/buildings/settlement';
import { isInside, type Bounds } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import { groundAt } from '../../../shared/landscape/sampling';
import type { Vec2 } from '../../../shared/motion/wind';
import type { Site } from '../paths/route';
import { Shores } from '../paths/shores';

/** In metres. A lot is probed this finely, so a river that keeps half as far from every probe cannot cross it. */
const PROBE_SPACING = 3;
const ABOVE_WATER = 0.6;
/** Over a few metres, ground may be this many times as steep as a whole lot may. */
const LOCAL_STEEPNESS = 1.8;

export class Buildable {
  private readonly shores: Shores;

  /** It answers for places in an area. The slope is rise over run. */
  constructor(
    private readonly site: Site,
    area: Bounds,
    private readonly steepestSlope: number,
  ) {
    this.shores = new Shores(site, area, 2 * PROBE_SPACING);
  }

  /** The rise eastwards and northwards for each metre, over some distance each way. */
  gradientAt(x: number, y: number, reach: number): Vec2 {
    const { site } = this;
    return [
      (groundAt(site, x + reach, y) - groundAt(site, x - reach, y)) / (2 * reach),
      (groundAt(site, x, y + reach) - groundAt(site, x, y - reach)) / (2 * reach),
    ];
  }

  /** A lane bridges rivers, but ends at standing water and at cliffs. */
  takesLane(x: number, y: number): boolean {
    const { site, shores } = this;
    const level = Math.max(shores.levelNear(x, y, site.grid.cell), site.waters?.seaLevel ?? DRY);
    return (
      isInside(site.size, x, y) &&
      groundAt(site, x, y) > level + ABOVE_WATER &&
      Math.hypot(...this.gradientAt(x, y, PROBE_SPACING)) <= LOCAL_STEEPNESS * this.steepestSlope
    );
  }

  takesBuilding(lot: Plot): boolean {
    const clearance = Math.max(PROBE_SPACING, lot.width / 12, lot.depth / 12) / Math.SQRT2;
    return (
      Math.hypot(...this.gradientAt(lot.x, lot.y, Math.min(lot.width, lot.depth) / 2)) <=
        this.steepestSlope &&
      placesOver(lot, PROBE_SPACING).every(
        ([x, y]) => this.takesLane(x, y) && this.shores.nearestRiver(x, y).gap > clearance,
      )
    );
  }
}
