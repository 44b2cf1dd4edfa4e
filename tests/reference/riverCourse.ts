// What the references for rivers share: courses as plain values, and the water that they run through.
import { columnOf, rowOf, type Field, type Size } from '../../shared/landscape/grid';
import type { Ground } from '../../shared/landscape/sampling';
import { clamp, mix } from '../../shared/math/scalar';

export type Place = Record<'x' | 'y', number>;
export type Station = Place & Record<'surface' | 'width' | 'discharge', number> & { isPinned?: boolean };
export type Site = Ground & { level: Field; size: Size };

export interface Course {
  stations: Station[];
  sourceLevel: number;
  mouthLevel: number;
  host: number;
  junction: number;
  hasPlume: boolean;
}

export const NONE = -1;
export const FALL_SLOPE = Math.tan((40 * Math.PI) / 180);

export const widthOf = (discharge: number) =>
  7.2 * Math.max(discharge ** 0.5, 0.03 ** 0.3 * discharge ** 0.2);
export const depthOf = (width: number) => 1.5 * 0.27 * ((width / 7.2) ** 2) ** 0.39;
export const speedOf = (discharge: number) => discharge / (7.2 * discharge ** 0.5 * 0.27 * discharge ** 0.39);

export const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);
export const slopeBetween = (a: Station, b: Station) =>
  (a.surface - b.surface) / Math.max(1e-9, distance(a, b));
export const isInside = ({ size }: Site, { x, y }: Place) =>
  Math.abs(x) <= size[0] / 2 && Math.abs(y) <= size[1] / 2;

export function sampleNear({ grid }: Site, { x, y }: Place) {
  const row = clamp(Math.round(rowOf(grid, y)), 0, grid.rows - 1);
  return row * grid.columns + clamp(Math.round(columnOf(grid, x)), 0, grid.columns - 1);
}

export const levelAt = (site: Site, place: Place) => site.level[sampleNear(site, place)];

export const between = (a: Station, b: Station, share: number): Station => ({
  x: mix(a.x, b.x, share),
  y: mix(a.y, b.y, share),
  surface: mix(a.surface, b.surface, share),
  width: mix(a.width, b.width, share),
  discharge: mix(a.discharge, b.discharge, share),
});

/** The stations so many before and after one, held to the line, and the unit vector to the left of their chord. */
export function chordAt(line: Station[], index: number, span: number) {
  const [before, after] = [-span, span].map((step) => line[clamp(index + step, 0, line.length - 1)]);
  const length = Math.max(1e-9, distance(before, after));
  return { before, after, left: { x: (before.y - after.y) / length, y: (after.x - before.x) / length } };
}

/** The filter ¼, ½, ¼ over the places and widths of all but the ends. */
export function smoothed(line: Station[], passes: number): Station[] {
  if (passes === 0) return line;
  const once = line.map((station, i) => {
    if (i === 0 || i === line.length - 1) return station;
    const { x, y, width } = between(station, between(line[i - 1], line[i + 1], 0.5), 0.5);
    return { ...station, x, y, width };
  });
  return smoothed(once, passes - 1);
}
