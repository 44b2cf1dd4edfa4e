// A closed curve as a field: a smooth step in the signed distance to its outline. Inside is where the winding number
// is not zero, so a lasso that overlaps itself leaves no hole. It depends on place alone, and suits any window.
import type { MaskRegion } from '../../../shared/brushes/compoundMask';
import { traceCurve, type Place } from '../../../shared/curves/spline';
import { columnOf, overlap, rectWithin, sampleCount, xOf, yOf } from '../../../shared/landscape/grid';
import type { Bounds, Field, Grid } from '../../../shared/landscape/grid';
import { clamp, rangeOf, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** An outline is traced in about this many straight pieces. */
const PIECES = 256;

export interface Outline {
  readonly region: MaskRegion;
  /** It ends where it began. */
  readonly places: readonly Place[];
  /** With the feather. */
  readonly bounds: Bounds;
}

function boundsOf(places: readonly Place[], margin: number): Bounds {
  const [west, east] = rangeOf(places.map(({ x }) => x));
  const [south, north] = rangeOf(places.map(({ y }) => y));
  return { west: west - margin, east: east + margin, south: south - margin, north: north + margin };
}

export function outlineOf(region: MaskRegion): Outline {
  const perimeter = traceCurve(region, Infinity).at(-1)!.distance;
  const places = traceCurve(region, perimeter / PIECES || 1);
  return { region, places, bounds: boundsOf(places, region.feather / 2) };
}

/** Lowers each sample near a piece of the outline to its squared distance from that piece. */
function approach(grid: Grid, squares: Field, from: Place, to: Place, reach: number): void {
  const { left, right, top, bottom } = rectWithin(grid, boundsOf([from, to], reach));
  const [east, north] = [to.x - from.x, to.y - from.y];
  const perSquare = 1 / (east * east + north * north || 1);
  for (let row = top; row < bottom; row++) {
    const y = yOf(grid, row) - from.y;
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const x = xOf(grid, column) - from.x;
      const share = clamp((x * east + y * north) * perSquare);
      squares[i] = Math.min(squares[i], (x - share * east) ** 2 + (y - share * north) ** 2);
    }
  }
}

/** How much the winding number changes at each column of a row. */
function crossings(grid: Grid, places: readonly Place[], y: number): Int16Array {
  const turns = new Int16Array(grid.columns + 1);
  for (let i = 1; i < places.length; i++) {
    const [from, to] = [places[i - 1], places[i]];
    if (from.y > y === to.y > y) continue;
    const x = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
    turns[clamp(Math.ceil(columnOf(grid, x)), 0, grid.columns)] += Math.sign(to.y - from.y);
  }
  return turns;
}

/** 1 inside and 0 outside. The edge is never sharper than a cell, which would show the grid. */
export function regionField(grid: Grid, { region, places }: Outline): Field {
  const reach = Math.max(region.feather, grid.cell) / 2;
  const field = new Float32Array(sampleCount(grid));
  const area = { ...grid, east: xOf(grid, grid.columns - 1), south: yOf(grid, grid.rows - 1) };
  const bounds = boundsOf(places, reach);
  if (!overlap(bounds, area)) return field;

  const { top, bottom } = rectWithin(grid, bounds);
  field.fill(Infinity, top * grid.columns, bottom * grid.columns);
  for (let i = 1; i < places.length; i++) {
    checkpoint();
    approach(grid, field, places[i - 1], places[i], reach);
  }
  for (let row = top; row < bottom; row++) {
    checkpoint();
    const turns = crossings(grid, places, yOf(grid, row));
    for (let column = 0, i = row * grid.columns, winding = 0; column < grid.columns; column++, i++) {
      winding += turns[column];
      field[i] = smoothstep(-reach, reach, (winding === 0 ? -1 : 1) * Math.sqrt(field[i]));
    }
  }
  return field;
}
