// A painted mask as a field. It is the paint brush of shared/brushes as a kernel, since a mask's dabs can each cover
// the whole world, and are drawn again on every rung.
import {
  FALLOFF_STEPS,
  FALLOFF_TABLE_LENGTH,
  falloffTable,
  PAINT_CORE,
} from '../../../shared/brushes/falloff';
import type { Mask } from '../../../shared/brushes/mask';
import { dabsOf } from '../../../shared/brushes/stroke';
import { columnOf, rowOf, sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { paintDabs } from '../../kernels/built/paint';
import { floats, inWorkspace, keep } from '../../kernels/workspace';

export function paintedField(grid: Grid, { base, strokes }: Mask, strength = 1): Field {
  const falloffs = [...new Set(strokes.flatMap(({ falloff }) => (falloff ? [falloff] : [])))];
  const dabs = strokes.flatMap((stroke) => {
    const table = stroke.falloff ? falloffs.indexOf(stroke.falloff) : -1;
    return dabsOf(stroke).map(({ x, y, pressure }) => [
      columnOf(grid, x),
      rowOf(grid, y),
      stroke.radius / grid.cell,
      stroke.strength * pressure,
      Number(stroke.brush === 'paint'),
      table,
    ]);
  });
  return inWorkspace(() => {
    const field = floats(sampleCount(grid));
    const tables = floats(falloffs.length * FALLOFF_TABLE_LENGTH);
    for (const [index, falloff] of falloffs.entries())
      tables.set(falloffTable(falloff), index * FALLOFF_TABLE_LENGTH);
    const curves = { tables, steps: FALLOFF_STEPS, tableLength: FALLOFF_TABLE_LENGTH };
    const paint = { dabs: Float32Array.from(dabs.flat()), count: dabs.length, core: PAINT_CORE };
    paintDabs(grid.rows, { ...grid, ...paint, ...curves, field, base, strength });
    return keep(field);
  });
}
