// Sorts particles into cells, and sums over the neighbours of each.
import { rangeOf } from '../../../shared/math/scalar';
import { SOLID_BELOW } from '../../../shared/motion/lava';
import { sumNeighbours } from '../../kernels/built/lava';
import { floats, ints, inWorkspace } from '../../kernels/workspace';

/** In the order of their birth. Places are in metres from an origin, and heat is in °C. */
export interface Particles {
  count: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly east: Float32Array;
  readonly north: Float32Array;
  readonly heat: Float32Array;
}

/** Where each lies among a particle's sums. `kernels/assembly/lava.ts` defines them. */
export const SUM = {
  all: 0,
  molten: 1,
  pushEast: 2,
  pushNorth: 3,
  dragEast: 4,
  dragNorth: 5,
  warming: 6,
} as const;
export const SUM_STRIDE = 7;

/** A wider spread wraps round. Particles that share a cell that way are still too far apart to count. */
const MOST_CELLS_ACROSS = 384;
const MOST_CELLS = 1 << 17;

/** Hands `use` the sums, and the particle that each row of them belongs to. Solid particles get none. */
export function withNeighbours(
  particles: Particles,
  radius: number,
  use: (sums: Float32Array, order: Int32Array) => void,
): void {
  const { count } = particles;
  if (count === 0) return;
  const [[west, farEast], [south, farNorth]] = [particles.x, particles.y].map((axis) =>
    rangeOf(axis.subarray(0, count)),
  );
  const columns = Math.min(Math.floor((farEast - west) / radius) + 3, MOST_CELLS_ACROSS);
  const length = Math.min(
    columns * Math.floor((farNorth - south) / radius) + Math.floor((farEast - west) / radius) + 1,
    MOST_CELLS,
  );
  inWorkspace(() => {
    const [homes, cells, order] = [ints(count), ints(count), ints(count)];
    const starts = ints(length + 2 * columns + 4);
    for (let i = 0; i < count; i++) {
      const cell =
        (((particles.y[i] - south) / radius) | 0) * columns + (((particles.x[i] - west) / radius) | 0);
      starts[(homes[i] = columns + 1 + (cell < length ? cell : cell % length))]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

    const [x, y, east, north, heat, molten] = Array.from({ length: 6 }, () => floats(count + 4));
    for (let i = count - 1; i >= 0; i--) {
      const to = --starts[homes[i]];
      order[to] = i;
      cells[to] = homes[i];
      x[to] = particles.x[i] / radius;
      y[to] = particles.y[i] / radius;
      east[to] = particles.east[i];
      north[to] = particles.north[i];
      heat[to] = particles.heat[i];
      molten[to] = +(heat[to] >= SOLID_BELOW);
    }
    const sums = floats(SUM_STRIDE * count);
    sumNeighbours({ x, y, east, north, heat, molten, cells, starts, sums, count, columns });
    use(sums, order);
  });
}
