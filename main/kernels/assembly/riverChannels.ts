// The passes over samples of solvers/water/channels.ts. `marks` is 0 wherever no river leaves a sample.
import { Bytes, Ints, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';

/** Adds the rain's rivers to the springs', and counts the marks. None leaves one flooded sample for another. */
export function markRivers(
  receivers: ReadonlyInts,
  flow: ReadonlyFloats,
  level: ReadonlyFloats,
  marks: Bytes,
  length: i32,
  smallestDischarge: f64,
  dry: f32,
): i32 {
  let count = 0;
  for (let i = 0; i < length; i++) {
    checkpointAt(i);
    if (marks[i] === 0 && flow[i] < smallestDischarge) continue;
    const next = receivers[i];
    const goesOn = level[next] === dry && (marks[next] !== 0 || flow[next] >= smallestDischarge);
    const leaves = next !== i && (level[i] === dry || goesOn);
    marks[i] = leaves ? max(1, marks[i]) : 0;
    if (leaves) count++;
  }
  return count;
}

/** Lists in `ends` each source, and the last sample that its branch leaves. Returns how many there are. */
export function findBranches(
  receivers: ReadonlyInts,
  flow: ReadonlyFloats,
  level: ReadonlyFloats,
  marks: ReadonlyBytes,
  mainDonors: Ints,
  ends: Ints,
  length: i32,
  dry: f32,
): i32 {
  // Sample 0 is a corner of the world, which no river leaves, so it can stand for none.
  for (let i = 0; i < length; i++) {
    checkpointAt(i);
    if (marks[i] === 0) continue;
    const next = receivers[i];
    if (level[next] === dry && (mainDonors[next] === 0 || flow[i] > flow[mainDonors[next]]))
      mainDonors[next] = i;
  }
  let count = 0;
  for (let source = 0; source < length; source++) {
    checkpointAt(source);
    if (marks[source] === 0 || mainDonors[source] !== 0) continue;
    let last = source;
    while (mainDonors[receivers[last]] === last && marks[receivers[last]] !== 0) last = receivers[last];
    ends[2 * count] = source;
    ends[2 * count++ + 1] = last;
  }
  return count;
}

/** Claims and lists the samples from a source down to another channel or the river's end. Returns their number. */
export function followChannel(
  receivers: ReadonlyInts,
  level: ReadonlyFloats,
  marks: ReadonlyBytes,
  owners: Ints,
  chain: Ints,
  source: i32,
  owner: i32,
  dry: f32,
): i32 {
  let count = 0;
  let i = source;
  do {
    owners[i] = owner;
    chain[count++] = i;
    i = receivers[i];
  } while (marks[i] !== 0 && owners[i] === 0 && level[i] === dry);
  chain[count++] = i;
  return count;
}

/** 1 if a channel passes within `reach` cells of a sample. */
export function passesNear(owners: ReadonlyInts, columns: i32, rows: i32, sample: i32, reach: f32): i32 {
  const column = sample % columns;
  const middle = sample / columns;
  for (let row = max(0, middle - i32(reach)); row <= min(rows - 1, middle + i32(reach)); row++) {
    const half = i32(f32.sqrt(reach * reach - f32((row - middle) * (row - middle))));
    const last = row * columns + min(columns - 1, column + half);
    for (let i = row * columns + max(0, column - half); i <= last; i++) if (owners[i] !== 0) return 1;
  }
  return 0;
}
