// The chance that a candidate is kept, and how it then lies: habitat, then paint and erase strokes, then density and
// clustering, and last the layer's mask and strength.
import { boundsOfGrid } from '../../../shared/landscape/focusWindow';
import type { Bounds, Grid } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import type { Scatter } from '../../../shared/landscape/scatter';
import { mix, slopeOf } from '../../../shared/math/scalar';
import { grown } from '../fields/reaches';
import { WindowMask, WindowStrokes } from '../masks/windowMask';
import { Habitat } from './habitat';
import { restingTest, type Thing } from './resting';
import { rarityOf, type SizeClass } from './sizeClasses';

/** A log within this many metres of a river has been swung into the current, to within so many radians. */
const STRANDED_METRES = 4;
const STRANDED_SWING = 0.6;

export type ChanceAt = (sizes: SizeClass, x: number, y: number, height: number) => number;

export class Placement {
  readonly canRest: (thing: Thing) => boolean;
  private readonly habitat: Habitat;
  private readonly strokes: WindowStrokes;
  private readonly mask: WindowMask;

  /** It answers for things whose middles are within `area`. */
  constructor(
    landscape: Landscape,
    private readonly scatter: Scatter,
    area: Bounds,
  ) {
    const { species, radii, settings, mask, site } = scatter;
    const longest = Math.max(0, ...species.map(({ traits }, i) => traits.height * radii[i] * settings.size));
    this.canRest = restingTest(landscape, slopeOf(settings.steepestSlopeDeg), grown(area, longest));
    this.habitat = new Habitat(landscape, scatter, area);
    this.strokes = new WindowStrokes(settings.strokes);
    this.mask = new WindowMask(mask, site);
  }

  /** Chances within a grid, whose cell sets how finely strokes are drawn. Null if plainly nothing lies there. */
  chanceOver(grid: Grid): ChanceAt | null {
    const { habitat, scatter } = this;
    const { species, amounts, settings, strength } = scatter;
    const isWild = settings.onScree + settings.byRivers + settings.inForest + settings.elsewhere > 0;
    if (!isWild && this.strokes.touching(boundsOfGrid(grid)).length === 0) return null;
    // Paint and erase are affine in the value under them, so their effect on 0 and on 1 gives their effect on any.
    const [overBare, overFull] = [this.strokes.over(grid, 0), this.strokes.over(grid, 1)];
    const masked = this.mask.over(grid);
    return (sizes, x, y, height) => {
      const isLog = species[sizes.species].role === 'log';
      const suits = isLog ? habitat.forLog(x, y) : habitat.forRock(x, y, height);
      const even = settings.density * mix(overBare(x, y), overFull(x, y), suits);
      if (even <= 0) return 0;
      const kept = amounts[sizes.species] * rarityOf(sizes, height, settings.sizeExponent) * strength;
      return habitat.clustered(Math.min(1, even), x, y) * kept * masked(x, y);
    };
  }

  /** A candidate with its direction. `luck` is from 0 to 1. */
  laid({ species }: SizeClass, x: number, y: number, height: number, luck: number): Thing {
    const isLong = this.scatter.species[species].role === 'log';
    const river = isLong ? this.habitat.riverNear(x, y, STRANDED_METRES) : undefined;
    let rotation = 2 * Math.PI * luck;
    if (river) {
      const { points, start, end } = river;
      const downstream = Math.atan2(points[end + 1] - points[start + 1], points[end] - points[start]);
      rotation = (downstream + STRANDED_SWING * (2 * luck - 1) + 2 * Math.PI) % (2 * Math.PI);
    }
    return { x, y, height, radius: height * this.scatter.radii[species], rotation, isLong };
  }
}
