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
const KERNEL = 4;
const COUNT = 5;
const PAGES = 6;
const BOARD_WORDS = 7;

const MOST_VALUES = 64;
/** Enough to balance the load and to cancel promptly, and few enough to keep the rows of a band in the cache. */
const BANDS = 32;
/** The next job often follows within microseconds, which is sooner than a sleeping thread wakes. */
const SPINS = 20_000;

export type BandRunner = (kernel: number, first: number, last: number, values: Iterable<number>) => void;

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
function takeBand({ memory, board, values }: Station, run: BandRunner): boolean {
  let left = Atomics.load(board, UNCLAIMED);
  while (left > 0 && Atomics.compareExchange(board, UNCLAIMED, left, left - 1) !== left) {
    left = Atomics.load(board, UNCLAIMED);
  }
  if (left === 0) return false;
  try {
    // Growing by nothing brings this thread's idea of the memory's size up to date.
    if (memory.buffer.byteLength < board[PAGES] * PAGE_BYTES) memory.grow(0);
    const edge = (band: number): number => Math.floor((band * board[COUNT]) / BANDS);
    const [first, last] = [edge(BANDS - left), edge(BANDS - left + 1)];
    if (first < last) run(board[KERNEL], first, last, values);
  } catch (error) {
    Atomics.store(board, FAILED, 1);
    throw error;
  } finally {
    if (Atomics.sub(board, UNFINISHED, 1) === 1) Atomics.notify(board, UNFINISHED);
  }
  return true;
}

/** Runs a kernel on every band of `count` rows, with whoever assists at the station. */
export function lead(
  station: Station,
  kernel: number,
  count: number,
  values: number[],
  run: BandRunner,
): void {
  const { board, memory } = station;
  station.values.set(values);
  board[KERNEL] = kernel;
  board[COUNT] = count;
  board[PAGES] = memory.buffer.byteLength / PAGE_BYTES;
  board[FAILED] = 0;
  Atomics.store(board, UNFINISHED, BANDS);
  Atomics.store(board, UNCLAIMED, BANDS);
  ringBell(station);
  try {
    do checkpoint();
    while (takeBand(station, run));
  } finally {
    // Even when cancelled, the arrays may not be freed while an assistant still writes to them.
    Atomics.sub(board, UNFINISHED, Atomics.exchange(board, UNCLAIMED, 0));
    for (let open; (open = Atomics.load(board, UNFINISHED)) > 0;) waitForChange(board, UNFINISHED, open);
  }
  if (board[FAILED]) throw new Error('A kernel failed on another thread');
}

/** Takes bands from another thread's station until this thread is cancelled, and the bell rung. */
export function assist(station: Station, run: BandRunner): never {
  for (;;) {
    const rung = Atomics.load(station.board, BELL);
    do checkpoint();
    while (takeBand(station, run));
    waitForChange(station.board, BELL, rung);
  }
}
