// Strokes and masks drawn over any window, as finely as is asked, for layers that fill their tiles later.
import { applyStrokes } from '../../../shared/brushes/apply';
import {
  activeRegions,
  activeStrokes,
  asPainting,
  type CompoundMask,
} from '../../../shared/brushes/compoundMask';
import type { Mask } from '../../../shared/brushes/mask';
import type { Stroke } from '../../../shared/brushes/stroke';
import type { MaskLimits } from '../../../shared/landscape/forest';
import { boundsOfGrid } from '../../../shared/landscape/focusWindow';
import { overlap, sampleCount, type Bounds, type Field, type Grid } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { rangeOf } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { grown } from '../fields/reaches';
import { applyLimits, composeMask } from './compose';
import { outlineOf, type Outline } from './region';

export type Sampler = (x: number, y: number) => number;

export function boundsOfStroke({ points, radius }: Stroke): Bounds {
  const [west, east] = rangeOf(points.map(([x]) => x));
  const [south, north] = rangeOf(points.map(([, y]) => y));
  return grown({ west, east, south, north }, radius);
}

export class WindowStrokes {
  private readonly bounds: Bounds[];

  constructor(private readonly strokes: readonly Stroke[]) {
    this.bounds = strokes.map(boundsOfStroke);
  }

  touching(area: Bounds): Stroke[] {
    return this.strokes.filter((_, i) => overlap(this.bounds[i], area));
  }

  drawOn(grid: Grid, field: Field): void {
    applyStrokes(grid, field, this.touching(boundsOfGrid(grid)), checkpoint);
  }

  /** What the strokes make of a level field. */
  over(grid: Grid, base: number): Sampler {
    if (this.touching(boundsOfGrid(grid)).length === 0) return () => base;
    const field = new Float32Array(sampleCount(grid)).fill(base);
    this.drawOn(grid, field);
    return (x, y) => valueAt(grid, field, x, y);
  }
}

export class WindowMask {
  readonly strokes: WindowStrokes;
  /** The mask, if it is only strokes. */
  private readonly painting: Mask | null;
  private readonly outlines: Outline[];

  constructor(
    private readonly mask: CompoundMask | null,
    private readonly site: { readonly grid: Grid; readonly maskLimits?: MaskLimits },
  ) {
    this.painting = mask ? asPainting(mask) : { base: 1, strokes: [] };
    this.strokes = new WindowStrokes(this.painting?.strokes ?? activeStrokes(mask!));
    this.outlines = mask ? activeRegions(mask).map(outlineOf) : [];
  }

  /** Strokes and regions are drawn on the grid that is asked for. The rest was computed with the site. */
  over(grid: Grid): Sampler {
    if (this.painting) return this.strokes.over(grid, this.painting.base);
    const { grid: theirs, maskLimits: limits } = this.site;
    if (limits && this.mask!.feather > 0) return (x, y) => valueAt(theirs, limits.overAll, x, y);
    const field = composeMask(grid, this.mask!, {
      outlines: this.outlines,
      paint: (under) => this.strokes.drawOn(grid, under),
      applySources: (under) => limits && applyLimits(grid, under, theirs, limits),
    });
    return (x, y) => valueAt(grid, field, x, y);
  }
}
