// The network of rivers as chains of samples. At a junction the branch with more water keeps its name.
// A brook that rises close beside a larger river, or close to its own mouth, is left out: on smooth ground they
// would come in combs and feathers.
import type { Grid } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { findBranches, followChannel, markRivers, passesNear } from '../../kernels/built/riverChannels';
import { bytes, ints, inWorkspace } from '../../kernels/workspace';
import type { Drainage } from './drainage';

export interface ChannelRules {
  /** In m³/s. */
  readonly smallestDischarge: number;
  /** The least distance, in metres, from a source on level ground to any other river. */
  readonly spacing: number;
  /** The places of the springs, by the samples that they feed. */
  readonly springs: ReadonlyMap<number, { x: number; y: number }>;
}

export interface Channel {
  /** From the source down. The last lies in the parent, in standing water or on an outlet. */
  readonly samples: Int32Array;
  readonly parent?: Channel;
  /** It leaves a lake or carries a spring, and so is drawn however short it is. */
  readonly isNeeded: boolean;
}

/** Ridges keep steep streams apart, so between these gradients the spacing shrinks to this share. */
const LEVEL_GRADIENT = 0.03;
const STEEP_GRADIENT = 0.2;
const STEEP_SPACING = 0.15;

/** The mark of a sample that carries a spring’s water. */
const SPRING_FED = 2;

function cellsBetween({ columns }: Grid, from: number, to: number): number {
  return Math.hypot((from % columns) - (to % columns), Math.floor(from / columns) - Math.floor(to / columns));
}

/** The first and the last sample of every branch, largest first. */
function branchesOf(
  drainage: Drainage,
  marks: Uint8Array,
  count: number,
): { source: number; last: number }[] {
  return inWorkspace(() => {
    const { length } = marks;
    const ends = ints(2 * count);
    const found = findBranches({ ...drainage, marks, mainDonors: ints(length), ends, length, dry: DRY });
    return Array.from({ length: found }, (_, n) => ({ source: ends[2 * n], last: ends[2 * n + 1] })).toSorted(
      (a, b) => drainage.flow[b.last] - drainage.flow[a.last],
    );
  });
}

/** The channels, each after its parent. A spring starts one however little it gives. */
export function traceChannels({ grid, height }: Ground, drainage: Drainage, rules: ChannelRules): Channel[] {
  const { receivers, flow, level } = drainage;
  const { length } = flow;
  return inWorkspace(() => {
    const marks = bytes(length);
    for (const spring of rules.springs.keys())
      for (let i = spring; !marks[i] && flow[i] > 0; i = receivers[i]) marks[i] = SPRING_FED;
    const marked = markRivers({
      ...drainage,
      marks,
      length,
      smallestDischarge: rules.smallestDischarge,
      dry: DRY,
    });
    const branches = branchesOf(drainage, marks, marked);
    const [owners, chain] = [ints(length), ints(marked + 1)];
    const isCrowded = (source: number, mouth: number): boolean => {
      const run = cellsBetween(grid, source, mouth);
      const gradient = (height[source] - height[mouth]) / (run * grid.cell);
      const share = mix(1, STEEP_SPACING, smoothstep(LEVEL_GRADIENT, STEEP_GRADIENT, gradient));
      const reach = (share * rules.spacing) / grid.cell;
      return run < reach || passesNear({ ...grid, owners, sample: source, reach }) === 1;
    };

    const channels: Channel[] = [];
    for (const { source, last } of branches) {
      const isNeeded = level[source] !== DRY || marks[last] === SPRING_FED;
      if (!isNeeded && isCrowded(source, receivers[last])) continue;
      const count = followChannel({
        ...drainage,
        marks,
        owners,
        chain,
        source,
        owner: channels.length + 1,
        dry: DRY,
      });
      const mouth = chain[count - 1];
      const parent = level[mouth] === DRY ? channels[owners[mouth] - 1] : undefined;
      channels.push({ samples: chain.slice(0, count), parent, isNeeded });
    }
    return channels;
  });
}
