// When waves of one frequency arrive over an uneven bed: the eikonal equation |∇T| = k / ω, solved by fast sweeping
// (Zhao 2005), with Eckart's k = k₀ / √tanh(k₀·depth). Only the first arrival is kept, so crests that would cross
// behind an island meet in a kink instead. Nothing is reflected.
import { xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { GRAVITY } from '../../../shared/motion/ocean';
import type { Vec2 } from '../../../shared/motion/wind';
import { checkpoint } from '../checkpoint';

/** A round is four sweeps, and takes a wave round one more corner. */
const ROUNDS = 2;
const UNREACHED = 1e30;
/** Water is deep from this many radians of wave down. */
const DEEP = 6;

/** How many times as slow as in deep water. */
export function slowing(frequency: number, depth: number): number {
  const radians = (frequency * frequency * depth) / GRAVITY;
  return radians > DEEP ? 1 : 1 / Math.sqrt(Math.tanh(radians));
}

function sweep(
  { columns, rows }: Grid,
  times: Float64Array,
  crossings: Field,
  eastwards: number,
  southwards: number,
): void {
  checkpoint();
  for (let row = southwards > 0 ? 0 : rows - 1; row >= 0 && row < rows; row += southwards) {
    for (let column = eastwards > 0 ? 0 : columns - 1; column >= 0 && column < columns; column += eastwards) {
      const i = row * columns + column;
      const beside = (eastwards > 0 ? column > 0 : column < columns - 1) ? times[i - eastwards] : UNREACHED;
      const behind = (southwards > 0 ? row > 0 : row < rows - 1)
        ? times[i - southwards * columns]
        : UNREACHED;
      const gap = beside - behind;
      if (Math.min(beside, behind) >= times[i]) continue;
      // The step's own mean, or waves would feel each shoal half a cell early.
      const crossing = (crossings[i] + crossings[gap < 0 ? i - eastwards : i - southwards * columns]) / 2;
      const time =
        gap >= crossing
          ? behind + crossing
          : gap <= -crossing
            ? beside + crossing
            : (beside + behind + Math.sqrt(2 * crossing * crossing - gap * gap)) / 2;
      if (time < times[i]) times[i] = time;
    }
  }
}

/** The seconds by which waves are later than they would be in deep water. `slowings` are of each sample. */
export function delaysOver(grid: Grid, slowings: Field, frequency: number, [east, north]: Vec2): Field {
  const { columns, rows, cell } = grid;
  const slowness = frequency / GRAVITY;
  const unhindered = (i: number): number =>
    slowness * (east * xOf(grid, i % columns) + north * yOf(grid, Math.floor(i / columns)));
  const times = new Float64Array(slowings.length).fill(UNREACHED);
  const enter = (first: number, step: number, count: number): void => {
    for (let i = first; count-- > 0; i += step) times[i] = unhindered(i);
  };
  // An edge that the waves run along lets none in.
  if (Math.abs(east) > 1e-6) enter(east > 0 ? 0 : columns - 1, columns, rows);
  if (Math.abs(north) > 1e-6) enter(north > 0 ? (rows - 1) * columns : 0, 1, columns);

  const crossings = slowings.map((factor) => factor * slowness * cell);
  const [across, down] = [east < 0 ? -1 : 1, north > 0 ? -1 : 1];
  for (let turn = 0; turn < 4 * ROUNDS; turn++)
    sweep(grid, times, crossings, turn & 1 ? -across : across, turn & 2 ? -down : down);
  const delays = new Float32Array(times.length);
  for (let i = 0; i < delays.length; i++) delays[i] = times[i] - unhindered(i);
  return delays;
}
