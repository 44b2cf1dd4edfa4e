// The network of rivers as chains of samples. At a junction the branch with more water keeps its name.
import type { Field } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import { bytes, ints, inWorkspace } from '../../kernels/workspace';
import { checkpoint, checkpointAt } from '../checkpoint';
import type { Drainage } from './drainage';

export interface Channel {
  /** From the source down. The last lies in the parent, in standing water or on an outlet. */
  readonly samples: number[];
  parent?: Channel;
}

/** Marks the samples that a river leaves, and lists them. None leaves one flooded sample for another. */
function markRivers(
  { receivers, flow, level }: Drainage,
  smallestDischarge: number,
  springs: ReadonlySet<number>,
): number[] {
  const carries = bytes(flow.length);
  for (const spring of springs)
    for (let i = spring; !carries[i] && flow[i] > 0; i = receivers[i]) carries[i] = 1;
  const isRiver = (i: number): boolean => flow[i] >= smallestDischarge || carries[i] === 1;
  const leaves = (i: number, next: number): boolean =>
    next !== i && (level[i] === DRY || (level[next] === DRY && isRiver(next)));
  const samples: number[] = [];
  for (let i = 0; i < flow.length; i++) {
    checkpointAt(i);
    if ((flow[i] >= smallestDischarge || carries[i] === 1) && leaves(i, receivers[i])) samples.push(i);
  }
  return samples;
}

const outflowOf = ({ samples }: Channel, flow: Field): number => flow[samples[samples.length - 2]];

/** The channels, largest first. `springs` are samples that start one however little they carry. */
export function traceChannels(
  drainage: Drainage,
  smallestDischarge: number,
  springs: ReadonlySet<number>,
): Channel[] {
  const { receivers, flow, level } = drainage;
  return inWorkspace(() => {
    const riverSamples = markRivers(drainage, smallestDischarge, springs);
    // Sample 0 is a corner of the world, which no river leaves, so it can stand for none.
    const [mainDonors, owners] = [ints(flow.length), ints(flow.length)];
    for (const i of riverSamples) {
      const next = receivers[i];
      owners[i] = -1;
      if (level[next] === DRY && (mainDonors[next] === 0 || flow[i] > flow[mainDonors[next]]))
        mainDonors[next] = i;
    }
    const channels: Channel[] = [];
    for (const source of riverSamples.filter((i) => mainDonors[i] === 0)) {
      checkpoint();
      const samples = [source];
      for (let i = source, goesOn = true; goesOn; i = receivers[i]) {
        owners[i] = channels.length + 1;
        samples.push(receivers[i]);
        goesOn = mainDonors[receivers[i]] === i && owners[receivers[i]] === -1;
      }
      channels.push({ samples });
    }
    for (const channel of channels) {
      const mouth = channel.samples[channel.samples.length - 1];
      if (level[mouth] === DRY && owners[mouth] > 0) channel.parent = channels[owners[mouth] - 1];
    }
    return channels.toSorted((a, b) => outflowOf(b, flow) - outflowOf(a, flow));
  });
}
