/** The stretches of a sequence that pass a test. `end` is exclusive. */
export function runsOf(count: number, passes: (index: number) => boolean): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (let index = 0; index < count; index++) {
    if (!passes(index)) continue;
    const last = runs.at(-1);
    if (last?.[1] === index) last[1]++;
    else runs.push([index, index + 1]);
  }
  return runs;
}
