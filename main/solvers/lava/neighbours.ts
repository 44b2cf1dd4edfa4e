// Sums over the neighbours of each particle.
import { SOLID_BELOW } from '../../../shared/motion/lava';
import { sumNeighbours } from '../../kernels/built/lava';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { NeighbourGrid } from '../neighbourGrid';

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

/** Hands `use` the sums, and the particle that each row of them belongs to. Solid particles get none. */
export function withNeighbours(
  particles: Particles,
  radius: number,
  use: (sums: Float32Array, order: Int32Array) => void,
): void {
  const { count } = particles;
  if (count === 0) return;
  inWorkspace(() => {
    const [everyone, inRadii] = [ints(count), { x: floats(count), y: floats(count), z: floats(count) }];
    for (let i = 0; i < count; i++) {
      everyone[i] = i;
      inRadii.x[i] = particles.x[i] / radius;
      inRadii.y[i] = particles.y[i] / radius;
    }
    const grid = new NeighbourGrid(inRadii, everyone, 1);
    const { x, y, rows, columns, starts, rowSteps, rowMask, order } = grid;
    const [east, north, heat] = [particles.east, particles.north, particles.heat].map((column) =>
      grid.sorted(column),
    );
    const [molten, sums] = [floats(count + 4), floats(SUM_STRIDE * count)];
    for (let n = 0; n < count; n++) molten[n] = +(heat[n] >= SOLID_BELOW);
    sumNeighbours({ x, y, east, north, heat, molten, rows, columns, starts, rowSteps, rowMask, sums, count });
    use(sums, order);
  });
}
