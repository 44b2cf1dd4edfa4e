// Noise over the unit square that joins up both ways, for pictures that repeat.
import { random } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';

const ease = (t: number): number => t * t * (3 - 2 * t);
const wrap = (index: number, count: number): number => ((index % count) + count) % count;

/** Two numbers for each cell of a lattice, which is given a border from its far sides so that reading needs no wrapping. */
function latticeOf(
  columns: number,
  rows: number,
  pair: (column: number, row: number) => number[],
): Float32Array {
  const lattice = new Float32Array(2 * (columns + 2) * (rows + 2));
  for (let row = -1, at = 0; row <= rows; row++) {
    for (let column = -1; column <= columns; column++, at += 2)
      lattice.set(pair(wrap(column, columns), wrap(row, rows)), at);
  }
  return lattice;
}

/** Gradient noise within ±1. */
export function tiledNoise(columns: number, rows: number, key: number): (u: number, v: number) => number {
  const slopes = latticeOf(columns, rows, (column, row) => {
    const angle = 2 * Math.PI * random(column, row, key);
    return [Math.SQRT2 * Math.cos(angle), Math.SQRT2 * Math.sin(angle)];
  });
  const stride = 2 * (columns + 2);
  return (u, v) => {
    const across = (u - Math.floor(u)) * columns;
    const down = (v - Math.floor(v)) * rows;
    const x = across - Math.floor(across);
    const y = down - Math.floor(down);
    const near = (Math.floor(down) + 1) * stride + 2 * (Math.floor(across) + 1);
    const far = near + stride;
    const share = ease(x);
    return mix(
      mix(slopes[near] * x + slopes[near + 1] * y, slopes[near + 2] * (x - 1) + slopes[near + 3] * y, share),
      mix(
        slopes[far] * x + slopes[far + 1] * (y - 1),
        slopes[far + 2] * (x - 1) + slopes[far + 3] * (y - 1),
        share,
      ),
      ease(y),
    );
  };
}

/** A place in a Voronoi cell. Distances are in cells. */
export interface CellPlace {
  /** About twice the distance to the cell's border. */
  inset: number;
  /** How far it is below the cell's middle. */
  below: number;
  /** From -1 to 1, and the same all over the cell. */
  luck: number;
}

/** Voronoi cells, which are bricks when `jitter` is 0 and irregular at 1. The place that is given is reused. */
export function tiledCells(
  columns: number,
  rows: number,
  jitter: number,
  key: number,
): (u: number, v: number) => CellPlace {
  const middles = latticeOf(columns, rows, (column, row) =>
    [key, key + 1].map((own) => mix(0.5, random(column, row, own), jitter)),
  );
  const place: CellPlace = { inset: 0.5, below: 0.5, luck: 0.5 };
  return (u, v) => {
    const across = (u - Math.floor(u)) * columns;
    const down = (v - Math.floor(v)) * rows;
    const column = Math.floor(across);
    const row = Math.floor(down);
    let nearest = Infinity;
    let next = Infinity;
    for (let j = row - 1; j <= row + 1; j++) {
      for (let i = column - 1; i <= column + 1; i++) {
        const at = 2 * ((j + 1) * (columns + 2) + i + 1);
        const x = across - i - middles[at];
        const y = down - j - middles[at + 1];
        const squared = x * x + y * y;
        next = Math.min(next, Math.max(nearest, squared));
        if (squared >= nearest) continue;
        nearest = squared;
        place.below = y;
        place.luck = 997 * middles[at];
      }
    }
    place.inset = Math.sqrt(next) - Math.sqrt(nearest);
    place.luck = 2 * (place.luck - Math.floor(place.luck)) - 1;
    return place;
  };
}
