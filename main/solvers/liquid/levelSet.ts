// A surface as the zero of a signed distance, which a flow carries and which is then made a distance again.
import { redistance } from '../../kernels/built/liquidStencils';
import { advect } from '../../kernels/built/liquidTransport';
import { floats, inWorkspace } from '../../kernels/workspace';
import { BAND, fillGhosts, type Cells } from './tank';

/** In place. `axis` is that of the faces which a field lies on, and −1 for cells. */
export function carry(
  cells: Cells,
  fields: readonly (readonly [field: Float32Array, axis: number])[],
  [u, v, w]: readonly Float32Array[],
  phi: Float32Array,
  seconds: number,
): void {
  const { nx, ny, nz } = cells;
  inWorkspace(() => {
    const moved = fields.map(([field, axis]) => {
      const out = floats(field.length);
      advect(ny * nz, { field, out, axis, reach: phi, band: BAND - 0.5, u, v, w, nx, ny, nz, seconds });
      return out;
    });
    for (const [i, [field]] of fields.entries()) field.set(moved[i]);
  });
}

export function restoreDistance(cells: Cells, phi: Float32Array, sweeps = 4): void {
  const { nx, ny, nz } = cells;
  inWorkspace(() => {
    const out = floats(phi.length);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const [from, to] = sweep % 2 ? [out, phi] : [phi, out];
      redistance(nz - 2, { phi: from, out: to, nx, ny, band: BAND, easing: sweep === 0 ? 0.5 : 0 });
      fillGhosts(cells, to);
    }
    if (sweeps % 2) phi.set(out);
  });
}
