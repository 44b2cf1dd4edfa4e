import { describe, expect, it } from 'vitest';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { countOf } from '../../main/solvers/liquid/tank';
import { Wave } from '../../main/solvers/liquid/wave';
import { FLOOR, play, tankOf } from '../support/liquids';

const [CELL, NX, NZ, DEPTH, WIDTH] = [0.18, 210, 32, 11, 28];
const LEVEL = FLOOR + DEPTH;

/** For each frame of one slice, in metres: the crest's place and height, and where water hangs over air. */
function roll(metresASecond: number, curl: number, line: number) {
  return inWorkspace(() => {
    const tank = tankOf([NX, 7, NZ], CELL);
    const rows = (value: number) => new Float32Array(7).fill(value);
    const speed = metresASecond / CELL;
    const wave = new Wave({
      tank,
      level: LEVEL,
      depth: DEPTH,
      width: WIDTH,
      speed,
      curl,
      period: 60,
      heights: rows(9),
      breaks: rows(line / CELL),
      delays: rows(0),
    });
    const [phi, ...velocity] = [0, 1, 2, 3].map(() => floats(countOf(tank)));
    const frames: { now: number; crest: number; height: number; overhangs: number[] }[] = [];
    play(wave, line / metresASecond + (curl ? 1 : -0.7), (now) => {
      wave.survey({ phi, velocity });
      const columns = Array.from({ length: NX }, (_, i) =>
        Array.from({ length: NZ }, (__, k) => phi[i + NX * (3 + 7 * k)] < 0),
      );
      const tops = columns.map((column) => column.lastIndexOf(true) + 1);
      const highest = Math.max(...tops);
      const caps = tops.map((top) => Math.max(0, top + 3 - highest));
      const crest =
        caps.reduce((sum, cap, i) => sum + cap * (i + 0.5), 0) / caps.reduce((sum, cap) => sum + cap);
      const overhangs = columns.flatMap((column, i) =>
        column.slice(LEVEL, tops[i]).filter((isWet) => !isWet).length > 1 ? [i * CELL] : [],
      );
      frames.push({ now, crest: crest * CELL, height: (highest - LEVEL) * CELL, overhangs });
    });
    // It takes its first second to form.
    return frames.slice(24);
  });
}

describe('a wave', () => {
  it.each([4.8, 6])('travels at %d m/s when told to, and without curl only rolls', (speed) => {
    const frames = roll(speed, 0, 32);
    const [from, to] = [14, 27].map((metres) => frames.find(({ now }) => now * speed >= metres)!);
    expect(Math.abs((to.crest - from.crest) / (to.now - from.now) / speed - 1)).toBeLessThan(0.05);
    expect(Math.abs(to.height / (9 * CELL) - 1)).toBeLessThan(0.35);
    expect(frames.filter(({ now }) => now < to.now).flatMap(({ overhangs }) => overhangs)).toEqual([]);
  });

  it.each([16, 23])('curls within a width of its line at %d m, and then collapses', (line) => {
    const frames = roll(5.9, 0.7, line);
    const widest = frames.toSorted((a, b) => b.overhangs.length - a.overhangs.length)[0];
    expect(widest.overhangs.length * CELL).toBeGreaterThan(0.7);
    expect(Math.abs(widest.overhangs[0] - line)).toBeLessThan(WIDTH * CELL);
    expect(Math.min(...frames.flatMap(({ overhangs }) => overhangs))).toBeGreaterThan(line - WIDTH * CELL);
    expect(frames.at(-1)!.height).toBeLessThan(0.8 * widest.height);
  });
});
