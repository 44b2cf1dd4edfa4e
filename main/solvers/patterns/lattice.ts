// Patterns that are worked out once, on a square lattice of their own, and then read at any place.
import type { Field } from '../../../shared/landscape/grid';

/** Enough for the layers and masks of one world to find theirs again on each rung. */
const MOST_KEPT = 12;

const kept = new Map<string, Field>();

/** The lattice that a recipe names. This thread makes it only if it has not done so lately. */
export function keptLattice(recipe: unknown, make: () => Field): Field {
  const name = JSON.stringify(recipe);
  const lattice = kept.get(name) ?? make();
  kept.delete(name);
  kept.set(name, lattice);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return lattice;
}

/** The cubic B-spline of four values, from the second to the third. */
function spline(a: number, b: number, c: number, d: number, t: number): number {
  return (a + 4 * b + c + t * (3 * (c - a) + t * (3 * (a - 2 * b + c) + t * (d - a + 3 * (b - c))))) / 6;
}

function alongRow(lattice: Field, start: number, wrap: number, left: number, t: number): number {
  const [before, at] = [start + ((left - 1) & wrap), start + (left & wrap)];
  const [next, last] = [start + ((left + 1) & wrap), start + ((left + 2) & wrap)];
  return spline(lattice[before], lattice[at], lattice[next], lattice[last], t);
}

/** A smooth reading, which shows no facets however near it is seen. The lattice repeats, and `side` is a power of two. */
export function readLattice(lattice: Field, side: number, column: number, row: number): number {
  const left = Math.floor(column);
  const top = Math.floor(row);
  const wrap = side - 1;
  return spline(
    alongRow(lattice, ((top - 1) & wrap) * side, wrap, left, column - left),
    alongRow(lattice, (top & wrap) * side, wrap, left, column - left),
    alongRow(lattice, ((top + 1) & wrap) * side, wrap, left, column - left),
    alongRow(lattice, ((top + 2) & wrap) * side, wrap, left, column - left),
    row - top,
  );
}
