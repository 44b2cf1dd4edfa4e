// Polylines with heights, as the sketch's solvers take them.
import type { Bounds, Grid } from '../../../shared/landscape/grid';
import { valueAt, type Ground } from '../../../shared/landscape/sampling';
import { rangeOf } from '../../../shared/math/scalar';

/** A polyline in metres, with a height at each vertex. A loop repeats its first vertex. */
export interface Line {
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly z: readonly number[];
  readonly isLoop: boolean;
}

export function boundsOf({ x, y }: Line, margin: number): Bounds {
  const [[west, east], [south, north]] = [rangeOf(x), rangeOf(y)];
  return { west: west - margin, east: east + margin, south: south - margin, north: north + margin };
}

/** Metres from the start to each vertex. */
export function distancesAlong({ x, y }: Line): number[] {
  let along = 0;
  return x.map((_, i) =>
    i === 0 ? 0 : (along += Math.sqrt((x[i] - x[i - 1]) ** 2 + (y[i] - y[i - 1]) ** 2)),
  );
}

/** Positive if a loop runs anticlockwise, and so has its inside on its left. */
export function areaWithin({ x, y }: Pick<Line, 'x' | 'y'>): number {
  return x.reduce((sum, _, i) => sum + (x.at(i - 1)! * y[i] - x[i] * y.at(i - 1)!) / 2, 0);
}

export function reversed({ x, y, z, isLoop }: Line): Line {
  return { x: x.toReversed(), y: y.toReversed(), z: z.toReversed(), isLoop };
}

/** How far each vertex is above the ground. */
export function risesOf({ grid, height }: Ground, { x, y, z }: Line): number[] {
  return z.map((own, i) => own - valueAt(grid, height, x[i], y[i]));
}

/** Vertices at least `spacing` apart, with both ends. */
export function thinned(line: Line, spacing: number): Line {
  const along = distancesAlong(line);
  let next = 0;
  const kept = along.map((distance, i) => {
    const isKept = distance >= next || i === along.length - 1;
    if (isKept) next = distance + spacing;
    return isKept;
  });
  const pick = (values: readonly number[]): number[] => values.filter((_, i) => kept[i]);
  return { x: pick(line.x), y: pick(line.y), z: pick(line.z), isLoop: line.isLoop };
}

/** The parts of a line that are on the grid. */
export function runsOn({ west, north, columns, rows, cell }: Grid, line: Line): Line[] {
  const [east, south] = [west + (columns - 1) * cell, north - (rows - 1) * cell];
  const isOn = line.x.map((x, i) => x >= west && x <= east && line.y[i] >= south && line.y[i] <= north);
  return runsWhere(line, isOn);
}

/** The unbroken stretches of a line whose vertices are chosen. */
export function runsWhere(line: Line, isChosen: readonly boolean[]): Line[] {
  if (!isChosen.includes(false)) return [line];
  const runs: Line[] = [];
  for (let start = isChosen.indexOf(true); start >= 0;) {
    const gap = isChosen.indexOf(false, start);
    const end = gap < 0 ? isChosen.length : gap;
    runs.push({
      x: line.x.slice(start, end),
      y: line.y.slice(start, end),
      z: line.z.slice(start, end),
      isLoop: false,
    });
    start = isChosen.indexOf(true, end);
  }
  return runs;
}
