// Slope, aspect and curvature over a span in metres, in degrees. Differences are taken first and smoothed afterwards,
// so that a plane and a paraboloid are exact up to the world's edge. The smoothing tops up what the differences
// themselves have done, which gives the same answer on every grid whose cell is under half the span.
import type { Field, Grid } from '../../../shared/landscape/grid';
import type { Ground } from '../../../shared/landscape/sampling';
import { clamp, RADIANS_PER_DEGREE, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blurInPlace } from '../fields/blur';

/** Variances, in squares of their lengths: of a mean over a span, and of a first and a second difference. */
const SPAN_VARIANCE = 1 / 12;
const FIRST_DIFFERENCE_VARIANCE = 1 / 3;
const SECOND_DIFFERENCE_VARIANCE = 1 / 6;

/** A blur carries its edge samples on for ever, which would streak their roughness inwards. So they count for little. */
const EDGE_WEIGHT = 1e-3;

function fadeEdges({ columns, rows, cell }: Grid, field: Field, reach: number): Field {
  const [across, down] = [columns, rows].map((length) =>
    Float32Array.from(
      { length },
      (_, i) => EDGE_WEIGHT + smoothstep(0, reach / cell, Math.min(i, length - 1 - i)),
    ),
  );
  for (let row = 0, i = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, i++) field[i] *= across[column] * down[row];
  return field;
}

function smoothInPlace(grid: Grid, fields: readonly Field[], span: number, cellVariance: number): void {
  const variance = SPAN_VARIANCE * span ** 2 - cellVariance * grid.cell ** 2;
  if (variance <= 0) return;
  const sigma = Math.sqrt(variance);
  const blurred = (field: Field): Field => blurInPlace(grid, fadeEdges(grid, field, sigma), sigma);
  const weight = blurred(new Float32Array(fields[0].length).fill(1));
  for (const field of fields.map(blurred)) for (let i = 0; i < field.length; i++) field[i] /= weight[i];
}

/** Rise over run, eastward and northward. */
function gradientOf({ grid, height }: Ground, span: number): Field[] {
  const { columns, rows, cell } = grid;
  const [eastward, northward] = [new Float32Array(height.length), new Float32Array(height.length)];
  for (let row = 0, i = 0; row < rows; row++) {
    checkpoint();
    const [north, south] = [Number(row > 0), Number(row < rows - 1)];
    for (let column = 0; column < columns; column++, i++) {
      const west = column > 0 ? 1 : 0;
      const east = column < columns - 1 ? 1 : 0;
      eastward[i] = (height[i + east] - height[i - west]) / ((east + west) * cell);
      northward[i] = (height[i - north * columns] - height[i + south * columns]) / ((north + south) * cell);
    }
  }
  smoothInPlace(grid, [eastward, northward], span, FIRST_DIFFERENCE_VARIANCE);
  return [eastward, northward];
}

const angleOf = (east: number, north: number): number =>
  Math.atan(Math.sqrt(east * east + north * north)) / RADIANS_PER_DEGREE;

export function slopeField(ground: Ground, span: number): Field {
  const [field, northward] = gradientOf(ground, span);
  for (let i = 0; i < field.length; i++) field[i] = angleOf(field[i], northward[i]);
  return field;
}

/** The bearing of the way downhill, within ±180°, and the slope that way. */
export function aspectFields(ground: Ground, span: number): { bearing: Field; slope: Field } {
  const [bearing, slope] = gradientOf(ground, span);
  for (let i = 0; i < bearing.length; i++) {
    const east = bearing[i];
    bearing[i] = Math.atan2(-east, -slope[i]) / RADIANS_PER_DEGREE;
    slope[i] = angleOf(east, slope[i]);
  }
  return { bearing, slope };
}

/** atan(−span·∇²h): about the angle through which the ground bends over the span. Ridges are positive. */
export function curvatureField({ grid, height }: Ground, span: number): Field {
  const { columns, rows, cell } = grid;
  const field = new Float32Array(height.length);
  const bendAt = (i: number, step: number): number => 2 * height[i] - height[i - step] - height[i + step];
  for (let row = 0, i = 0; row < rows; row++) {
    checkpoint();
    const innerRow = clamp(row, 1, rows - 2);
    for (let column = 0; column < columns; column++, i++) {
      const across = columns > 2 ? bendAt(row * columns + clamp(column, 1, columns - 2), 1) : 0;
      const along = rows > 2 ? bendAt(innerRow * columns + column, columns) : 0;
      field[i] = ((across + along) * span) / cell ** 2;
    }
  }
  smoothInPlace(grid, [field], span, SECOND_DIFFERENCE_VARIANCE);
  for (let i = 0; i < field.length; i++) field[i] = Math.atan(field[i]) / RADIANS_PER_DEGREE;
  return field;
}
