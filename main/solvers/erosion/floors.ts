// Lays what closed basins have left over on their floors, as shallow dishes that curve up to meet their walls.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpointAt } from '../checkpoint';
import { OPEN, pour, type Pass, type Pool } from './pools';

export interface ClosedBasins {
  readonly count: number;
  /** The account of each sample: the number of the sink that it drains to, from 1. */
  readonly accounts: Int32Array;
}

export interface Flooring {
  readonly height: Field;
  readonly freedom: Field;
  /** The height over which a floor curves up to meet its walls. */
  readonly apron: number;
  /** How far a plain that drains rises across one cell. */
  readonly plainRise: number;
}

/** Ground of about one height: how many samples' worth of it may move, and the sum of their heights. */
interface Tier {
  area: number;
  sum: number;
}

/** A floor hides this share of the relief below it, at most. The rest keeps it draining to its sink. */
const BURIAL = 0.96;
const TIERS_PER_APRON = 8;
const HALVINGS = 24;

/** What ground gains at some depth below a floor's level. */
const gainAt = (depth: number, apron: number): number => (BURIAL * depth * depth) / (depth + apron);

/** The lowest pass between each two accounts that touch. */
function passesOf({ columns }: Grid, height: Field, { count, accounts }: ClosedBasins): Pass[] {
  const passes = new Map<number, Pass>();
  const cross = (i: number, other: number): void => {
    const sides = [Math.min(accounts[i], accounts[other]), Math.max(accounts[i], accounts[other])] as const;
    const key = sides[0] * (count + 1) + sides[1];
    const level = Math.max(height[i], height[other]);
    if (level < (passes.get(key)?.height ?? Infinity)) passes.set(key, { sides, height: level });
  };
  // The edge is all open, so the end of a row makes no pass with the start of the next.
  for (let i = 0; i < height.length - columns; i++) {
    checkpointAt(i);
    if (accounts[i] !== accounts[i + 1]) cross(i, i + 1);
    if (accounts[i] !== accounts[i + columns]) cross(i, i + columns);
  }
  return [...passes.values()];
}

/** How each basin's ground is spread over the heights, so that trying a level costs no pass over the grid. */
function tiersOf({ height, freedom, apron }: Flooring, { count, accounts }: ClosedBasins): Tier[][] {
  const lowest = new Float32Array(count + 1).fill(Infinity);
  for (let i = 0; i < height.length; i++)
    if (height[i] < lowest[accounts[i]]) lowest[accounts[i]] = height[i];
  const tiers = Array.from(lowest, (): Tier[] => []);
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    if (accounts[i] === OPEN || freedom[i] === 0) continue;
    const place = Math.floor((TIERS_PER_APRON * (height[i] - lowest[accounts[i]])) / apron);
    const tier = (tiers[accounts[i]][place] ??= { area: 0, sum: 0 });
    tier.area += freedom[i];
    tier.sum += freedom[i] * height[i];
  }
  return tiers.map((sparse) => Object.values(sparse));
}

function volumeUnder(level: number, tiers: readonly Tier[], apron: number): number {
  let volume = 0;
  for (const { area, sum } of tiers) {
    if (sum / area >= level) break;
    volume += area * gainAt(level - sum / area, apron);
  }
  return volume;
}

/** The level at which a pool holds its volume, by halving the range from `low` to its pass. */
function levelOf({ passes, volume }: Pool, low: number, holds: (level: number) => number): number {
  let high = passes[0].height;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (holds(middle) < volume) low = middle;
    else high = middle;
  }
  return high;
}

/** Whether what a pool holds and spills would be enough for a plain that slopes down to its pass. */
function affordsPlain({ passes, volume, spilled }: Pool, tiers: readonly Tier[], plainRise: number): boolean {
  const under = (level: number): Tier[] => tiers.filter(({ area, sum }) => sum / area < level);
  const width = Math.sqrt(under(passes[0].height).reduce((total, { area }) => total + area, 0));
  const level = passes[0].height + plainRise * width;
  return volume + spilled >= under(level).reduce((total, { area, sum }) => total + area * level - sum, 0);
}

/**
 * Writes the depth of the floors into `depths`, and gives the accounts of the basins that could be plains.
 * `surpluses` are the accounts' sums of wear less deposit.
 */
export function spreadFloors(
  grid: Grid,
  flooring: Flooring,
  basins: ClosedBasins,
  surpluses: Float64Array,
  depths: Field,
): number[] {
  const { height, freedom, apron, plainRise } = flooring;
  const { accounts } = basins;
  const tiers = tiersOf(flooring, basins);
  const holds = (members: readonly number[], level: number): number =>
    members.reduce((sum, account) => sum + volumeUnder(level, tiers[account], apron), 0);
  const pools = pour(surpluses, passesOf(grid, height, basins), holds);
  const filled = pools.filter(({ volume }) => volume > 0);

  const levels = new Float64Array(surpluses.length).fill(-Infinity);
  for (const pool of filled) {
    const bottoms = pool.members.flatMap((account) => tiers[account].slice(0, 1));
    const lowest = bottoms.reduce((least, { area, sum }) => Math.min(least, sum / area), Infinity);
    const level = levelOf(pool, lowest, (trial) => holds(pool.members, trial));
    for (const account of pool.members) levels[account] = level;
  }
  const laid = new Float64Array(surpluses.length);
  depths.fill(0);
  for (let i = 0; i < height.length; i++) {
    if (height[i] >= levels[accounts[i]]) continue;
    depths[i] = freedom[i] * gainAt(levels[accounts[i]] - height[i], apron);
    laid[accounts[i]] += depths[i];
  }

  // The tiers give the volumes only nearly.
  const corrections = new Float64Array(surpluses.length);
  for (const { members, volume } of filled) {
    const total = members.reduce((sum, account) => sum + laid[account], 0);
    for (const account of members) corrections[account] = total > 0 ? volume / total : 0;
  }
  for (let i = 0; i < height.length; i++) if (depths[i] > 0) depths[i] *= corrections[accounts[i]];
  return pools
    .filter(({ spilled }) => spilled > 0)
    .filter((pool) =>
      affordsPlain(
        pool,
        pool.members.flatMap((account) => tiers[account]),
        plainRise,
      ),
    )
    .flatMap(({ members }) => members);
}
