// The network of main/solvers/water/channels.ts as plain loops.
import type { Drainage } from '../../main/solvers/water/drainage';
import type { Grid } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { distanceBetween, pathFrom } from './streamPower';

/** A river leaves every sample that has the water for one, unless it would only cross a lake. */
export function marked({ receivers, flow, level }: Drainage, springs: Uint8Array, smallestDischarge: number) {
  const hasWater = (i: number) => springs[i] > 0 || flow[i] >= smallestDischarge;
  return Array.from(receivers, (next, i) => {
    const isOnLand = level[i] === DRY || (level[next] === DRY && hasWater(next));
    return hasWater(i) && next !== i && isOnLand ? Math.max(1, springs[i]) : 0;
  });
}

/** The first and last sample of each branch. It goes on for as long as it is the largest to arrive on dry land. */
export function branches({ receivers, flow, level }: Drainage, marks: Uint8Array) {
  const rivers = [...marks.keys()].filter((i) => marks[i] > 0);
  const mainDonorOf = (i: number) =>
    rivers
      .filter((donor) => receivers[donor] === i && level[i] === DRY)
      .toSorted((a, b) => flow[b] - flow[a])[0];
  const endOf = (i: number): number =>
    marks[receivers[i]] > 0 && mainDonorOf(receivers[i]) === i ? endOf(receivers[i]) : i;
  return rivers.filter((i) => mainDonorOf(i) === undefined).map((source) => [source, endOf(source)]);
}

export function channel(
  { receivers, level }: Drainage,
  marks: Uint8Array,
  owners: Int32Array,
  source: number,
) {
  const path = pathFrom([...receivers], source);
  const end = path.findIndex((i) => i !== source && (marks[i] === 0 || owners[i] > 0 || level[i] !== DRY));
  return path.slice(0, end + 1);
}

export const passesNear = (grid: Grid, owners: Int32Array, sample: number, cells: number) =>
  owners.some((owner, i) => owner > 0 && distanceBetween(grid, i, sample) <= cells * grid.cell);
