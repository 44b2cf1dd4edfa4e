// Spreads a kernel over idle threads. The lead thread pins a job on its board and starts on the job's bands; its
// assistants, who share its memory, claim bands too. The lead needs no one, and who ran a band never shows.
import { checkpoint } from '../solvers/checkpoint';
import { PAGE_BYTES } from './workspace';

/** A thread's memory, and the words through which it shares out work in that memory. */
export interface Station {
  readonly memory: WebAssembly.Memory;
  readonly board: Int32Array;
  readonly values: Float64Array;
}

// Places on the board.
const BELL = 0;
const UNCLAIMED = 1;
const UNFINISHED = 2;
const FAILED = 3;
const SERIAL = 4;
const KERNEL = 5;
const COUNT = 6;
const BANDS = 7;
const VALUE_COUNT = 8;
const PAGES = 9;
const BOARD_WORDS = 10;

const MOST_VALUES = 64;
/** The next job often follows within microseconds, which is sooner than a sleeping thread wakes. */
const SPINS = 20_000;

/** A kernel with its arguments, to be run on `count` rows in some number of bands. */
export interface BandedJob {
  readonly kernel: number;
  readonly values: readonly number[];
  readonly count: number;
  readonly bands: number;
}

export type BandRunner = (job: BandedJob, first: number, last: number) => void;

export function newStation(memory: WebAssembly.Memory): Station {
  return {
    memory,
    board: new Int32Array(new SharedArrayBuffer(BOARD_WORDS * Int32Array.BYTES_PER_ELEMENT)),
    values: new Float64Array(new SharedArrayBuffer(MOST_VALUES * Float64Array.BYTES_PER_ELEMENT)),
  };
}

/** Wakes a station's assistants, to look for work or to see that they are called away. */
export function ringBell({ board }: Station): void {
  Atomics.add(board, BELL, 1);
  Atomics.notify(board, BELL);
}

function waitForChange(board: Int32Array, place: number, value: number): void {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(board, place) !== value) return;
  Atomics.wait(board, place, value);
}

/** Runs one band, unless none is left. The job stays on the board for as long as any claim is open. */
function takeBand(board: Int32Array, readJob: () => BandedJob, run: BandRunner): boolean {
  let left = Atomics.load(board, UNCLAIMED);
  while (left > 0 && Atomics.compareExchange(board, UNCLAIMED, left, left - 1) !== left) {
    left = Atomics.load(board, UNCLAIMED);
  }
  if (left === 0) return false;
  try {
    const job = readJob();
    const { count, bands } = job;
    const band = bands - left;
    run(job, Math.floor((band * count) / bands), Math.floor(((band + 1) * count) / bands));
  } catch (error) {
    Atomics.store(board, FAILED, 1);
    throw error;
  } finally {
    if (Atomics.sub(board, UNFINISHED, 1) === 1) Atomics.notify(board, UNFINISHED);
  }
  return true;
}

function pin({ board, memory, values }: Station, job: BandedJob): void {
  values.set(job.values);
  board[SERIAL]++;
  board[KERNEL] = job.kernel;
  board[COUNT] = job.count;
  board[BANDS] = job.bands;
  board[VALUE_COUNT] = job.values.length;
  board[PAGES] = memory.buffer.byteLength / PAGE_BYTES;
  board[FAILED] = 0;
  Atomics.store(board, UNFINISHED, job.bands);
  Atomics.store(board, UNCLAIMED, job.bands);
}

/** Runs every band of a job, with whoever assists at the station. */
export function lead(station: Station, job: BandedJob, run: BandRunner): void {
  const { board } = station;
  const readJob = (): BandedJob => job;
  pin(station, job);
  ringBell(station);
  try {
    do checkpoint();
    while (takeBand(board, readJob, run));
  } finally {
    // Even when cancelled, the arrays may not be freed while an assistant still writes to them.
    Atomics.sub(board, UNFINISHED, Atomics.exchange(board, UNCLAIMED, 0));
    for (let open; (open = Atomics.load(board, UNFINISHED)) > 0;) waitForChange(board, UNFINISHED, open);
  }
  if (board[FAILED]) throw new Error('A kernel failed on another thread');
}

function jobReader({ board, memory, values }: Station): () => BandedJob {
  let known: (BandedJob & { serial: number }) | undefined;
  return () => {
    if (known?.serial === board[SERIAL]) return known;
    // Growing by nothing brings this thread's idea of the memory's size up to date.
    if (memory.buffer.byteLength < board[PAGES] * PAGE_BYTES) memory.grow(0);
    const own = Array.from(values.subarray(0, board[VALUE_COUNT]));
    return (known = {
      serial: board[SERIAL],
      kernel: board[KERNEL],
      values: own,
      count: board[COUNT],
      bands: board[BANDS],
    });
  };
}

/** Takes bands from another thread's station until this thread is cancelled, and the bell rung. */
export function assist(station: Station, run: BandRunner): never {
  const { board } = station;
  const readJob = jobReader(station);
  for (;;) {
    const rung = Atomics.load(board, BELL);
    do checkpoint();
    while (takeBand(board, readJob, run));
    waitForChange(board, BELL, rung);
  }
}
