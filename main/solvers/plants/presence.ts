// The chance that a plant is kept: wild woods, then paint and erase strokes, then the layer's mask and strength.
import { activeRegions, activeStrokes, asPainting } from '../../../shared/brushes/compoundMask';
import { beginStroke } from '../../../shared/brushes/apply';
import type { Mask } from '../../../shared/brushes/mask';
import { dabsOf, type Dab, type Stroke } from '../../../shared/brushes/stroke';
import type { Forest } from '../../../shared/landscape/forest';
import {
  overlap,
  sampleCount,
  xOf,
  yOf,
  type Bounds,
  type Field,
  type Grid,
} from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { applyLimits, composeMask } from '../masks/compose';
import { outlineOf, type Outline } from '../masks/region';
import { isBarren } from './site';

/** Noise that frays the edges of the woods: wavelengths in metres, and amplitudes in units of favour. */
const BAY_METRES = 130;
const BAY_DEPTH = 0.85;
const FRINGE_METRES = 37;
const FRINGE_DEPTH = 0.55;
/** The span of favour over which woods thin out into lone trees. */
const EDGE_WIDTH = 0.6;
/** How far into that span they are half as dense. */
const EDGE_MIDDLE = EDGE_WIDTH * Math.SQRT1_2;
/** Favour and its noise are close to a logistic distribution of this scale. */
const FAVOUR_SCALE = 0.6;
/** A region's hard edge is drawn as finely as a brush of this radius, in metres. */
const FINEST_OUTLINE = 8;

export type Presence = (x: number, y: number) => number;

/** Where the woods are before anything is painted. */
function wildPresence({ site, wildShare, key }: Forest): Presence {
  if (wildShare === 0 || wildShare === 1) return () => wildShare;
  const threshold = FAVOUR_SCALE * Math.log((1 - wildShare) / wildShare) - EDGE_MIDDLE;
  return (x, y) => {
    const bays = BAY_DEPTH * valueNoise(x / BAY_METRES, y / BAY_METRES, key + 2);
    const surplus = valueAt(site.grid, site.favour, x, y) + bays - threshold;
    // Most places are too far from an edge for the fringe to matter.
    if (surplus < -FRINGE_DEPTH) return 0;
    if (surplus > EDGE_WIDTH + FRINGE_DEPTH) return 1;
    const fringe = FRINGE_DEPTH * valueNoise(y / FRINGE_METRES, x / FRINGE_METRES, key + 3);
    const depth = clamp((surplus + fringe) / EDGE_WIDTH);
    return depth * depth;
  };
}

interface Trace {
  readonly stroke: Stroke;
  readonly dabs: readonly Dab[];
  readonly bounds: Bounds;
}

function traceOf(stroke: Stroke): Trace {
  const bounds = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  for (const [x, y] of stroke.points) {
    bounds.west = Math.min(bounds.west, x - stroke.radius);
    bounds.east = Math.max(bounds.east, x + stroke.radius);
    bounds.south = Math.min(bounds.south, y - stroke.radius);
    bounds.north = Math.max(bounds.north, y + stroke.radius);
  }
  return { stroke, dabs: dabsOf(stroke), bounds };
}

const touching = <T extends { bounds: Bounds }>(things: readonly T[], area: Bounds): T[] =>
  things.filter(({ bounds }) => overlap(bounds, area));

function drawTraces(grid: Grid, field: Field, traces: readonly Trace[]): void {
  for (const { stroke, dabs } of traces) {
    const touch = beginStroke(grid, field, stroke);
    for (const dab of dabs) {
      touch(dab);
      checkpoint();
    }
  }
}

/** What some strokes make of a level field. */
function painted(grid: Grid, traces: readonly Trace[], base: number): Presence {
  if (traces.length === 0) return () => base;
  const field = new Float32Array(sampleCount(grid)).fill(base);
  drawTraces(grid, field, traces);
  return (x, y) => valueAt(grid, field, x, y);
}

/** A forest's strokes and mask, ready to be rasterised over any window at any resolution. */
export class Paintwork {
  private readonly strokes: Trace[];
  /** The mask, if it is only strokes. */
  private readonly painting: Mask | null;
  private readonly maskStrokes: Trace[];
  private readonly outlines: Outline[];

  constructor(private readonly forest: Forest) {
    const { mask, tending } = forest;
    this.strokes = tending.strokes.map(traceOf);
    this.painting = mask ? asPainting(mask) : { base: 1, strokes: [] };
    this.maskStrokes = (this.painting?.strokes ?? activeStrokes(mask!)).map(traceOf);
    this.outlines = mask ? activeRegions(mask).map(outlineOf) : [];
  }

  /** The radius of the smallest brush that touches an area, or of one as fine as the mask is there, or infinity. */
  finestBrush(area: Bounds): number {
    const { grid, maskLimits } = this.forest.site;
    const radii = [
      ...touching([...this.strokes, ...this.maskStrokes], area).map(({ stroke }) => stroke.radius),
      ...touching(this.outlines, area).map(({ region }) => Math.max(FINEST_OUTLINE, region.feather)),
    ];
    return radii.reduce((finest, radius) => Math.min(finest, radius), maskLimits ? 2 * grid.cell : Infinity);
  }

  /** Presence within a grid, whose cell sets how finely strokes are drawn. Null if plainly nothing grows. */
  presenceOver(grid: Grid): Presence | null {
    const { site, strength, wildShare } = this.forest;
    const area = { ...grid, east: xOf(grid, grid.columns - 1), south: yOf(grid, grid.rows - 1) };
    const strokes = touching(this.strokes, area);
    const maskStrokes = touching(this.maskStrokes, area);
    if (wildShare === 0 && strokes.length === 0) return null;
    if (this.painting?.base === 0 && maskStrokes.length === 0) return null;
    if (isBarren(site, area)) return null;
    const wild = wildPresence(this.forest);
    if (this.painting && strokes.length + maskStrokes.length === 0) return (x, y) => wild(x, y) * strength;

    // Paint and erase are affine in the value under them, so their effect on bare and on wooded ground gives
    // their effect on any. The wild noise is then needed only where a plant is asked for.
    const overBare = painted(grid, strokes, 0);
    const overWooded = painted(grid, strokes, 1);
    const masked = this.maskOver(grid, maskStrokes);
    return (x, y) => mix(overBare(x, y), overWooded(x, y), wild(x, y)) * masked(x, y) * strength;
  }

  /** Strokes and regions are drawn on the grid that is asked for. The rest was computed with the site. */
  private maskOver(grid: Grid, strokes: readonly Trace[]): Presence {
    if (this.painting) return painted(grid, strokes, this.painting.base);
    const { mask, site } = this.forest;
    const limits = site.maskLimits;
    if (limits && mask!.feather > 0) return (x, y) => valueAt(site.grid, limits.overAll, x, y);
    const field = composeMask(grid, mask!, {
      outlines: this.outlines,
      paint: (under) => drawTraces(grid, under, strokes),
      applySources: (under) => limits && applyLimits(grid, under, site.grid, limits),
    });
    return (x, y) => valueAt(grid, field, x, y);
  }
}
