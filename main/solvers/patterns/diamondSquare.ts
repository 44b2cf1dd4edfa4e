// Diamond-square subdivision (Fournier, Fussell and Carpenter 1982) of an endless lattice. Each square's centre is the
// mean of its corners, each side's middle the mean of its four neighbours, and both are displaced at random.
// A place needs only the 4 × 4 points around it on each level, so no whole lattice is ever held.
import { signedRandom } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { octavesFor, type Detail } from './perlin';
import { eased, pointwise, type Sampler } from './places';

/** The points from one before a square to two after it, on one level. */
interface Stencil {
  column: number;
  row: number;
  readonly heights: Float64Array;
  readonly amplitude: number;
  readonly key: number;
}

const SIDE = 4;
/** The squares between a stencil's points, along one side. */
const SQUARES = SIDE - 1;

function fillCoarsest({ column, row, heights, amplitude, key }: Stencil): void {
  for (let i = 0; i < heights.length; i++)
    heights[i] = 0.5 + amplitude * signedRandom(column - 1 + (i % SIDE), row - 1 + (i >> 2), key);
}

/** The diamond step. */
function findCentres(
  { column, row, heights }: Stencil,
  { amplitude, key }: Stencil,
  centres: Float64Array,
): void {
  for (let y = 0; y < SQUARES; y++) {
    for (let x = 0; x < SQUARES; x++) {
      const i = y * SIDE + x;
      const mean = (heights[i] + heights[i + 1] + heights[i + SIDE] + heights[i + SIDE + 1]) / 4;
      centres[i] = mean + amplitude * signedRandom(2 * (column + x) - 1, 2 * (row + y) - 1, key);
    }
  }
}

/** The square step. Its neighbours are nearer by √2, so it is displaced less, by half an octave. */
function subdivide(coarse: Stencil, fine: Stencil, centres: Float64Array, halfOctave: number): void {
  findCentres(coarse, fine, centres);
  const corners = coarse.heights;
  const amplitude = halfOctave * fine.amplitude;
  for (let j = 0; j < SIDE * SIDE; j++) {
    const x = (fine.column & 1) + 1 + (j % SIDE);
    const y = (fine.row & 1) + 1 + (j >> 2);
    const i = (y >> 1) * SIDE + (x >> 1);
    if ((x & 1) === (y & 1)) {
      fine.heights[j] = x & 1 ? centres[i] : corners[i];
      continue;
    }
    const along = x & 1 ? 1 : SIDE;
    const mean = (corners[i] + corners[i + along] + centres[i] + centres[i - (SIDE + 1 - along)]) / 4;
    const shift = signedRandom(fine.column - 1 + (j % SIDE), fine.row - 1 + (j >> 2), fine.key);
    fine.heights[j] = mean + amplitude * shift;
  }
}

export function diamondSquare(detail: Detail): Sampler {
  const stencils = octavesFor('fbm', detail).map<Stencil>(({ amplitude, key }) => ({
    column: NaN,
    row: NaN,
    heights: new Float64Array(SIDE * SIDE),
    amplitude,
    key,
  }));
  const centres = new Float64Array(SIDE * SIDE);
  const halfOctave = Math.sqrt(detail.roughness);
  const finest = stencils[stencils.length - 1];
  const density = 2 ** (stencils.length - 1);
  return pointwise((u, v) => {
    for (let level = 0, scale = 1; level < stencils.length; level++, scale *= 2) {
      const stencil = stencils[level];
      const column = Math.floor(u * scale);
      const row = Math.floor(v * scale);
      // Neighbouring places share all but their finest levels.
      if (column === stencil.column && row === stencil.row) continue;
      stencil.column = column;
      stencil.row = row;
      if (level === 0) fillCoarsest(stencil);
      else subdivide(stencils[level - 1], stencil, centres, halfOctave);
    }
    const { heights, column, row } = finest;
    const across = u * density - column;
    const near = mix(heights[SIDE + 1], heights[SIDE + 2], across);
    return eased(mix(near, mix(heights[2 * SIDE + 1], heights[2 * SIDE + 2], across), v * density - row));
  });
}
