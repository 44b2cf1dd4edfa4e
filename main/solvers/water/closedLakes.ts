// Hollows that get too little water to overflow, by fill–spill–merge (Barnes, Callaghan and Wickert 2021) with a rate
// of evaporation in place of a volume. A hollow is a binary tree of bowls. A full bowl spills into its sibling, and
// two full siblings rise as one.
import type { Field } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import { checkpoint, checkpointAt } from '../checkpoint';
import { isLakeSized, lossPerSample, type Basins, type Lake, type LakeRules } from './basins';
import { DisjointSets } from './disjointSets';
import type { Pass, SpillTree } from './passes';

interface Bowl {
  /** The two that meet in it, on the near and the far side of their pass. A single basin has none. */
  readonly fork?: { readonly near: Bowl; readonly far: Bowl; readonly pass: Pass };
  /** Its deepest basin. */
  readonly sink: number;
  parent?: Bowl;
  spill: number;
  /** How many samples it covers when full. */
  samples: number;
  /** In m³/s. */
  water: number;
}

export interface ClosedLakes {
  readonly lakes: Lake[];
  /** The basins in which water ends. */
  readonly sinks: number[];
  /** The basins whose exit no water crosses, either way. */
  readonly dryExits: Set<number>;
}

/** The samples below their basin's spill, from the lowest to the highest. */
function samplesBelow({ height, labels }: Basins, spill: Field): number[] {
  const samples: number[] = [];
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    if (height[i] < spill[labels[i]]) samples.push(i);
  }
  return samples.toSorted((a, b) => height[a] - height[b]);
}

/** Raises one level through the passes, merging bowls and counting their samples. Returns the outermost. */
function nestBowls(
  basins: Basins,
  leaves: Bowl[],
  passes: readonly Pass[],
  samples: readonly number[],
): Bowl[] {
  const { height, labels, pits } = basins;
  const sets = new DisjointSets(pits.length);
  const outermost = [...leaves];
  const bowlAt = (sample: number): Bowl => outermost[sets.find(labels[sample])];
  let counted = 0;
  const riseTo = (level: number): void => {
    for (; counted < samples.length && height[samples[counted]] < level; counted++)
      bowlAt(samples[counted]).samples++;
  };
  for (const pass of passes) {
    riseTo(pass.height);
    const [near, far] = [bowlAt(pass.from), bowlAt(pass.to)];
    const merged: Bowl = {
      fork: { near, far, pass },
      sink: height[pits[near.sink]] <= height[pits[far.sink]] ? near.sink : far.sink,
      spill: near.spill,
      samples: near.samples + far.samples,
      water: near.water + far.water,
    };
    near.parent = far.parent = merged;
    near.spill = far.spill = pass.height;
    sets.merge(near.sink, far.sink);
    outermost[sets.find(near.sink)] = merged;
  }
  riseTo(Infinity);
  return outermost.filter((bowl, basin) => bowl.spill > -Infinity && sets.find(basin) === basin);
}

function basinsOf(bowl: Bowl): number[] {
  const bowls = [bowl];
  for (const { fork } of bowls) if (fork) bowls.push(fork.near, fork.far);
  return bowls.filter(({ fork }) => !fork).map(({ sink }) => sink);
}

/** Lakes that cover just enough of their bowls to evaporate all their water. */
function terminalLakes(
  basins: Basins,
  bowls: readonly Bowl[],
  samples: readonly number[],
  rules: LakeRules,
): Lake[] {
  const { grid, height, labels, pits } = basins;
  const rising = bowls.map((bowl) => ({ bowl, members: basinsOf(bowl), covered: 0, level: bowl.spill }));
  const lakeOf = new Map(rising.flatMap((lake) => lake.members.map((basin) => [basin, lake] as const)));
  for (const sample of samples) {
    const lake = lakeOf.get(labels[sample]);
    if (!lake || height[sample] >= lake.level) continue;
    if ((lake.covered + 0.5) * lossPerSample(grid, rules) < lake.bowl.water) lake.covered++;
    else lake.level = height[sample];
  }
  return rising.map(({ bowl, members, covered, level }) => ({
    basins: members,
    level: isLakeSized(grid, rules, covered, level - height[pits[bowl.sink]]) ? level : DRY,
    evaporation: bowl.water,
    outlet: null,
  }));
}

/** `spill` is the level that a basin's hollow fails to reach, or -Infinity if it overflows. `inflow` is in m³/s. */
export function shareWater(
  basins: Basins,
  tree: SpillTree,
  spill: Field,
  inflow: Field,
  rules: LakeRules,
): ClosedLakes {
  const { grid, height, labels, pits } = basins;
  const samples = samplesBelow(basins, spill);
  const leaves = Array.from(spill, (level, sink): Bowl => ({
    sink,
    spill: level,
    samples: 0,
    water: inflow[sink],
  }));
  const inner = tree.exits.filter(
    (exit, basin): exit is Pass => exit !== undefined && exit.height < spill[basin],
  );
  const unfilled = nestBowls(
    basins,
    leaves,
    inner.toSorted((a, b) => a.height - b.height),
    samples,
  );
  const capacityOf = ({ samples: count, spill: level, sink }: Bowl): number =>
    isLakeSized(grid, rules, count, level - height[pits[sink]]) ? count * lossPerSample(grid, rules) : 0;

  const lakes: Lake[] = [];
  const terminal: Bowl[] = [];
  const dryExits = new Set<number>();
  const overflow = (full: Bowl, outlet: number, inlet: number): void => {
    const evaporation = capacityOf(full);
    if (evaporation > 0) lakes.push({ basins: basinsOf(full), level: full.spill, evaporation, outlet });
    for (let bowl: Bowl | undefined = leaves[labels[inlet]]; bowl && bowl !== full.parent; bowl = bowl.parent)
      bowl.water += full.water - evaporation;
  };
  for (const bowl of unfilled) {
    checkpoint();
    if (!bowl.fork || bowl.water >= capacityOf(bowl.fork.near) + capacityOf(bowl.fork.far)) {
      terminal.push(bowl);
      continue;
    }
    const { near, far, pass } = bowl.fork;
    const full = [near, far].find((side) => side.water >= capacityOf(side));
    if (full === near) overflow(near, pass.from, pass.to);
    else if (full === far) overflow(far, pass.to, pass.from);
    else dryExits.add(labels[pass.from]);
    unfilled.push(...[near, far].filter((side) => side !== full));
  }
  return {
    lakes: [...lakes, ...terminalLakes(basins, terminal, samples, rules)],
    sinks: terminal.map(({ sink }) => sink),
    dryExits,
  };
}
