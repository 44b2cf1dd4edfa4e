// A tolerance as points in the unit square, and the changes that leave a valid one.
import { clamp, mix } from '../../../shared/math/scalar';
import {
  TOLERANCE_POINTS,
  VIGOUR_AXIS,
  vigourAt,
  type Tolerance,
  type ToleranceAxis,
} from '../../../shared/species/tolerance';
import type { CurveRules } from '../controls/PointGraph';

type Point = [x: number, y: number];

const shareOf = ({ min, max }: ToleranceAxis, value: number): number => (value - min) / (max - min);
const valueOf = ({ min, max }: ToleranceAxis, share: number): number =>
  Number(mix(min, max, share).toFixed(3)) + 0;

export const asPoints = (axis: ToleranceAxis, curve: Tolerance): Point[] =>
  curve.map(([condition, vigour]) => [shareOf(axis, condition), shareOf(VIGOUR_AXIS, vigour)]);

export const asTolerance = (axis: ToleranceAxis, points: readonly Point[]): Tolerance =>
  points.map(([x, y]) => [valueOf(axis, x), valueOf(VIGOUR_AXIS, y)]);

export const TOLERANCE_RULES: CurveRules = {
  trace: (points) => (x) => vigourAt(points, x),
  moved: (points, index, [x, y]) =>
    points.with(index, [clamp(x, points[index - 1]?.[0] ?? 0, points[index + 1]?.[0] ?? 1), clamp(y)]),
  added(points, [x, y]) {
    const index = points.filter(([own]) => own <= x).length;
    return points.length < TOLERANCE_POINTS.most
      ? { points: points.toSpliced(index, 0, [clamp(x), clamp(y)]), index }
      : null;
  },
  removed: (points, index) => (points.length > TOLERANCE_POINTS.fewest ? points.toSpliced(index, 1) : points),
};
