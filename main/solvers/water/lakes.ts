// Lakes in a steady state: inflow = evaporation × area + outflow. A hollow is the basins that would share one surface
// if all were filled. From the highest down, each takes what it evaporates and spills the rest into the next.
import type { Field } from '../../../shared/landscape/grid';
import { measureBasins } from '../../kernels/built/waterBasins';
import { floats, ints } from '../../kernels/workspace';
import { isLakeSized, lossPerSample, type Basins, type Lake, type LakeRules } from './basins';
import { shareWater } from './closedLakes';
import { spillTree, type Pass, type SpillTree } from './passes';

interface Hollow {
  readonly basins: number[];
  readonly exit: Pass;
}

/** The hollows, each after the one that it spills into, and the level to which each basin can fill. */
function findHollows({ labels }: Basins, { order, exits }: SpillTree): { hollows: Hollow[]; spill: Field } {
  const spill = floats(exits.length).fill(-Infinity);
  const hollowOf = new Int32Array(exits.length);
  const hollows: Hollow[] = [];
  for (const basin of order) {
    const exit = exits[basin];
    if (!exit) continue;
    const next = labels[exit.to];
    spill[basin] = Math.max(exit.height, spill[next]);
    hollowOf[basin] = exit.height < spill[next] ? hollowOf[next] : hollows.push({ basins: [], exit }) - 1;
    hollows[hollowOf[basin]].basins.push(basin);
  }
  return { hollows, spill };
}

const sumOver = (basins: readonly number[], values: ArrayLike<number>): number =>
  basins.reduce((sum, basin) => sum + values[basin], 0);

/** The lakes, and the ways by which water leaves the basins. */
export function balanceLakes(
  basins: Basins,
  runoff: Field,
  rules: LakeRules,
): { lakes: Lake[]; tree: SpillTree } {
  const { grid, height, labels, pits, passes } = basins;
  const tree = spillTree(labels, pits.length, passes, [0]);
  const { hollows, spill } = findHollows(basins, tree);
  const [inflow, flooded, open] = [floats(pits.length), ints(pits.length), ints(pits.length)];
  measureBasins({ ...grid, height, labels, runoff, spill, inflow, flooded, open, length: height.length });

  const lakes: Lake[] = [];
  const closedSpill = new Float32Array(pits.length).fill(-Infinity);
  const unfilled = new Set<number>();
  for (const { basins: members, exit } of hollows.toReversed()) {
    const water = sumOver(members, inflow);
    const samples = sumOver(members, flooded);
    const floor = members.reduce((lowest, basin) => Math.min(lowest, height[pits[basin]]), Infinity);
    const isResolved = sumOver(members, open) >= rules.fewestOpenSamples;
    const isLake = water > 0 && isResolved && isLakeSized(grid, rules, samples, exit.height - floor);
    const evaporation = isLake ? samples * lossPerSample(grid, rules) : 0;
    if (water < evaporation) {
      for (const basin of members) closedSpill[basin] = exit.height;
      unfilled.add(labels[exit.from]);
      continue;
    }
    if (isLake) lakes.push({ basins: members, level: exit.height, evaporation, outlet: exit.from });
    inflow[labels[exit.to]] += water - evaporation;
  }
  if (unfilled.size === 0) return { lakes, tree };

  const closed = shareWater(basins, tree, closedSpill, inflow, rules);
  const flowing = tree.exits.filter(
    (exit, basin): exit is Pass => exit !== undefined && !unfilled.has(basin) && !closed.dryExits.has(basin),
  );
  return {
    lakes: [...lakes, ...closed.lakes],
    tree: spillTree(labels, pits.length, flowing, [0, ...closed.sinks]),
  };
}
