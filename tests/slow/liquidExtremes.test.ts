import { describe, expect, it } from 'vitest';
import { liquidOf, SEA } from '../support/liquids';
import { pointsOf } from '../support/moving';
import { around, at } from '../support/swarms';

const [TINY, HUGE] = [0.2, 1000].map((side) => ({ width: side, length: side }));
const torrent = at('pour', 0, 0, { rate: 10_000, speed: 50, lift: 0, riseDeg: -90 });
const tower = { ...around('fill', 0, 0, 40), depth: 200 };
const line = { kind: 'breaker', points: pointsOf([-30, 0], [0, 20], [30, 0]) };

describe('a liquid at its extremes stays finite', () => {
  it.each([
    { ...TINY, curves: [torrent] },
    { ...HUGE, walls: true, churn: 4, curves: [tower] },
    { curves: [at('pour', 0, 0, { rate: 10_000, speed: 0.1 })] },
    { purpose: 'mud', ...TINY, elasticity: 1, curves: [at('pour', 0, 0, { rate: 1, speed: 50, lift: 0 })] },
    { purpose: 'mud', elasticity: 0, stickiness: 1, walls: true, curves: [tower, torrent] },
    { purpose: 'mud', curves: [at('pour', 0, 0, { rate: 10_000, duration: 3600 })] },
    {
      purpose: 'pool',
      ...TINY,
      current: 3,
      curves: [at('log', 0, 0, { size: 100, density: 8, lift: -100 })],
    },
    {
      purpose: 'pool',
      level: 200,
      curves: [0, 0, 0].map((x) => at('boulder', x, 0, { size: 0.05, density: 0.001, lift: -9 })),
    },
    { purpose: 'wave', waveHeight: 20, waveSpeed: 30, curl: 1, obliqueDeg: -40, curves: [line] },
    { purpose: 'wave', waveHeight: 0.1, waveWidth: 200, period: 2, curves: [line] },
  ])('case %#', async (params) => {
    const { liquid, film, outcome } = await liquidOf(params, SEA);
    expect(outcome.error ?? outcome.warning).toBeFalsy();
    const { nx, ny, nz } = liquid.recipe.method.tank;
    expect(nx * ny * nz).toBeLessThan(1e6);
    const { frames, failure } = film(6);
    expect(failure).toBeNull();
    expect(frames.every(({ poses }) => poses.every(Number.isFinite))).toBe(true);
  });
});
