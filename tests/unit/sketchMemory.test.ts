import { expect, it, vi } from 'vitest';
import { runLayer } from '../../main/evaluate/runLayer';
import { Memory, type Inputs } from '../../main/solvers/sketch/memory';
import { gridAt } from '../../shared/landscape/ladder';
import type { Feature } from '../../shared/world/kinds/sketch';
import { makeLayer } from '../../shared/world/stack';
import { parseWorld } from '../../shared/world/world';
import { fiftyCurves, WIDTH } from '../bench/drawings';
import { expectSameBits } from '../support/engine';

it('works a thing out once, and tells apart inputs that differ only in their grouping or sign', () => {
  const memory = new Memory<number>(() => 0);
  let count = 0;
  const different: Inputs[] = [[[1, 2], [3]], [[1], [2, 3]], [0], [-0]];
  const recallAll = () => different.map((inputs) => memory.recall(inputs, () => count++));
  expect([recallAll(), recallAll()].flat()).toEqual([0, 1, 2, 3, 0, 1, 2, 3]);
});

it('forgets what was used longest ago once it is full', () => {
  const memory = new Memory<number>(() => 1000, 2500);
  const workedOut: number[] = [];
  for (const input of [1, 2, 1, 3, 1, 2]) memory.recall([input], () => workedOut.push(input));
  expect(workedOut).toEqual([1, 2, 3, 2]);
});

interface Drawing {
  curves: Feature[];
  tilt: number;
  key: number;
}

function sketched({ curves, tilt, key }: Drawing) {
  const world = parseWorld({ format: 1, size: [WIDTH, WIDTH], layers: [] });
  const grid = gridAt(world, 1);
  const height = Float32Array.from({ length: grid.columns * grid.rows }, (_, i) => tilt * i);
  const input = { ...world, layer: makeLayer(world, 'sketch', { curves }), grid, level: 1, key };
  return runLayer({ ...input, below: { height }, prepared: null, coarser: null, earlier: null }).parts
    .height!;
}

it('gives an edited sketch the same bits as a thread that remembers nothing', async () => {
  const edits: ((drawing: Drawing) => unknown)[] = [
    ({ curves }) => (curves[2].points[3].x += 300),
    ({ curves }) => (curves[5].points[1].z = 900),
    ({ curves }) => (curves[7].closed = true),
    ({ curves }) => (curves[1].width *= 1.5),
    ({ curves }) => (curves[4].leftWidth *= 3),
    ({ curves }) => (curves[9].roughness /= 2),
    ({ curves }) => curves[0].variation++,
    ({ curves }) => curves.reverse(),
    (drawing) => (drawing.tilt = 0.02),
    (drawing) => drawing.key++,
  ];
  const drawing = { curves: fiftyCurves(), tilt: 0.01, key: 1 };
  sketched(drawing);
  for (const edit of edits) {
    edit(drawing);
    const remembered = sketched(drawing);
    const forgetting = vi.spyOn(Memory.prototype, 'recall').mockImplementation((_, workOut) => workOut());
    expectSameBits(remembered, sketched(drawing));
    forgetting.mockRestore();
  }
});
