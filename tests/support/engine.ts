import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import type { Runner } from '../../main/evaluate/runner';
import { TASKS } from '../../main/evaluate/tasks';
import { Cancelled } from '../../main/solvers/checkpoint';
import { parseWorld } from '../../shared/world/world';

/** Runs tasks on the calling thread, straight from source. */
export const inlineRunner = {
  async run(name, input, options) {
    if (options?.signal?.aborted) throw new Cancelled();
    return TASKS[name](input as never);
  },
} as Runner;

export const inlineEngine = () => new Engine(inlineRunner);

/** A world from layers given as little more than `{ kind, params }`. */
export function worldOf(layers: Record<string, unknown>[], rest: Record<string, unknown> = {}) {
  return parseWorld({
    format: 1,
    size: [4000, 4000],
    resolution: 129,
    layers: layers.map((layer) => ({ id: layer.kind, name: layer.kind, ...layer })),
    ...rest,
  });
}

/** Compares data that holds large arrays, which `toEqual` walks far too slowly. */
export function expectSameBits(actual: unknown, expected: unknown) {
  expect(isDeepStrictEqual(actual, expected), 'the same bits').toBe(true);
}
