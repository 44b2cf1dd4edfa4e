import type { Curve } from '../../shared/curves/curve';
import { isLoop, traceCurve } from '../../shared/curves/spline';
import { isInside, type Field } from '../../shared/landscape/grid';
import type { PinnedLine } from '../../shared/landscape/pins';
import { groundAt, valueAt, type Ground } from '../../shared/landscape/sampling';
import { hash } from '../../shared/math/random';
import { rangeOf, slopeOf } from '../../shared/math/scalar';
import { hasOwnLeft, type Feature, type FeatureKind } from '../../shared/world/kinds/sketch';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { copyIn, floats, inWorkspace, keep } from '../kernels/workspace';
import { acrossWorld, shapeCoasts, type Coast } from '../solvers/sketch/coasts';
import { shapeGround, type Flanks, type Landform } from '../solvers/sketch/landform';
import { areaWithin, reversed, runsOn, runsWhere, type Line } from '../solvers/sketch/line';
import { reconcile } from '../solvers/sketch/reconcile';
import { roughLine } from '../solvers/sketch/roughLine';
import { blend } from './blend';

type Context = LayerContext<'sketch'>;

interface Manner {
  /** Kinds are shaped in this order, and curves of one order as they were drawn. Where they conflict, the later wins. */
  readonly order: number;
  /** What full roughness does: see `Roughening` and `Flanks`. */
  readonly sideways: number;
  readonly upward: number;
  readonly crags: number;
  /** The height above the ground, against the width, of a line that is given none. */
  readonly rise: number;
}

const MANNERS: Record<FeatureKind, Manner> = {
  coastline: { order: 0, sideways: 0.5, upward: 0, crags: 0.5, rise: 0 },
  plateau: { order: 1, sideways: 0.5, upward: 0, crags: 0.4, rise: 0.6 },
  cliff: { order: 1, sideways: 0.5, upward: 0.03, crags: 0.4, rise: 0.7 },
  ridge: { order: 2, sideways: 0.35, upward: 0.45, crags: 0.5, rise: 0.5 },
  peak: { order: 3, sideways: 0, upward: 0, crags: 0.65, rise: 0.6 },
  valley: { order: 4, sideways: 0.35, upward: 0, crags: 0.5, rise: -0.3 },
};

const VERTEX_CELLS = 1.5;
/** A narrower flank would fall between the samples, and a sharper crest would be serrated by them. */
const LEAST_WIDTH_CELLS = 2;
const LEAST_ROUNDING_CELLS = 0.5;
/** The radius of a fully rounded crest, against the narrower flank. */
const FULL_ROUNDING = 0.4;
/** Where the layer's weight is less, the ground is not the sketch's and is not pinned. */
const LEAST_PINNED_WEIGHT = 0.05;

function flanksOf(feature: Feature, { grid, key }: Context): Flanks {
  const [leftWidth, leftSlopeDeg] = hasOwnLeft(feature)
    ? [feature.leftWidth, feature.leftSlopeDeg]
    : [feature.width, feature.slopeDeg];
  return {
    leftWidth: Math.max(leftWidth, LEAST_WIDTH_CELLS * grid.cell),
    leftSlope: slopeOf(leftSlopeDeg),
    rightWidth: Math.max(feature.width, LEAST_WIDTH_CELLS * grid.cell),
    rightSlope: slopeOf(feature.slopeDeg),
    crags: feature.roughness * MANNERS[feature.kind].crags,
    key: hash(feature.variation, 1, key),
  };
}

function lineOf(feature: Feature, curve: Curve, { grid, key, below }: Context): Line {
  const { kind, width, leftWidth, roughness, variation } = feature;
  const { sideways, upward, rise } = MANNERS[kind];
  const longest = hasOwnLeft(feature) ? Math.max(width, leftWidth) : kind === 'plateau' ? 2 * width : width;
  // The summits along a gentle ridge are gentle too.
  const swell = upward * roughness * Math.min(1, slopeOf(feature.slopeDeg)) ** 1.5;
  const roughening = { sideways: sideways * roughness, upward: swell, longest, key: hash(variation, 0, key) };
  const line = roughLine(curve, VERTEX_CELLS * grid.cell, roughening, (x, y) =>
    kind === 'coastline' ? 0 : valueAt(grid, below.height, x, y) + rise * width,
  );
  const enclosesLeft = line.isLoop && (kind === 'coastline' || kind === 'plateau');
  return enclosesLeft && areaWithin(line) < 0 ? reversed(line) : line;
}

type Drawn<Form> = Form & Pick<Feature, 'kind' | 'pinned'>;

/** None, if the curve is all in one place or all outside the world. */
function coastsOf(feature: Feature, context: Context): Drawn<Coast>[] {
  const { kind, points, landHeight, seaDepth, pinned } = feature;
  if (points.every(({ x, y }) => x === points[0].x && y === points[0].y)) return [];
  if (!traceCurve(feature, Math.min(...context.size) / 8).some(({ x, y }) => isInside(context.size, x, y)))
    return [];
  const line = lineOf(feature, isLoop(feature) ? feature : acrossWorld(feature, context.size), context);

  return [{ ...flanksOf(feature, context), line, landHeight, seaDepth, kind, pinned }];
}

/** Each of a peak's points is a summit, and a plateau is closed if it can be. */
function landformsOf(feature: Feature, context: Context): Drawn<Landform>[] {
  const { kind, points, detail, pinned } = feature;
  const curves =
    kind === 'peak'
      ? points.map((point) => ({ points: [point], closed: false }))
      : [{ points, closed: feature.closed || kind === 'plateau' }];
  const flanks = flanksOf(feature, context);
  const radius = FULL_ROUNDING * feature.rounding * Math.min(flanks.leftWidth, flanks.rightWidth);
  const rounding = Math.max(radius, LEAST_ROUNDING_CELLS * context.grid.cell);
  return curves.map((curve) => {
    const line = lineOf(feature, curve, context);
    return { ...flanks, line, rounding, detail, isTable: kind === 'plateau' && line.isLoop, kind, pinned };
  });
}

const reachOf = ({ leftWidth, rightWidth }: Flanks): number => Math.sqrt(leftWidth * rightWidth);

const onGround = (ground: Ground, line: Line): Line => ({
  ...line,
  z: line.x.map((x, i) => groundAt(ground, x, line.y[i])),
});

/** Shapes the ground, which must be in the workspace. */
function shape(ground: Ground, coasts: readonly Coast[], landforms: readonly Drawn<Landform>[]): void {
  shapeCoasts(ground, coasts);
  // A shore that another coast's land has buried is to stay buried.
  const shores = coasts.map((coast) => ({ line: onGround(ground, coast.line), reach: reachOf(coast) }));
  const cover = floats(ground.height.length);
  let base: Field | undefined;
  for (const landform of landforms) {
    const isSummit = landform.kind === 'ridge' || landform.kind === 'peak';
    shapeGround(ground, cover, landform, isSummit ? (base ??= copyIn(ground.height)) : ground.height);
  }
  const [lowest, highest] = rangeOf(ground.height);
  const targets = landforms.map((landform) => ({ line: landform.line, reach: reachOf(landform) }));
  reconcile(ground, cover, [...shores, ...targets], highest - lowest);
}

/** Pins hold the heights that the ground came to have, which a mask or a crossing line may have changed. */
function pinsOf(ground: Ground, weight: Field | null, form: Coast | Landform): PinnedLine[] {
  const { grid } = ground;
  const isOwn = ({ x, y }: Line): boolean[] =>
    x.map((east, i) => !weight || valueAt(grid, weight, east, y[i]) >= LEAST_PINNED_WEIGHT);
  return runsOn(grid, onGround(ground, form.line))
    .flatMap((run) => runsWhere(run, isOwn(run)))
    .map(({ x, y, z }) => {
      const points = new Float32Array(3 * x.length);
      for (let i = 0; i < x.length; i++) {
        points[3 * i] = x[i];
        points[3 * i + 1] = y[i];
        points[3 * i + 2] = z[i];
      }
      return { points, reach: reachOf(form) };
    });
}

export const sketch: Evaluator<'sketch'> = {
  revision: 1,
  reads: ['height', 'pins'],
  writes: ['height', 'pins'],
  evaluate(context) {
    const { layer, grid, below } = context;
    const features = layer.params.curves.toSorted((a, b) => MANNERS[a.kind].order - MANNERS[b.kind].order);
    const coasts = features.flatMap((each) => (each.kind === 'coastline' ? coastsOf(each, context) : []));
    const landforms = features.flatMap((each) =>
      each.kind === 'coastline' ? [] : landformsOf(each, context),
    );
    if (features.length === 0) return { parts: { height: below.height, pins: below.pins ?? [] } };

    const weight = context.weight();
    const height = inWorkspace(() => {
      const own = copyIn(below.height);
      shape({ grid, height: own }, coasts, landforms);
      return weight ? blend(below.height, own, weight) : keep(own);
    });
    const pins = [...coasts, ...landforms].flatMap((form) =>
      form.pinned ? pinsOf({ grid, height }, weight, form) : [],
    );
    return { parts: { height, pins: [...(below.pins ?? []), ...pins] } };
  },
};
