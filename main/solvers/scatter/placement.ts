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
import { restingTests, type Resting, type Thing } from './resting';
import { rarityOf, type SizeClass, type Sort } from './sizeClasses';

/** A log within this many metres of a river has been swung into the current, to within so many radians. */
const STRANDED_METRES = 4;
const STRANDED_SWING = 0.6;

/** The chance is worked out once for each square of this side, in metres, which all the candidates in it share. */
const SQUARE_METRES = 4;
/** A window of more squares than this is a thinned one, in which no square is asked for twice. */
const MOST_REMEMBERED = 128 ** 2;

export type ChanceAt = (x: number, y: number) => number;

function bySquares({ west, north, columns, cell }: Grid, chanceAt: ChanceAt): ChanceAt {
  const middle = (place: number): number => (Math.floor(place / SQUARE_METRES) + 0.5) * SQUARE_METRES;
  const across = ((columns - 1) * cell) / SQUARE_METRES;
  if (across ** 2 > MOST_REMEMBERED) return (x, y) => Math.fround(chanceAt(middle(x), middle(y)));
  const south = north - across * SQUARE_METRES;
  const known = new Float32Array(across ** 2).fill(-1);
  return (x, y) => {
    const i = Math.floor((y - south) / SQUARE_METRES) * across + Math.floor((x - west) / SQUARE_METRES);
    if (known[i] < 0) known[i] = chanceAt(middle(x), middle(y));
    return known[i];
  };
}

export class Placement {
  readonly resting: Resting;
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
    this.resting = restingTests(landscape, slopeOf(settings.steepestSlopeDeg), grown(area, longest));
    this.habitat = new Habitat(landscape, scatter, area);
    this.strokes = new WindowStrokes(settings.strokes);
    this.mask = new WindowMask(mask, site);
  }

  /** Chances within a square grid, whose cell sets how finely strokes are drawn. Null if plainly nothing lies there. */
  chancesOver(grid: Grid): ((sort: Sort) => ChanceAt) | null {
    const { habitat } = this;
    const { settings, strength } = this.scatter;
    const isWild = settings.onScree + settings.byRivers + settings.inForest + settings.elsewhere > 0;
    if (!isWild && this.strokes.touching(boundsOfGrid(grid)).length === 0) return null;
    // Paint and erase are affine in the value under them, so their effect on 0 and on 1 gives their effect on any.
    const [overBare, overFull] = [this.strokes.over(grid, 0), this.strokes.over(grid, 1)];
    const masked = this.mask.over(grid);
    const made: Partial<Record<Sort, ChanceAt>> = {};
    return (sort) =>
      (made[sort] ??= bySquares(grid, (x, y) => {
        const even = settings.density * mix(overBare(x, y), overFull(x, y), habitat.suitability(sort, x, y));
        return even > 0 ? habitat.clustered(Math.min(1, even), x, y) * masked(x, y) * strength : 0;
      }));
  }

  /** What a candidate's species and size leave of its place's chance. */
  shareOf(sizes: SizeClass, height: number): number {
    const { amounts, settings } = this.scatter;
    return amounts[sizes.species] * rarityOf(sizes, height, settings.sizeExponent);
  }

  /** A candidate with its direction. `luck` is from 0 to 1. */
  laid({ species, sort }: SizeClass, x: number, y: number, height: number, luck: number): Thing {
    const isLong = sort === 'logs';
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
