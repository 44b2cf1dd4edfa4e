// What main/solvers/debris does before its steps, as plain loops.
import type { Field, Grid } from '../../shared/landscape/grid';
import { valueNoise } from '../../shared/math/noise';
import { clamp, smoothstep } from '../../shared/math/scalar';

export function inheritedChange(
  { columns }: Grid,
  ground: Field,
  coarser: Record<'change' | 'height', Field>,
  trim: number,
) {
  const fills = coarser.change.map((change) => Math.max(0, change));
  const cuts = coarser.change.map((change) => Math.min(0, change));
  return Array.from(ground, (here, i) => {
    const around = (place: number) => [Math.floor(place / 2), Math.ceil(place / 2)];
    const corners = around(Math.floor(i / columns)).flatMap((row) =>
      around(i % columns).map((column) => (row * (columns + 1)) / 2 + column),
    );
    const between = (coarse: Field) => corners.reduce((sum, corner) => sum + coarse[corner] / 4, 0);
    const fill = Math.min(between(coarser.height) - here, 2 * between(fills)) - trim;
    return fill > 0 ? fill : between(cuts);
  });
}

type Cliffs = Record<
  'depth' | 'soundSlope' | 'cliffSlope' | 'chuteSpacing' | 'chuteContrast' | 'key',
  number
>;

export function loosened({ columns, rows, cell }: Grid, ground: Field, cliffs: Cliffs) {
  return Array.from(ground, (here, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const dropTo = (east: number, south: number) =>
      here - ground[clamp(row + south, 0, rows - 1) * columns + clamp(column + east, 0, columns - 1)];
    const slope =
      Math.hypot(Math.max(0, dropTo(-1, 0), dropTo(1, 0)), Math.max(0, dropTo(0, -1), dropTo(0, 1))) / cell;
    const perCell = (2 * cell) / cliffs.chuteSpacing;
    const chute = 1 + cliffs.chuteContrast * valueNoise(column * perCell, row * perCell, cliffs.key);
    return (
      smoothstep(cliffs.soundSlope, cliffs.cliffSlope, slope) * chute * cliffs.depth * Math.hypot(1, slope)
    );
  });
}
