import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { changedAt, withPartKeyed } from '../../shared/keys/keyedParts';
import { airAt, USUAL_WINDS, windAt } from '../../shared/motion/wind';
import { inlineEngine, worldOf } from '../support/engine';
import { pointsOf } from '../support/moving';
import { landscapeOf } from '../support/terrain';
import type { World } from '../../shared/world/world';

/** The wind of one primitive, in a calm. */
async function blowing(curve: object, more: object = {}) {
  const layer = {
    kind: 'wind',
    params: { curves: [{ speed: 10, radius: 40, repeats: false, ...curve }] },
    ...more,
  };
  const world = worldOf([layer], { size: [1000, 1000], wind: { speed: 0 } });
  const { winds } = (await landscapeOf(world, 0)).parts;
  return (x: number, y: number, seconds: number) => windAt(airAt(world, winds, seconds), x, y);
}

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 2));
const times = Array.from({ length: 801 }, (_, i) => i / 20);
const NORTHWARDS = pointsOf([0, -200], [0, 200]);

describe('the world’s wind', () => {
  const world = worldOf([], { wind: { fromDeg: 270, speed: 8 } });

  test('is its own speed on average, and its gusts travel with it', () => {
    const [now, later] = [0, 3].map((seconds) => airAt(world, USUAL_WINDS, seconds));
    const speeds = times.map((i) => windAt(now, 173 * i, 61 * i)[0]);
    expect(speeds.reduce((sum, speed) => sum + speed) / speeds.length).toBeCloseTo(8, 0);
    expect(Math.max(...speeds) - Math.min(...speeds)).toBeGreaterThan(8);
    expect(windAt(later, 5 + 24, 7)).toEqual(near(...windAt(now, 5, 7)));
  });

  test('when keyed, has carried the air by the integral of its velocity', () => {
    const keys = [
      { seconds: 0, fromDeg: 180, speed: 0 },
      { seconds: 4, fromDeg: 180, speed: 20 },
    ];
    const keyed = worldOf([], { timeline: { tracks: { wind: { motion: 'linear', keys } } } });
    const travel = (seconds: number) => airAt(keyed, USUAL_WINDS, seconds).travel;
    expect([travel(6), travel(2.03), travel(0)]).toEqual([near(0, 80), near(0, 2.5 * 2.03 ** 2), near(0, 0)]);
  });

  test('once keyed, changes at the playhead, and its strongest key is the one that the engine is given', () => {
    const keyed = (before: World, seconds: number, speed: number) =>
      changedAt(before, seconds, (then) => ({ ...then, wind: { ...then.wind, speed } }));
    const changed = keyed(keyed(withPartKeyed(world, 'wind', 0), 5, 20), 9, 3);
    expect(changed.wind).toEqual({ fromDeg: 270, speed: 20 });
    expect([0, 5, 9].map((seconds) => airAt(changed, USUAL_WINDS, seconds).velocity[0])).toEqual(
      near(8, 20, 3),
    );
  });
});

describe('a drawn wind', () => {
  test('that is a gust arrives its distance over its speed after it starts, and only along its path', async () => {
    const wind = await blowing({ kind: 'gust', points: NORTHWARDS, start: 2 });
    for (const y of [-100, 130]) {
      const felt = times.filter((seconds) => wind(0, y, seconds)[1] > 9.9);
      expect((felt[0] + felt.at(-1)!) / 2).toBeCloseTo(2 + (y + 200) / 10, 1);
    }
    expect(Math.max(...times.map((seconds) => Math.hypot(...wind(41, 0, seconds))))).toBe(0);
    expect([wind(0, -200, 1), wind(0, 200, 50)]).toEqual([near(0, 0), near(0, 0)]);
  });

  test('repeats', async () => {
    const wind = await blowing({ kind: 'gust', points: NORTHWARDS, repeats: true });
    expect([wind(0, 0, 20), wind(0, 0, 60), wind(0, 0, 40)]).toEqual([near(0, 10), near(0, 10), near(0, 0)]);
  });

  test('that is a breeze blows steadily the way that it was drawn', async () => {
    const wind = await blowing({ kind: 'breeze', points: pointsOf([100, 0], [-100, 0]) });
    expect([wind(0, 0, 0), wind(20, 0, 99), wind(0, 45, 0)]).toEqual([
      near(-10, 0),
      near(-10, 0),
      near(0, 0),
    ]);
  });

  test('that is a whirlwind turns anticlockwise about a still eye, and draws inwards', async () => {
    const wind = await blowing({ kind: 'whirlwind', points: NORTHWARDS });
    expect([wind(0, -180, 10), wind(14, -180, 10), wind(0, -166, 10)]).toEqual([
      near(0, 0),
      near(-3.5, 10),
      near(-10, -3.5),
    ]);
  });

  test('that is a blast runs outwards as a ring', async () => {
    const wind = await blowing({ kind: 'blast', points: pointsOf([50, 0]), radius: 200 });
    expect(wind(110, 0, 6)[0]).toBeGreaterThan(7);
    expect(wind(50, -60, 6)).toEqual(near(0, -wind(110, 0, 6)[0]));
    expect(Math.hypot(...wind(240, 0, 6))).toBeLessThan(0.01);
  });

  test('obeys its layer’s strength', async () => {
    expect((await blowing({ kind: 'gust', points: NORTHWARDS }, { strength: 0.3 }))(0, 0, 20)).toEqual(
      near(0, 3),
    );
  });

  test('is refused when there are too many', async () => {
    const curves = Array.from({ length: 17 }, () => ({ kind: 'blast', points: pointsOf([0, 0]) }));
    const { outcomes } = await evaluateWorld(inlineEngine(), worldOf([{ kind: 'wind', params: { curves } }]));
    expect(outcomes[0].error).toContain('16 drawn winds');
  });
});
