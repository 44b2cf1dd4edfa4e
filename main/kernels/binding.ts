// Makes ordinary functions of compiled kernels. They take their arguments by name. An array outside the workspace
// is copied in for the call, and back out unless the kernel declares it read-only.
import { checkpoint } from '../solvers/checkpoint';
import { assist, lead, newStation, type BandRunner, type Station } from './crew';
import { adoptMemory, inWorkspace, ownMemory, resident, type WorkArray } from './workspace';

type Code = () => WebAssembly.Module;
type Arguments = Record<string, WorkArray | number | boolean>;
type Exported = (...values: number[]) => number;

/** Work on fewer samples is over before another thread could join in. */
const FEWEST_SAMPLES_PER_BAND = 8000;
/** Enough to balance the load and to cancel promptly. */
const MOST_BANDS = 32;

/** Every thread loads the same bundle, so a place in this list names the same kernel on each. */
const kernels: { readonly code: Code; readonly name: string }[] = [];

export function lazyModule(base64: string): Code {
  let compiled: WebAssembly.Module | undefined;
  return () => (compiled ??= new WebAssembly.Module(Buffer.from(base64, 'base64')));
}

/** Finds kernels that work in one memory. */
function linkerFor(memory: WebAssembly.Memory): (kernel: number) => Exported {
  const instances = new Map<Code, WebAssembly.Instance>();
  return (kernel) => {
    const { code, name } = kernels[kernel];
    const instance =
      instances.get(code) ??
      new WebAssembly.Instance(code(), { env: { memory }, checkpoint: { checkpoint } });
    instances.set(code, instance);
    return instance.exports[name] as Exported;
  };
}

function workAt(station: Station): { station: Station; link: (kernel: number) => Exported; run: BandRunner } {
  const link = linkerFor(station.memory);
  return { station, link, run: ({ kernel, values }, first, last) => link(kernel)(first, last, ...values) };
}

let own: ReturnType<typeof workAt> | undefined;
const ownWork = (): ReturnType<typeof workAt> => (own ??= workAt(newStation(ownMemory())));

/** Gives this thread the station that its pool made for it. */
export function occupyStation(station: Station): void {
  adoptMemory(station.memory);
  own = workAt(station);
}

export function assistAt(station: Station): never {
  return assist(station, workAt(station).run);
}

function withAddresses<R>(
  args: Arguments,
  names: readonly string[],
  written: readonly string[],
  call: (values: number[], longest: number) => R,
): R {
  return inWorkspace(() => {
    const staged = new Map<WorkArray, WorkArray>();
    const values = names.map((name) => {
      const value = args[name];
      if (typeof value !== 'object') return Number(value);
      const inside = staged.get(value) ?? resident(value);
      staged.set(value, inside);
      return inside.byteOffset;
    });
    const result = call(values, Math.max(...[...staged.keys()].map(({ length }) => length)));
    for (const [array, inside] of staged)
      if (inside !== array && written.some((name) => args[name] === array)) array.set(inside);
    return result;
  });
}

export function serialKernel<A extends Arguments, R>(
  code: Code,
  name: string,
  names: readonly string[],
  written: readonly string[],
): (args: A) => R {
  const kernel = kernels.push({ code, name }) - 1;
  return (args) => {
    checkpoint();
    return withAddresses(args, names, written, (values) => ownWork().link(kernel)(...values) as R);
  };
}

/** A kernel that starts with `first` and `last` is run on bands of `count` rows, in any order and on any thread. */
export function bandedKernel<A extends Arguments>(
  code: Code,
  name: string,
  names: readonly string[],
  written: readonly string[],
): (count: number, args: A) => void {
  const kernel = kernels.push({ code, name }) - 1;
  return (count, args) => {
    checkpoint();
    withAddresses(args, names, written, (values, longest) => {
      const { station, run } = ownWork();
      const bands = Math.min(count, MOST_BANDS, Math.floor(longest / FEWEST_SAMPLES_PER_BAND));
      const job = { kernel, values, count, bands };
      if (bands > 1) lead(station, job, run);
      else run(job, 0, count);
    });
  };
}
