// For each sample near a line: how far off the line is, on which side, and what values it has there. The nearest
// point would give these with creases wherever two parts of the line are equally near. Here every part counts by
// r⁻³, which is Shepard's interpolation in the closed form of mean value coordinates (Floater 2003). The integral
// is 2 / d² beside a straight line, which defines a smooth distance d. Values are met exactly on the line, with no
// crease, and their fine detail fades with distance.
// Only a band along the line is measured. The rest is interpolated from the same survey on a grid half as fine.
import { columnOf, rectWithin, rowOf, xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp, smoothstep } from '../../../shared/math/scalar';
import { interpolateSurvey, measureSurvey } from '../../kernels/built/survey';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { areaWithin, boundsOf, distancesAlong, type Line } from './line';
import { inputsOf, isWorthRemembering, Memory } from './memory';

interface Level {
  /** Distance in cells, side from 1 on the left to -1 on the right, the line's height, and its other value. */
  readonly planes: Field;
  readonly stride: number;
  readonly plane: number;
}

export interface Survey extends Level {
  /** The part of the grid that it covers. */
  readonly window: Grid;
  /** For kernels: the index in the grid of the window's first sample, the window's columns, and the grid's own. */
  readonly corner: number;
  readonly breadth: number;
  readonly columns: number;
  readonly cell: number;
}

type Measuring = Omit<Parameters<typeof measureSurvey>[1], keyof Level | 'origin' | 'step'>;

const VERTEX_FLOATS = 5;
/** Against the reach: the stretch of a line that says which way its end points. */
const END_STRETCH = 0.25;
/** A winding line seems nearer than it is. It never seems nearer than this share of the way to its bounds. */
const LEAST_SHARE = 0.85;
/** In cells. Nothing is squared twice in float32 that lies farther off. */
const FARTHEST = 1e6;
const COARSEST_SAMPLES = 16;

function levelOf(columns: number, rows: number, step: number, measuring: Measuring): Level {
  const stride = 8 * Math.ceil(columns / 8);
  const level = { planes: floats(4 * stride * rows), stride, plane: stride * rows };
  if (Math.max(stride, rows) > COARSEST_SAMPLES) {
    const coarse = levelOf(stride / 2 + 4, (rows >> 1) + 4, 2 * step, measuring);
    interpolateSurvey(rows, {
      coarse: coarse.planes,
      coarseStride: coarse.stride,
      coarsePlane: coarse.plane,
      ...level,
    });
  }
  measureSurvey(rows, { origin: 2 - 2 * step, step, ...level, ...measuring });
  return level;
}

/** The side of a loop is told by how it winds about a sample, which holds even if it crosses itself. */
function markInside({ planes, stride, plane }: Level, rows: number, vertices: Field, inside: number): void {
  const crossings = Array.from({ length: rows }, (): { column: number; turn: number }[] => []);
  for (let i = VERTEX_FLOATS; i < vertices.length; i += VERTEX_FLOATS) {
    const [fromX, fromY, toX, toY] = [
      vertices[i - VERTEX_FLOATS],
      vertices[i - VERTEX_FLOATS + 1],
      vertices[i],
      vertices[i + 1],
    ];
    const end = Math.min(rows, Math.max(fromY, toY));
    for (let row = Math.max(0, Math.ceil(Math.min(fromY, toY))); row < end; row++) {
      const column = clamp(Math.ceil(fromX + ((toX - fromX) * (row - fromY)) / (toY - fromY)), 0, stride);
      crossings[row].push({ column, turn: Math.sign(toY - fromY) });
    }
  }
  planes.fill(-inside, plane, 2 * plane);
  for (const [row, found] of crossings.entries()) {
    const start = plane + row * stride;
    let [winding, from] = [0, 0];
    for (const { column, turn } of found.toSorted((a, b) => a.column - b.column)) {
      if (winding !== 0) planes.fill(inside, start + from, start + column);
      [winding, from] = [winding + turn, column];
    }
  }
}

/** The weight of a line's ends, then the way into the line from each. A loop has none, unless it is nearly a point. */
function endsOf({ x, y, isLoop }: Line, along: readonly number[], reach: number): Field {
  const last = along.length - 1;
  const stretch = Math.min(END_STRETCH * reach, along[last] / 2);
  const inward = (end: number, inner: number): number[] => {
    const gap = Math.hypot(x[inner] - x[end], y[inner] - y[end]) || 1;
    return [(x[inner] - x[end]) / gap, (y[end] - y[inner]) / gap];
  };
  const head = inward(
    0,
    along.findIndex((distance) => distance >= stretch),
  );
  const tail = inward(
    last,
    along.findLastIndex((distance) => distance <= along[last] - stretch),
  );
  return copyIn(Float32Array.of(isLoop ? smoothstep(reach, 0, along[last]) || 0 : 1, ...head, ...tail));
}

/** Surveys all that is within `reach` metres, or null if none of the grid is. It is in the workspace. */
export function surveyLine(grid: Grid, line: Line, values: readonly number[], reach: number): Survey | null {
  const { left, top, right, bottom } = rectWithin(grid, boundsOf(line, reach / LEAST_SHARE + grid.cell));
  if (left >= right || top >= bottom) return null;
  const window = {
    columns: right - left,
    rows: bottom - top,
    cell: grid.cell,
    west: xOf(grid, left),
    north: yOf(grid, top),
  };

  const along = distancesAlong(line);
  const vertices = floats(VERTEX_FLOATS * along.length);
  for (let i = 0, at = 0; i < along.length; i++) {
    vertices[at++] = clamp(columnOf(window, line.x[i]), -FARTHEST, FARTHEST);
    vertices[at++] = clamp(rowOf(window, line.y[i]), -FARTHEST, FARTHEST);
    vertices[at++] = along[i] / grid.cell;
    vertices[at++] = line.z[i];
    vertices[at++] = values[i];
  }
  const { west, east, south, north } = boundsOf(line, 0);
  const box = floats(4);
  box.set([columnOf(window, west), columnOf(window, east), rowOf(window, north), rowOf(window, south)]);
  const ends = endsOf(line, along, reach);
  const level = levelOf(window.columns, window.rows, 1, {
    vertices,
    count: along.length,
    ends,
    box,
    leastShare: LEAST_SHARE,
  });
  if (line.isLoop) markInside(level, window.rows, vertices, areaWithin(line) < 0 ? -1 : 1);
  const { columns, cell } = grid;
  return { window, corner: top * columns + left, breadth: window.columns, columns, cell, ...level };
}

const surveys = new Memory<Survey | null>((survey) => survey?.planes.byteLength ?? 0);

/** The same, for a line and values that the next evaluation is likely to ask about again. */
export function recallSurvey(
  grid: Grid,
  line: Line,
  values: readonly number[],
  reach: number,
): Survey | null {
  if (!isWorthRemembering(grid)) return surveyLine(grid, line, values, reach);
  const survey = surveys.recall(
    [inputsOf(grid), line.x, line.y, line.z, Number(line.isLoop), values, reach],
    () =>
      inWorkspace(() => {
        const fresh = surveyLine(grid, line, values, reach);
        return fresh && { ...fresh, planes: fresh.planes.slice() };
      }),
  );
  return survey && { ...survey, planes: copyIn(survey.planes) };
}
