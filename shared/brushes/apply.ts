// The brushes themselves. The engine and the viewport's live feedback both run this code.
import { boundsAround, rectWithin, xOf, yOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { valueAt } from '../landscape/sampling';
import { mix, smoothstep } from '../math/scalar';
import { dabsOf, type Brush, type Dab, type Stroke } from './stroke';
import { localMean } from './localMean';

/** Height added by one dab at full strength, as a share of the brush's radius. */
const RISE_PER_DAB = 0.1;
/** The smooth brush averages over this share of its radius. */
const SMOOTHING_REACH = 0.25;
/** Paint is solid out to this share of the radius. */
const PAINT_CORE = 0.6;

/** Gives a sample's value after a dab of some weight. */
type Blend = (value: number, weight: number, column: number, row: number) => number;

interface Touch {
  readonly grid: Grid;
  readonly field: Field;
  readonly rect: Rect;
  readonly radius: number;
  /** The field's value where the stroke began. */
  readonly start: number;
}

const soft = (distance: number): number => smoothstep(1, 0, distance);
const solid = (distance: number): number => smoothstep(1, PAINT_CORE, distance);
const towards =
  (target: number): Blend =>
  (value, weight) =>
    mix(value, target, weight);
const adding =
  (rise: number): Blend =>
  (value, weight) =>
    value + rise * weight;

function smoothing({ grid, field, rect, radius }: Touch): Blend {
  const reach = (radius * SMOOTHING_REACH) / grid.cell;
  const meanAt = localMean(grid, field, rect, Math.max(1, Math.round(reach)));
  // On a grid too coarse for the reach, a weaker pull spreads the height by the same variance.
  const pull = Math.min(1, reach * reach);
  return (value, weight, column, row) => mix(value, meanAt(column, row), weight * pull);
}

const BRUSHES: Record<Brush, { falloff: (distance: number) => number; blend: (touch: Touch) => Blend }> = {
  raise: { falloff: soft, blend: ({ radius }) => adding(RISE_PER_DAB * radius) },
  lower: { falloff: soft, blend: ({ radius }) => adding(-RISE_PER_DAB * radius) },
  smooth: { falloff: soft, blend: smoothing },
  flatten: { falloff: solid, blend: ({ start }) => towards(start) },
  paint: { falloff: solid, blend: () => towards(1) },
  erase: { falloff: solid, blend: () => towards(0) },
};

/** Begins a stroke on a field, and returns what applies each dab in turn and says which samples it touched. */
export function beginStroke(
  grid: Grid,
  field: Field,
  stroke: Stroke,
  afterRow?: () => void,
): (dab: Dab) => Rect {
  const { radius, strength, points } = stroke;
  const { falloff, blend } = BRUSHES[stroke.brush];
  const start = valueAt(grid, field, points[0][0], points[0][1]);
  return ({ x, y, pressure }) => {
    const rect = rectWithin(grid, boundsAround(x, y, radius));
    if (rect.left >= rect.right || rect.top >= rect.bottom) return rect;
    const blended = blend({ grid, field, rect, radius, start });
    for (let row = rect.top; row < rect.bottom; row++) {
      afterRow?.();
      const dy = yOf(grid, row) - y;
      for (let column = rect.left, i = row * grid.columns + column; column < rect.right; column++, i++) {
        const dx = xOf(grid, column) - x;
        const distance = Math.sqrt(dx * dx + dy * dy) / radius;
        if (distance < 1) field[i] = blended(field[i], strength * pressure * falloff(distance), column, row);
      }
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
