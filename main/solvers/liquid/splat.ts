// From particles to a grid: the implicit surface at which they fill a share of the room, and their mean velocity.
import { diffuse } from '../../kernels/built/liquidStencils';
import { floats, inWorkspace } from '../../kernels/workspace';
import { fillGhosts, type Cells } from './tank';

/** Shares an amount among the eight cells round a place. */
export function deposit(
  { nx, ny, nz }: Cells,
  field: Float32Array,
  x: number,
  y: number,
  z: number,
  amount: number,
): void {
  if (!(x > 0.5 && y > 0.5 && z > 0.5 && x < nx - 0.5 && y < ny - 0.5 && z < nz - 0.5)) return;
  const i = (x - 0.5) | 0;
  const j = (y - 0.5) | 0;
  const k = (z - 0.5) | 0;
  const east = x - 0.5 - i;
  const north = y - 0.5 - j;
  for (let above = 0, at = i + nx * (j + ny * k); above < 2; above++, at += nx * ny) {
    const own = amount * (above ? z - 0.5 - k : k + 1.5 - z);
    field[at] += own * (1 - east) * (1 - north);
    field[at + 1] += own * east * (1 - north);
    field[at + nx] += own * (1 - east) * north;
    field[at + nx + 1] += own * east * north;
  }
}

/** In place, by pairs of passes. `shareY` is for rows that are farther apart than cells. */
export function blur(cells: Cells, field: Float32Array, pairs: number, share = 1 / 8, shareY = share): void {
  const { nx, ny, nz } = cells;
  inWorkspace(() => {
    const spare = floats(field.length);
    for (let pass = 0; pass < 2 * pairs; pass++) {
      const [from, out] = pass % 2 ? [spare, field] : [field, spare];
      fillGhosts(cells, from);
      diffuse(nz - 2, { field: from, out, nx, ny, shareX: share, shareY, shareZ: share });
    }
    fillGhosts(cells, field);
  });
}
