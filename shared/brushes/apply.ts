// The brushes themselves. The engine and the viewport's live feedback both run this code.
import { boundsAround, columnOf, rectWithin, yOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { valueAt } from '../landscape/sampling';
import { dabsOf, type Brush, type Dab, type Stroke } from './stroke';
import { localMean } from './localMean';

/** Height added by one dab at full strength, as a share of the brush's radius. */
const RISE_PER_DAB = 0.1;
/** The smooth brush averages over this share of its radius. */
const SMOOTHING_REACH = 0.25;
/** Paint is solid out to this share of the radius. */
const PAINT_CORE = 0.6;

/** What a dab does at full weight: it adds a rise, and pulls the value some share of the way to a target. */
interface Effect {
  /** The weight is full out to this share of the radius, and falls smoothly from there. */
  readonly core: number;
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

const NO_EFFECT: Effect = { core: 0, rise: 0, pull: 0, target: 0, targetAt: null };
const towards = (target: number): Effect => ({ ...NO_EFFECT, core: PAINT_CORE, pull: 1, target });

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

/** Applies a dab along the chord in which it crosses a row. */
function touchRow(
  { grid, field, radius }: Touch,
  effect: Effect,
  dab: Dab,
  weight: number,
  row: number,
): void {
  const { core, rise, pull, target, targetAt } = effect;
  const radiiPerCell = grid.cell / radius;
  const centre = columnOf(grid, dab.x);
  const southSquared = ((yOf(grid, row) - dab.y) / radius) ** 2;
  const halfChord = Math.sqrt(Math.max(0, 1 - southSquared)) / radiiPerCell;
  const right = Math.min(grid.columns - 1, Math.floor(centre + halfChord)) | 0;
  const left = Math.min(grid.columns, Math.max(0, Math.ceil(centre - halfChord))) | 0;
  const perFringe = 1 / (1 - core);
  for (let column = left, i = row * grid.columns + left; column <= right; column++, i++) {
    const east = (column - centre) * radiiPerCell;
    const inwards = (1 - Math.sqrt(east * east + southSquared)) * perFringe;
    const falloff = inwards >= 1 ? 1 : inwards * inwards * (3 - 2 * inwards);
    field[i] += weight * falloff * (rise + pull * ((targetAt ? targetAt(column, row) : target) - field[i]));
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
