// Brings many fields to a kernel that needs no neighbours, a strip of rows at a time. The strips stay in the
// processor's cache, and the workspace never holds the whole of any field.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { floats, inWorkspace, resident } from '../../kernels/workspace';

const STRIP_SAMPLES = 32_768;

/** `top` is the grid's row at which the strip starts. */
type Strip<Name extends string> = Record<Name, Field> & { top: number; rows: number; columns: number };

/** A number among the inputs stands for a field that has that value everywhere. The outputs are in shared memory. */
export function mapStrips<In extends string, Out extends string>(
  grid: Grid,
  inputs: Record<In, Field | number>,
  outputs: readonly Out[],
  run: (strip: Strip<In | Out>) => void,
): Record<Out, Field> {
  const { columns } = grid;
  const stripRows = Math.min(grid.rows, Math.ceil(STRIP_SAMPLES / columns));
  const bytes = sampleCount(grid) * Float32Array.BYTES_PER_ELEMENT;
  const results = outputs.map(() => new Float32Array(new SharedArrayBuffer(bytes)));
  inWorkspace(() => {
    const given = Object.entries<Field | number>(inputs);
    const fields: Record<string, Field> = {};
    for (const name of outputs) fields[name] = floats(stripRows * columns);
    for (const [name, value] of given)
      if (typeof value === 'number') fields[name] = floats(stripRows * columns).fill(value);

    for (let top = 0; top < grid.rows; top += stripRows) {
      const rows = Math.min(stripRows, grid.rows - top);
      inWorkspace(() => {
        for (const [name, field] of given)
          if (typeof field !== 'number')
            fields[name] = resident(field.subarray(top * columns, (top + rows) * columns));
        run({ ...(fields as Record<In | Out, Field>), top, rows, columns });
      });
      outputs.forEach((name, index) =>
        results[index].set(fields[name].subarray(0, rows * columns), top * columns),
      );
    }
  });
  return Object.fromEntries(outputs.map((name, index) => [name, results[index] as Field])) as Record<
    Out,
    Field
  >;
}
