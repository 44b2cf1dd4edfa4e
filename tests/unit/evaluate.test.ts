import { describe, expect, it } from 'vitest';
import { Cache } from '../../main/evaluate/cache';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner } from '../../main/evaluate/runner';
import { Cancelled } from '../../main/solvers/checkpoint';
import { updateLayer } from '../../shared/world/stack';
import { expectSameBits, inlineEngine, inlineRunner, worldOf } from '../support/engine';

const stroke = (brush: string, x: number) => ({
  brush,
  radius: 400,
  strength: 0.7,
  points: [
    [x, -300, 1],
    [x, 500, 1],
  ],
});
const stack = (strokes = [stroke('raise', 0)]) =>
  worldOf([
    { kind: 'noise' },
    { kind: 'erosion' },
    { kind: 'sculpt', strength: 0.8, params: { strokes } },
    { kind: 'water' },
    { kind: 'surface' },
  ]);

/** An engine that lists the layers it computes, and lets a test interfere with each. */
function watchedEngine(interfere = (_id: string) => {}) {
  const computed: string[] = [];
  const runner = {
    async run(name, input, options) {
      const { layer, level, earlier } = input as { layer: { id: string }; level: number; earlier?: unknown };
      computed.push(`${layer.id}@${level}${earlier ? ' resumed' : ''}`);
      interfere(layer.id);
      return inlineRunner.run(name, input, options);
    },
  } as Runner;
  return { engine: new Engine(runner), computed };
}

describe('evaluating a world', () => {
  it('recomputes only from the edit upwards, and equals a cold evaluation bit for bit', async () => {
    const { engine, computed } = watchedEngine();
    await evaluateWorld(engine, stack());
    computed.length = 0;
    const edited = stack([stroke('raise', 0), stroke('smooth', 200)]);
    const warm = await evaluateWorld(engine, edited);
    expect(computed).toEqual(['sculpt@1 resumed', 'water@1', 'surface@1']);
    expectSameBits(warm.landscape, (await evaluateWorld(inlineEngine(), edited)).landscape);
  });

  it('computes nothing for a new name, a lock, the sun, or a layer toggled back on', async () => {
    const { engine, computed } = watchedEngine();
    const world = stack();
    const first = await evaluateWorld(engine, world);
    await evaluateWorld(
      engine,
      updateLayer(world, 'noise', (layer) => void (layer.visible = false)),
    );
    computed.length = 0;
    const renamed = updateLayer(
      world,
      'noise',
      (layer) => void Object.assign(layer, { name: 'Hills', locked: true }),
    );
    const again = await evaluateWorld(engine, { ...renamed, sun: { azimuthDeg: 1, elevationDeg: 9 } });
    expect(computed).toEqual([]);
    expect(again.landscape.parts.height).toBe(first.landscape.parts.height);
  });

  it('lets the weather reach only the layers that feel it', async () => {
    const { engine, computed } = watchedEngine();
    await evaluateWorld(engine, stack());
    computed.length = 0;
    await evaluateWorld(engine, { ...stack(), weather: { rainfall: 2 } });
    expect(computed).toEqual(['water@1', 'surface@1']);
  });

  it('computes only what is asked for', async () => {
    const { engine, computed } = watchedEngine();
    await evaluateWorld(engine, stack(), { wanted: ['height'] });
    expect(computed).toEqual(['noise@0', 'erosion@0', 'noise@1', 'erosion@1', 'sculpt@1', 'water@1']);
  });

  it('shows on each rung what a build ending there would give, with rising progress', async () => {
    const rungs: unknown[] = [];
    const shares: number[] = [];
    await evaluateWorld(inlineEngine(), stack(), {
      onRung: ({ landscape }) => rungs.push(landscape),
      onProgress: ({ share }) => shares.push(share),
    });
    expect(rungs).toHaveLength(2);
    expectSameBits(rungs[0], (await evaluateWorld(inlineEngine(), stack(), { level: 0 })).landscape);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThan(1);
  });

  it('leaves out a layer that throws, and computes the rest', async () => {
    const { engine } = watchedEngine((id) => {
      if (id === 'erosion') throw new Error('The river ran dry');
    });
    const { landscape, outcomes } = await evaluateWorld(engine, stack());
    expect(outcomes.map(({ error }) => error)).toEqual([null, 'The river ran dry', null, null, null]);
    const without = updateLayer(stack(), 'erosion', (layer) => void (layer.visible = false));
    expectSameBits(landscape, (await evaluateWorld(inlineEngine(), without)).landscape);
  });

  it('starts nothing more once cancelled', async () => {
    const cancelling = new AbortController();
    const { engine, computed } = watchedEngine((id) => id === 'erosion' && cancelling.abort());
    await expect(evaluateWorld(engine, stack(), { signal: cancelling.signal })).rejects.toBeInstanceOf(
      Cancelled,
    );
    expect(computed).toEqual(['noise@0', 'erosion@0']);
  });

  it('gives the same result with no room to cache', async () => {
    const cramped = await evaluateWorld(new Engine(inlineRunner, 0), stack());
    expectSameBits(cramped.landscape, (await evaluateWorld(inlineEngine(), stack())).landscape);
  });
});

it('the cache keeps to its budget by dropping what was used longest ago', () => {
  const cache = new Cache(350_000);
  for (const key of ['a', 'b', 'c']) cache.set(key, { field: new Uint8Array(100_000) });
  cache.get('a');
  cache.set('d', { field: new Uint8Array(100_000) });
  expect(['a', 'b', 'c', 'd'].filter((key) => cache.get(key))).toEqual(['a', 'c', 'd']);
  expect(cache.bytes).toBeLessThanOrEqual(350_000);
});
