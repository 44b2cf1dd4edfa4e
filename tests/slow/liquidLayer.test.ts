import { describe, expect, it } from 'vitest';
import { LiquidShoot } from '../../main/motion/liquid/liquidFilm';
import { advanceLiquid } from '../../main/solvers/liquid/filming';
import { BOX_STEPS, fromBox, SPECK_SIZES, type LiquidFrame } from '../../shared/motion/liquid';
import { inlineEngine } from '../support/engine';
import { liquidOf, SEA } from '../support/liquids';
import { pointsOf } from '../support/moving';
import { around, at } from '../support/swarms';

const breaker = (length = 20) => ({ kind: 'breaker', points: pointsOf([-length / 2, 0], [length / 2, 0]) });
const CASES = {
  water: {
    headStart: 0.1,
    curves: [at('pour', 0, 0, { speed: 9, riseDeg: -60, lift: 0.3, rate: 6, start: -1 })],
  },
  mud: { purpose: 'mud', curves: [{ ...around('fill', 0, 0, 3), depth: 2 }] },
  pool: {
    purpose: 'pool',
    headStart: 0.4,
    curves: [at('boulder', 0, 0, { lift: 0.7, start: -0.4 }), at('log', 4, 4)],
  },
  wave: { purpose: 'wave', churn: 4, waveWidth: 2, headStart: 0.2, curves: [breaker()] },
};
const bytesOf = (frames: LiquidFrame[], ...names: (keyof LiquidFrame)[]) =>
  Buffer.concat(frames.flatMap((frame) => names.map((name) => new Uint8Array(frame[name].buffer))));

describe.each(Object.entries(CASES))('%s', (purpose, params) => {
  it('is bit for bit the same in pieces, and without spray, foam, bubbles and sand', async () => {
    const { liquid, film } = await liquidOf(params, SEA);
    const { frames } = film(4);
    const bare = await liquidOf({ ...params, spray: false, foam: false, bubbles: false, sand: false }, SEA);
    const without = bare.film(4).frames;
    expect(frames[3].triangles.length).toBeGreaterThan(1000);
    expect(frames[3].specks.length > 0).toBe(purpose !== 'mud');
    expect(without[3].specks).toHaveLength(0);
    expect(
      bytesOf(without, 'places', 'triangles', 'poses').equals(
        bytesOf(frames, 'places', 'triangles', 'poses'),
      ),
    ).toBe(true);

    const order = { recipe: liquid.recipe, reel: { frameRate: 24, frames: 4 } };
    const first = advanceLiquid({ ...order, steps: Math.round(24 * liquid.headStart) + 2 });
    const pieces = [...first.frames, ...advanceLiquid({ ...order, state: first.state, steps: 9 }).frames];
    expect(
      bytesOf(pieces, 'places', 'marks', 'specks', 'poses').equals(
        bytesOf(frames, 'places', 'marks', 'specks', 'poses'),
      ),
    ).toBe(true);
  });
});

describe('a box', () => {
  it.each([
    ['empty', {}, []],
    ['empty', { purpose: 'mud', curves: [at('pour', 40, 40)] }, []],
    ['empty', { purpose: 'pool' }, []],
    ['empty', { purpose: 'wave' }, SEA],
    ['no sea or lake', { purpose: 'wave', curves: [breaker()] }, []],
    ['shorter than the wave', { purpose: 'wave', curves: [breaker(1)] }, SEA],
    ['buried', { height: 2, raise: -5 }, SEA],
    ['outside the world', { x: 500 }, SEA],
  ])('says on its layer that it is %s', async (words, params, below) => {
    const { liquid, outcome } = await liquidOf(params, below);
    expect(outcome.warning).toContain(words);
    expect(liquid).toBeUndefined();
  });

  it('that is turned in the sea is filled to the sea’s level, and stays calm', async () => {
    const { liquid, film } = await liquidOf({ turnDeg: 30, x: 10 }, SEA);
    const { places, specks } = film(6).frames[5];
    const heights = Array.from(
      places.filter((_, i) => i % 3 === 2),
      (up) => fromBox(liquid.box, 0, 0, up / BOX_STEPS)[2],
    );
    expect(Math.max(...heights.map(Math.abs))).toBeLessThan(0.005);
    expect(specks).toHaveLength(0);
  });

  it('shows only the sorts of speck that are on', async () => {
    const { specks } = (await liquidOf({ ...CASES.pool, spray: false, foam: false, sand: false }, SEA)).film(
      6,
    ).frames[5];
    expect(new Set(specks.filter((_, i) => i % 4 === 3).map((value) => value / SPECK_SIZES))).toEqual(
      new Set([2]),
    );
  });
});

describe('a liquid’s film', () => {
  it('arrives in pieces, can be cancelled, and goes on from the cache', async () => {
    const [engine, { liquid }, reel] = [
      inlineEngine(),
      await liquidOf(CASES.mud),
      { frameRate: 24, frames: 99 },
    ];
    const first = await new LiquidShoot(engine, liquid, reel).past(0);
    expect(first.frames.length).toBeGreaterThan(0);
    expect(first.progress).toBeLessThan(1);
    await expect(new LiquidShoot(engine, liquid, reel).whole(AbortSignal.abort())).rejects.toThrow(
      'Cancelled',
    );
    const next = await new LiquidShoot(engine, liquid, reel).past(first.frames.length);
    expect(next.frames[0]).toBe(first.frames[0]);
  });

  it('is refused at once if it would be too large to keep', async () => {
    const { liquid } = await liquidOf(CASES.mud);
    const { failure } = await new LiquidShoot(inlineEngine(), liquid, { frameRate: 60, frames: 1e5 }).whole();
    expect(failure).toContain('more than 3 GB');
  });

  it('stops with a message once its numbers are no longer finite', async () => {
    const {
      liquid: { recipe },
      film,
    } = await liquidOf(CASES.mud);
    const { state } = film(2);
    state.values[0][0] = NaN;
    const { failure, frames } = advanceLiquid({
      recipe,
      reel: { frameRate: 24, frames: 9 },
      state,
      steps: 9,
    });
    expect(failure).toContain('became unstable');
    expect(frames).toEqual([]);
  });
});
