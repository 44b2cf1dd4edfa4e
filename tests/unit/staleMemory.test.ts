// Kernels read past the ends of rows and arrays, and mask what they find. None of it may reach a result.
import { expect, test } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { groundLook } from '../../main/solvers/groundLook';
import type { World } from '../../shared/world/world';
import { expectSameBits, inlineRunner, worldOf } from '../support/engine';

const KINDS = ['noise', 'uplift', 'erosion', 'rain', 'scree', 'climate', 'snow', 'water', 'surface'];

/** Fills the workspace from its first byte, which is before any array, to past all that these worlds use. */
function litter(value: number) {
  inWorkspace(() => new Float32Array(floats(1_000_000).buffer).fill(value));
}

/** Every task starts from litter, or it would see only what the task before had left. */
async function resultOver(value: number, world: World) {
  const engine = new Engine({
    run(...task) {
      litter(value);
      return inlineRunner.run(...task);
    },
  });
  const { landscape, outcomes } = await evaluateWorld(engine, world, { level: 1 });
  expect(outcomes.map(({ error }) => error)).toEqual(KINDS.map(() => null));
  litter(value);
  return { parts: landscape.parts, look: groundLook(landscape) };
}

test.each([
  [4000, 3100],
  [4000, 20],
  [20, 4000],
])('a world of %i × %i m is the same whatever the workspace held before', async (...size) => {
  const world = worldOf(
    KINDS.map((kind) => ({ kind, strength: 0.9 })),
    { size },
  );
  const clean = await resultOver(0, world);
  for (const value of [NaN, -3e38, 1234.5]) expectSameBits(await resultOver(value, world), clean);
});
