// The sweeps of main/solvers/climate/sweep.ts, a sample at a time and with nothing transposed.
import type { Bearing } from '../../main/solvers/climate/sweep';
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp, mix } from '../../shared/math/scalar';

/** `arriving` is what was handed on `step` metres upstream, or null on the first line. It gives what to hand on. */
type Visit = (i: number, arriving: number | null, step: number) => number;

export function sweep({ columns, rows, cell }: Grid, [east, north]: Bearing, visit: Visit) {
  const x = { count: columns, stride: 1, upstream: east };
  const y = { count: rows, stride: columns, upstream: -north };
  const [along, across] = Math.abs(north) >= Math.abs(east) ? [y, x] : [x, y];
  const shift = across.upstream / Math.abs(along.upstream);
  const handed = new Float64Array(columns * rows);
  for (let done = 0; done < along.count; done++) {
    const line = along.upstream < 0 ? done : along.count - 1 - done;
    const before = (place: number) =>
      handed[
        (line + Math.sign(along.upstream)) * along.stride + clamp(place, 0, across.count - 1) * across.stride
      ];
    for (let place = 0; place < across.count; place++) {
      const i = line * along.stride + place * across.stride;
      const arriving =
        done > 0 ? mix(before(place), before(place + Math.sign(shift)), Math.abs(shift)) : null;
      handed[i] = visit(i, arriving, cell * Math.hypot(1, shift));
    }
  }
  return handed;
}

export const shadowTop = (grid: Grid, height: Field, from: Bearing, slope: number) =>
  sweep(grid, from, (i, arriving, step) => Math.max(height[i], (arriving ?? -Infinity) - slope * step));

export const meanUpstream = (grid: Grid, field: Field, from: Bearing, reach: number) =>
  sweep(grid, from, (i, arriving, step) => mix(field[i], arriving ?? field[i], reach / (reach + step)));
