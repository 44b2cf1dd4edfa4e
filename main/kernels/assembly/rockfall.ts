// What can move in solvers/debris/scree.ts.
import { eastOf, westOf } from './debris/cross';
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  counting,
  greater,
  linear,
  min,
  mul,
  positive,
  scaled,
  smoothstep,
  splat,
  sqrt,
  square,
  sub,
} from './simd/lanes';
import { valueNoise } from './simd/random';

/** Towards the lower neighbours only. Central differences would call a crest level, and leave it as a fin. */
function downhillSlope(
  ground: ReadonlyFloats,
  i: i32,
  column: i32,
  row: i32,
  columns: i32,
  rows: i32,
  cell: f32,
): v128 {
  const here = ground.four(i);
  const alongRow = min(westOf(ground, i, column, here, true), eastOf(ground, i, column, columns, here, true));
  const alongColumn = min(
    ground.four(row > 0 ? i - columns : i),
    ground.four(row < rows - 1 ? i + columns : i),
  );
  return scaled(
    sqrt(add(square(positive(sub(here, alongRow))), square(positive(sub(here, alongColumn))))),
    1 / cell,
  );
}

/** Writes the depth of rock that cliffs can shed. `depth` is measured square to the face. */
export function loosenCliffs(
  first: i32,
  last: i32,
  ground: ReadonlyFloats,
  mobile: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
  depth: f32,
  soundSlope: f32,
  cliffSlope: f32,
  chuteSpacing: f32,
  chuteContrast: f32,
  key: i32,
): void {
  const chutesPerCell = (cell / chuteSpacing) * 2;
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const slope = downhillSlope(ground, i, column, row, columns, rows, cell);
      if (!v128.any_true(greater(slope, splat(soundSlope)))) continue;
      const chute = valueNoise(scaled(counting(column), chutesPerCell), splat(f32(row) * chutesPerCell), key);
      const share = mul(smoothstep(soundSlope, cliffSlope, slope), linear(1, chuteContrast, chute));
      const upright = scaled(sqrt(add(splat(1), square(slope))), depth);
      mobile.setFourUpTo(i, end, mul(share, upright));
    }
  }
}
