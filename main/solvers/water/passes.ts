// The passes by which basins overflow: the minimum spanning tree of the graph of basins, in which two are joined
// at the lowest point of their divide (Cordonnier, Bovy and Braun 2019).
import type { Field, Grid } from '../../../shared/landscape/grid';
import { findPasses } from '../../kernels/built/waterBasins';
import { ints, inWorkspace } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { DisjointSets } from './disjointSets';

/** A step between two neighbouring samples in different basins. */
export interface Pass {
  readonly from: number;
  readonly to: number;
  readonly height: number;
}

export interface Divides {
  readonly grid: Grid;
  readonly height: Field;
  /** Decides between equal heights. */
  readonly swell: Field;
  readonly labels: Int32Array;
}

/** Which way each basin overflows. */
export interface SpillTree {
  /** The basins, each after the one that it overflows into. */
  readonly order: readonly number[];
  /** For each basin but the roots, the pass that leads out of it. */
  readonly exits: readonly (Pass | undefined)[];
}

/** A basin has three passes on average, of two samples each, and a hash table needs spare room. */
const TABLE_LENGTH_PER_BASIN = 10;

/** The samples on either side of every pass, in pairs. */
function passEnds({ grid, ...fields }: Divides, capacity: number): Int32Array {
  const found = inWorkspace(() => {
    const ends = ints(capacity);
    if (!findPasses({ ...grid, ...fields, ends, capacity })) return null;
    return ends.filter((_, slot) => ends[slot & ~1] !== 0);
  });
  return found ?? passEnds({ grid, ...fields }, 2 * capacity);
}

/** The passes of the spanning tree, from the lowest to the highest. */
export function spanningPasses(divides: Divides, basinCount: number): Pass[] {
  const { height, swell, labels } = divides;
  const ends = passEnds(divides, 2 ** Math.ceil(Math.log2(TABLE_LENGTH_PER_BASIN * basinCount)));
  const topsOf = (field: Field): Field =>
    new Float32Array(ends.length / 2).map((_, pass) =>
      Math.max(field[ends[2 * pass]], field[ends[2 * pass + 1]]),
    );
  const [heights, swells] = [topsOf(height), topsOf(swell)];
  const ascending = Array.from(heights.keys()).toSorted(
    (a, b) => heights[a] - heights[b] || swells[a] - swells[b],
  );

  const joined = new DisjointSets(basinCount);
  const passes: Pass[] = [];
  for (const pass of ascending) {
    checkpointAt(pass);
    const [from, to] = [ends[2 * pass], ends[2 * pass + 1]];
    if (joined.merge(labels[from], labels[to])) passes.push({ from, to, height: heights[pass] });
  }
  return passes;
}

/** Turns every pass to lead towards the one root that it is connected with. */
export function spillTree(
  labels: Int32Array,
  basinCount: number,
  passes: readonly Pass[],
  roots: readonly number[],
): SpillTree {
  const around = Array.from({ length: basinCount }, (): Pass[] => []);
  for (const pass of passes) {
    around[labels[pass.from]].push(pass);
    around[labels[pass.to]].push(pass);
  }
  const exits = Array.from<Pass | undefined>({ length: basinCount });
  const order = [...roots];
  for (const basin of order) {
    checkpointAt(basin);
    const exit = exits[basin];
    for (const pass of around[basin]) {
      const inward = labels[pass.to] === basin ? pass : { from: pass.to, to: pass.from, height: pass.height };
      if (inward.from === exit?.to) continue;
      exits[labels[inward.from]] = inward;
      order.push(labels[inward.from]);
    }
  }
  return { order, exits };
}
