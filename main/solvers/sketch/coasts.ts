// Land on the left of a line and sea on its right, however far from it. Several coasts make one shore: each adds its
// land, except that an open coast drawn across land adds its sea.
import type { Curve, CurvePoint } from '../../../shared/curves/curve';
import { distanceBetween } from '../../../shared/curves/spline';
import type { Size } from '../../../shared/landscape/grid';
import { valueAt, type Ground } from '../../../shared/landscape/sampling';
import { shapeCoast } from '../../kernels/built/landforms';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { spursOn, type Flanks } from './landform';
import type { Line } from './line';
import { recallSurvey } from './survey';

export interface Coast extends Flanks {
  /** Its heights are the sea's level. */
  readonly line: Line;
  /** In metres: how far the land is raised, and the least depth of the open sea. */
  readonly landHeight: number;
  readonly seaDepth: number;
}

/** An open coast must part the whole world, so it is carried on from both ends in its overall direction. */
export function acrossWorld(curve: Curve, size: Size): Curve {
  const { points } = curve;
  const [head, tail] = [points[0], points[points.length - 1]];
  const stretch = (1.5 * Math.hypot(...size)) / distanceBetween(head, tail);
  if (!Number.isFinite(stretch)) return { points, closed: true };
  const beyond = (end: CurvePoint, other: CurvePoint): CurvePoint => ({
    x: end.x + stretch * (end.x - other.x),
    y: end.y + stretch * (end.y - other.y),
    z: end.z,
  });
  return { points: [beyond(head, tail), ...points, beyond(tail, head)], closed: false };
}

function crossesLand({ grid, height }: Ground, { x, y, z, isLoop }: Line): boolean {
  const middle = x.length >> 1;
  return !isLoop && valueAt(grid, height, x[middle], y[middle]) > z[middle];
}

/** Changes the ground, which must be in the workspace. */
export function shapeCoasts({ grid, height }: Ground, coasts: readonly Coast[]): void {
  inWorkspace(() => {
    const ground = coasts.length > 1 ? copyIn(height) : height;
    for (const [index, coast] of coasts.entries()) {
      const { line } = coast;
      const joining = index === 0 ? 0 : crossesLand({ grid, height }, line) ? -1 : 1;
      inWorkspace(() => {
        const survey = recallSurvey(grid, line, line.z, Infinity)!;
        const pattern = spursOn(grid, coast.leftWidth, coast);
        shapeCoast(grid.rows, { ground, height, pattern, joining, ...coast, ...survey });
      });
    }
  });
}
