// The brushes themselves. The engine and the viewport's live feedback both run this code.
import {
  boundsAround,
  columnOf,
  rectWithin,
  rowOf,
  type Field,
  type Grid,
  type Rect,
} from '../landscape/grid';
import { valueAt } from '../landscape/sampling';
import { clamp, smoothstep } from '../math/scalar';
import { dabsOf, type Brush, type Dab, type Stroke } from './stroke';
import { localMean } from './localMean';

/** Height added by one dab at full strength, as a share of the brush's radius. */
const RISE_PER_DAB = 0.1;
/** The smooth brush averages over this share of its radius. */
const SMOOTHING_REACH = 0.25;
/** Paint is solid out to this share of the radius. */
export const PAINT_CORE = 0.6;

/** What a dab does at full weight: it adds a rise, and pulls the value some share of the way to a target. */
interface Effect {
  /** The weight is full over the dab's core, instead of falling from its centre. */
  readonly isSolid: boolean;
  readonly rise: number;
  readonly pull: number;
  readonly target: number;
  /** Takes the place of the target, where that differs from sample to sample. */
  readonly targetAt: ((column: number, row: number) => number) | null;
}

interface Touch {
  readonly grid: Grid;
  readonly field: Field;
  readonly rect: Rect;
  readonly radius: number;
  /** The field's value where the stroke began. */
  readonly start: number;
}

const NO_EFFECT: Effect = { isSolid: false, rise: 0, pull: 0, target: 0, targetAt: null };
const towards = (target: number): Effect => ({ ...NO_EFFECT, isSolid: true, pull: 1, target });

function smoothing({ grid, field, rect, radius }: Touch): Effect {
  const reach = (radius * SMOOTHING_REACH) / grid.cell;
  const targetAt = localMean(grid, field, rect, Math.max(1, Math.round(reach)));
  // On a grid too coarse for the reach, a weaker pull spreads the height by the same variance.
  return { ...NO_EFFECT, pull: Math.min(1, reach * reach), targetAt };
}

const BRUSHES: Record<Brush, (touch: Touch) => Effect> = {
  raise: ({ radius }) => ({ ...NO_EFFECT, rise: RISE_PER_DAB * radius }),
  lower: ({ radius }) => ({ ...NO_EFFECT, rise: -RISE_PER_DAB * radius }),
  smooth: smoothing,
  flatten: ({ start }) => towards(start),
  paint: () => towards(1),
  erase: () => towards(0),
};

const FALLOFF_STEPS = 1024;

/** A weight that is full out to `core`, by squared distance in radii, which spares each sample a square root. */
function falloffFrom(core: number): Float32Array {
  return Float32Array.from({ length: FALLOFF_STEPS + 2 }, (_, step) =>
    smoothstep(1, core, Math.sqrt(step / FALLOFF_STEPS)),
  );
}

const SOFT = falloffFrom(0);
const SOLID = falloffFrom(PAINT_CORE);

/** Applies a dab along the chord in which it crosses a row. */
function touchRow(
  { grid, field, radius }: Touch,
  effect: Effect,
  dab: Dab,
  weight: number,
  row: number,
): void {
  const { isSolid, targetAt } = effect;
  const falloff = isSolid ? SOLID : SOFT;
  const stepsPerSquareCell = FALLOFF_STEPS * (grid.cell / radius) ** 2;
  const centre = columnOf(grid, dab.x);
  const southSquared = (row - rowOf(grid, dab.y)) ** 2;
  const halfChord = Math.sqrt((radius / grid.cell) ** 2 - southSquared);
  if (!(halfChord > 0)) return;
  const left = clamp(Math.ceil(centre - halfChord), 0, grid.columns) | 0;
  const right = clamp(Math.floor(centre + halfChord) + 1, 0, grid.columns) | 0;
  const pull = weight * effect.pull;
  const gain = weight * effect.rise + pull * effect.target;
  const start = (row * grid.columns) | 0;
  for (let column = left, east = left - centre; column < right; column++, east++) {
    const place = (east * east + southSquared) * stepsPerSquareCell;
    const step = place | 0;
    const share = falloff[step] + (falloff[step + 1] - falloff[step]) * (place - step);
    const value = field[start + column];
    field[start + column] = value + share * (gain + pull * ((targetAt ? targetAt(column, row) : 0) - value));
  }
}

/** Begins a stroke on a field, and returns what applies each dab in turn and says which samples it touched. */
export function beginStroke(
  grid: Grid,
  field: Field,
  stroke: Stroke,
  afterRow?: () => void,
): (dab: Dab) => Rect {
  const { radius, strength, points } = stroke;
  const start = valueAt(grid, field, points[0][0], points[0][1]);
  return (dab) => {
    const rect = rectWithin(grid, boundsAround(dab.x, dab.y, radius));
    if (rect.left >= rect.right || rect.top >= rect.bottom) return rect;
    const touch = { grid, field, rect, radius, start };
    const effect = BRUSHES[stroke.brush](touch);
    for (let row = rect.top; row < rect.bottom; row++) {
      afterRow?.();
      touchRow(touch, effect, dab, strength * dab.pressure, row);
    }
    return rect;
  };
}

/** Applies whole strokes to a field in place. `afterRow` lets a long job be interrupted. */
export function applyStrokes(
  grid: Grid,
  field: Field,
  strokes: readonly Stroke[],
  afterRow?: () => void,
): void {
  for (const stroke of strokes) {
    const touch = beginStroke(grid, field, stroke, afterRow);
    for (const dab of dabsOf(stroke)) touch(dab);
  }
}
