import { describe, expect, it } from 'vitest';
import { toShared } from '../../main/evaluate/sharing';
import { measureSlope } from '../../main/kernels/built/relief';
import { lead, newStation } from '../../main/kernels/crew';
import { floats, inWorkspace, keep, newMemory } from '../../main/kernels/workspace';
import { Cancelled, watchCancellation } from '../../main/solvers/checkpoint';
import { blur } from '../../main/solvers/fields/blur';
import { spreadClimb, UNREACHED } from '../../main/solvers/fields/climb';
import { descentOf } from '../../main/solvers/fields/descent';
import { shadeOf, slopesOf } from '../../main/solvers/fields/relief';
import { upsample } from '../../main/solvers/fields/upsample';
import * as reference from '../reference/fields';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const height = scattered(grid, -50, 50, 7);

  it('blur', () =>
    expect(greatestGap(blur(grid, height, 8), reference.blur(grid, height, 8))).toBeLessThan(1e-4));

  it('slope and shade', () => {
    const rises = reference.gradients(grid, height);
    expect(
      greatestGap(
        slopesOf(grid, height),
        rises.map((rise) => Math.hypot(...rise)),
      ),
    ).toBeLessThan(1e-4);
    expect(
      greatestGap(
        shadeOf(grid, height),
        rises.map((rise) => rise[1] / Math.hypot(1, ...rise)),
      ),
    ).toBeLessThan(1e-5);
  });

  it('descent', () =>
    expect(
      greatestGap(descentOf(grid, height, height.slice()), reference.descent(grid, height)),
    ).toBeLessThan(1e-4));

  it('upsample', () => {
    const fine = upsample(gridOf(2 * columns - 1, 2 * rows - 1), height);
    expect(greatestGap(fine, reference.upsample(grid, height))).toBeLessThan(1e-4);
  });

  it('climb', () => {
    const cost = height.map((_, i) => (i % 37 === 1 ? 0 : UNREACHED));
    const expected = reference.climb(grid, height, cost, 0.2);
    spreadClimb(grid, height, cost, 0.2);
    expect(greatestGap(cost, expected)).toBeLessThan(1e-3);
  });
});

describe('the workspace', () => {
  it('gives zeroed arrays, reuses what a scope frees, and keeps old arrays valid as it grows', () => {
    const first = inWorkspace(() => floats(100).fill(5).byteOffset);
    inWorkspace(() => {
      const small = floats(100);
      expect([small.byteOffset, Math.max(...small)]).toEqual([first, 0]);
      small.set([0, 3, 0, 3]);
      const slope = floats(20_000_000).subarray(-4);
      measureSlope(2, { ...gridOf(2, 2), height: small, slope });
      expect([...slope]).toEqual([1, 1, 1, 1]);
    });
  });

  it('refuses what it cannot hold, and is of use afterwards', () => {
    expect(() => inWorkspace(() => floats(2 ** 30))).toThrow('Choose a lower resolution');
    expect(inWorkspace(() => floats(3).length)).toBe(3);
  });

  it('lets only kept arrays leave a thread', () => {
    expect(() => floats(1)).toThrow('within inWorkspace');
    expect(() => toShared({ field: inWorkspace(() => floats(9)) })).toThrow('left in the workspace');
    expect([...toShared(inWorkspace(() => keep(floats(2).fill(4))))]).toEqual([4, 4]);
  });
});

describe('a lead with no assistants', () => {
  const station = newStation(newMemory());
  const jobOf = (count: number) => ({ kernel: 0, values: [], count, bands: Math.min(count, 32) });

  it.each([1, 5, 32, 1025])('runs each of %i rows once', (count) => {
    const visits = new Uint8Array(count);
    lead(station, jobOf(count), (_, first, last) => {
      for (let row = first; row < last; row++) visits[row]++;
    });
    expect(new Set(visits)).toEqual(new Set([1]));
  });

  it('stops between bands when cancelled, and can lead again', () => {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    watchCancellation(flag);
    expect(() => lead(station, jobOf(64), () => flag.fill(flag[0] + 1))).toThrow(Cancelled);
    expect(Atomics.exchange(flag, 0, 0)).toBe(1);
    let rows = 0;
    lead(station, jobOf(64), (_, first, last) => void (rows += last - first));
    expect(rows).toBe(64);
  });
});
