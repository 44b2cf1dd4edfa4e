// Shares sediment among closed basins. It fills, spills and merges as water does: a basin that is full to its lowest
// pass hands the rest to the one beyond, and two that are full to the same pass rise as one. What spills onto open
// ground is carried off.

/** The account of the ground that drains off the world. Those of the basins follow it. */
export const OPEN = 0;

export interface Pass {
  /** The accounts that it joins, the lesser first. */
  readonly sides: readonly [number, number];
  readonly height: number;
}

/** Basins that share one floor. */
export interface Pool {
  readonly members: readonly number[];
  /** The ways out, from low to high. There always is one, as the world's edge is open. */
  readonly passes: readonly Pass[];
  readonly capacity: number;
  volume: number;
  spilled: number;
}

/** Ties are broken, so that no ring of basins can spill into one another for ever. */
const lowestFirst = (a: Pass, b: Pass): number =>
  a.height - b.height || a.sides[0] - b.sides[0] || a.sides[1] - b.sides[1];

/** Pours each account's volume into its basin. `holds` gives what some basins hold with their floor at a level. */
export function pour(
  volumes: ArrayLike<number>,
  passes: readonly Pass[],
  holds: (members: readonly number[], level: number) => number,
): Pool[] {
  const poolOf = (members: number[], ways: Pass[], volume: number): Pool => {
    const capacity = members[0] === OPEN ? Infinity : holds(members, ways.sort(lowestFirst)[0].height);
    return { members, passes: ways, capacity, volume, spilled: 0 };
  };
  const borders = Array.from(volumes, (): Pass[] => []);
  for (const pass of passes) for (const side of pass.sides) borders[side].push(pass);
  const pools = borders.map((ways, account) => poolOf([account], ways, 0));

  const merge = (one: Pool, other: Pool): void => {
    const leadsOut = ({ sides }: Pass): boolean =>
      sides.some((at) => pools[at] !== one && pools[at] !== other);
    const ways = [...one.passes, ...other.passes].filter(leadsOut);
    const merged = poolOf([...one.members, ...other.members], ways, one.volume + other.volume);
    for (const account of merged.members) pools[account] = merged;
  };
  for (let account = OPEN + 1; account < pools.length; account++) {
    for (let [at, rest] = [account, volumes[account]]; rest > 0;) {
      const pool = pools[at];
      const taken = Math.min(rest, Math.max(0, pool.capacity - pool.volume));
      pool.volume += taken;
      rest -= taken;
      if (rest === 0) break;
      pool.spilled += rest;
      const [pass] = pool.passes;
      at = pass.sides[pools[pass.sides[0]] === pool ? 1 : 0];
      if (pools[at].spilled > 0 && pools[at].passes[0] === pass) merge(pool, pools[at]);
    }
  }
  return [...new Set(pools.slice(OPEN + 1))];
}
