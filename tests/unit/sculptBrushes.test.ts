import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { applyStrokes } from '../../shared/brushes/apply';
import { FALLOFFS, falloffSchema, weightAt } from '../../shared/brushes/falloff';
import { SCULPT_BRUSHES, sculptStrokes, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { gridCovering, type Field } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { greatestGap } from '../support/agreement';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { correlationOf, everyOther, fieldOf, meanOf, rmsDifference, valuesWhere } from '../support/terrain';

const grid = gridCovering([1000, 1000], 5);
const hills = (x: number, y: number) => 200 + 0.3 * x + 40 * Math.sin(x / 60 + 1) * Math.cos(y / 45);
const plane = fieldOf(grid, (x, y) => 200 + 0.4 * x - 0.25 * y);
const PATH: Stroke['points'] = [
  [-200, 0, 1],
  [200, 0, 1],
];
const strokeOf = (brush: Brush, more: Partial<Stroke> = {}): Stroke => ({
  brush,
  radius: 150,
  strength: 1,
  points: PATH,
  height: 77,
  step: 50,
  source: [-150, 300],
  ...more,
});
const clickAt = (x: number, y: number): Stroke['points'] => [[x, y, 1]];

function after(field: Field, strokes: Stroke[], on = grid, key = 0) {
  const result = field.slice();
  applyStrokes(on, result, strokes, undefined, { key });
  return result;
}

const changeBy = (field: Field, strokes: Stroke[]) =>
  after(field, strokes).map((height, i) => height - field[i]);
const nearPath = (field: Field) => valuesWhere(grid, field, (x, y) => Math.abs(x) < 120 && Math.abs(y) < 50);

describe.each(SCULPT_BRUSHES)('%s', (brush) => {
  // The eraser needs something to erase.
  const prelude = brush === 'restore' ? [strokeOf('raise')] : [];

  it('gives nearly the same ground on the next rung', () => {
    const wide = gridCovering([1000, 1000], 10);
    const strokes = [...prelude, strokeOf(brush, { radius: 400, step: 100 })];
    const coarse = after(fieldOf(wide, hills), strokes, wide);
    const effect = rmsDifference(coarse, after(fieldOf(wide, hills), prelude, wide));
    expect(effect).toBeGreaterThan(0.3);
    const gap = rmsDifference(coarse, everyOther(grid, after(fieldOf(grid, hills), strokes)));
    expect(gap).toBeLessThan(0.15 * effect);
  });

  it('touches nothing beyond its radius', () => {
    const change = changeBy(fieldOf(grid, hills), [strokeOf(brush)]);
    const outside = (x: number, y: number) => Math.hypot(Math.max(0, Math.abs(x) - 200), y) >= 150;
    expect(rangeOf(valuesWhere(grid, change, outside).map(Math.abs))).toEqual([0, 0]);
  });

  it('keeps symmetric ground symmetric in a mirror', () => {
    const points: Stroke['points'] = [
      [200, 180, 1],
      [320, 290, 1],
    ];
    const strokes = [...prelude.map(() => 'raise' as const), brush].map((each, i) =>
      strokeOf(each, { points, mirror: 'both', strength: 1 - i / 2 }),
    );
    const ground = fieldOf(grid, (x, y) => hills(Math.abs(x), Math.abs(y)));
    const result = after(ground, strokes);
    expect(greatestGap(result, ground)).toBeGreaterThan(1);
    expect(
      greatestGap(
        result,
        fieldOf(grid, (x, y) => valueAt(grid, result, Math.abs(x), Math.abs(y))),
      ),
    ).toBeLessThan(0.05);
  });

  it('stays finite for a click, a repeated point, absurd sizes and places off the world', () => {
    const small = gridCovering([1000, 1000], 40);
    const awkward: Partial<Stroke>[] = [
      { points: clickAt(500, -500), lift: 30 },
      { points: [...clickAt(3, 3), ...clickAt(3, 3)] },
      { points: [...clickAt(0, 0), ...clickAt(0.01, 0)], radius: 0.5 },
      { points: [...clickAt(-1e7, 1e7), ...clickAt(1e7, -1e7)], radius: 1e6, step: 0.1 },
      { points: [...clickAt(400, 0), ...clickAt(3000, 900)], source: [1e7, -1e7] },
      { points: clickAt(9000, 9000) },
    ];
    for (const more of awkward)
      for (const ground of [hills, () => 0])
        expect(after(fieldOf(small, ground), [strokeOf(brush, more)], small).every(Number.isFinite)).toBe(
          true,
        );
  });
});

it('set height levels at its height', () => {
  expect(rangeOf(nearPath(after(plane, [strokeOf('level')])))).toEqual([77, 77]);
});

it('a ramp is an even grade between its ends, level from side to side', () => {
  const result = after(fieldOf(grid, hills), [strokeOf('ramp')]);
  const [from, to] = [hills(-200, 0), hills(200, 0)];
  const grade = fieldOf(grid, (x) => from + ((to - from) * (x + 200)) / 400);
  expect(greatestGap(nearPath(result), nearPath(grade))).toBeLessThan(1e-3);
});

describe('grab', () => {
  const pimple = (x: number, y: number) => 20 * Math.exp(-(x * x + y * y) / 200);
  const points = [...clickAt(0, 0), ...clickAt(80, -60)];

  it('carries what it holds to the end of the drag', () => {
    const result = after(fieldOf(grid, pimple), [strokeOf('grab', { points })]);
    expect(valueAt(grid, result, 80, -60)).toBeCloseTo(20, 0);
    expect(valueAt(grid, result, 0, 0)).toBeLessThan(0.1);
  });

  it('never folds the ground over itself', () => {
    const result = after(
      fieldOf(grid, (x) => x),
      [strokeOf('grab')],
    );
    const line = valuesWhere(grid, result, (_, y) => y === 20);
    expect(line.every((height, i) => i === 0 || height >= line[i - 1] - 1e-3)).toBe(true);
  });

  it('lifts by what it is told', () => {
    const change = changeBy(plane, [strokeOf('grab', { points: clickAt(0, 0), lift: -35 })]);
    expect(valueAt(grid, change, 0, 0)).toBeCloseTo(-35, 3);
  });
});

it('sharpen steepens ripples, and leaves a plane a plane even in the corner', () => {
  const ripples = fieldOf(grid, (x) => 2 * Math.cos(x / 6));
  expect(rangeOf(nearPath(after(ripples, [strokeOf('sharpen')])))[1]).toBeGreaterThan(3.5);
  const intoCorner = strokeOf('sharpen', { points: [...clickAt(0, 0), ...clickAt(500, 500)] });
  expect(greatestGap(after(plane, [intoCorner]), plane)).toBeLessThan(1e-3);
});

it('terrace puts most of a slope on treads at multiples of the step', () => {
  const onTreads = (field: Field) =>
    meanOf(nearPath(field).map((height) => Number(Math.abs(height - 50 * Math.round(height / 50)) < 2)));
  expect(onTreads(plane)).toBeLessThan(0.12);
  expect(onTreads(after(plane, [strokeOf('terrace')]))).toBeGreaterThan(0.6);
});

it('roughen is keyed to the place and the layer, and keeps the mean height', () => {
  const change = nearPath(changeBy(plane, [strokeOf('roughen')]));
  const backwards = nearPath(changeBy(plane, [strokeOf('roughen', { points: PATH.toReversed() })]));
  const other = nearPath(after(plane, [strokeOf('roughen')], grid, 99).map((height, i) => height - plane[i]));
  expect(correlationOf(change, backwards)).toBeGreaterThan(0.99);
  expect(Math.abs(correlationOf(change, other))).toBeLessThan(0.5);
  // Over hundreds of crags.
  const lanes = [-400, -200, 0, 200, 400].map((y) =>
    strokeOf('roughen', {
      radius: 70,
      points: [
        [-500, y, 1],
        [500, y, 1],
      ],
    }),
  );
  const wide = changeBy(plane, lanes);
  expect(Math.abs(meanOf(wide))).toBeLessThan(0.15 * meanOf(wide.map(Math.abs)));
});

describe('erode', () => {
  it('cuts gullies that run down the slope, and leaves level ground alone', () => {
    const change = changeBy(
      fieldOf(grid, (_, y) => 0.5 * y),
      [strokeOf('erode')],
    );
    const differenceOver = (east: number, north: number) =>
      rmsDifference(
        nearPath(change),
        nearPath(fieldOf(grid, (x, y) => valueAt(grid, change, x + east, y + north))),
      );
    expect(differenceOver(15, 0)).toBeGreaterThan(2 * differenceOver(0, 15));
    expect(meanOf(nearPath(change))).toBeLessThan(-1);
    expect(
      rangeOf(
        changeBy(
          fieldOf(grid, () => 9),
          [strokeOf('erode')],
        ).map(Math.abs),
      )[1],
    ).toBeLessThan(1e-4);
  });

  it('piles talus at the foot of a slope', () => {
    const change = changeBy(
      fieldOf(grid, (_, y) => Math.max(0, y)),
      [strokeOf('erode')],
    );
    expect(
      meanOf(valuesWhere(grid, change, (x, y) => Math.abs(x) < 120 && Math.abs(y) < 15)),
    ).toBeGreaterThan(3);
  });
});

it('clone copies detail, and not altitude or slope', () => {
  const ripple = (x: number) => 5 * Math.sin(x / 7);
  const ground = fieldOf(grid, (x, y) => (y > 0 ? 900 + 0.5 * x + ripple(x) : 100));
  const points = [...clickAt(-100, -300), ...clickAt(100, -300)];
  const result = after(ground, [strokeOf('clone', { radius: 100, points, source: [-65, 300] })]);
  for (let x = -50; x <= 50; x += 5)
    expect(valueAt(grid, result, x, -300)).toBeCloseTo(100 + ripple(x + 35), 0);
});

describe('a falloff', () => {
  it.each(Object.entries(FALLOFFS))('%s passes through its points and never rises', (_, falloff) => {
    expect(falloffSchema.parse(falloff)).toEqual(falloff);
    for (const [distance, weight] of falloff) expect(weightAt(falloff, distance)).toBeCloseTo(weight, 9);
    const weights = Array.from({ length: 101 }, (_, i) => weightAt(falloff, i / 100));
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
  });

  it('shapes the dab', () => {
    const stroke = strokeOf('level', { points: clickAt(0, 0), height: 1, falloff: FALLOFFS.peak });
    const expected = fieldOf(grid, (x, y) => weightAt(FALLOFFS.peak, Math.hypot(x, y) / 150));
    expect(
      greatestGap(
        after(
          fieldOf(grid, () => 0),
          [stroke],
        ),
        expected,
      ),
    ).toBeLessThan(0.01);
  });

  it('leaves the height of one pass as it was', () => {
    const [usual, chosen] = [{}, { falloff: FALLOFFS.soft }].map((more) =>
      nearPath(changeBy(plane, [strokeOf('raise', { radius: 70, ...more })])),
    );
    expect(greatestGap(usual, chosen)).toBeLessThan(0.3);
  });
});

it.each([
  [{ brush: 'clone' }, 'needs a source'],
  [{ brush: 'level' }, 'needs a height'],
  [{ brush: 'terrace' }, 'needs a step'],
  [{ falloff: FALLOFFS.dome.toReversed() }, 'runs outwards'],
])('a stroke with %o is refused', (fault, reason) => {
  const stroke = { brush: 'raise', radius: 10, strength: 1, points: PATH, ...fault };
  expect(() => sculptStrokes.parse([stroke])).toThrow(reason);
});

describe('the layer', () => {
  const heightOf = async (strokes: Stroke[], engine = inlineEngine()) => {
    const world = worldOf([{ kind: 'noise' }, { kind: 'sculpt', params: { strokes } }], {
      size: [1000, 1000],
    });
    return (await evaluateWorld(engine, world)).landscape.parts.height;
  };

  it('gives the same bits stroke by stroke as from cold', async () => {
    const strokes = SCULPT_BRUSHES.map((brush, i) =>
      strokeOf(brush, { strength: 0.6, ...(i % 2 === 0 && { mirror: 'eastWest' }) }),
    );
    const engine = inlineEngine();
    for (let count = 0; count < strokes.length; count++) await heightOf(strokes.slice(0, count), engine);
    expectSameBits(await heightOf(strokes, engine), await heightOf(strokes));
  });

  it('is erased back to the ground below', async () => {
    const sculpting = [strokeOf('raise'), strokeOf('terrace')];
    const erased = await heightOf([...sculpting, strokeOf('restore', { radius: 400 })]);
    expect(greatestGap(await heightOf(sculpting), await heightOf([]))).toBeGreaterThan(30);
    expect(greatestGap(erased, await heightOf([]))).toBeLessThan(1e-4);
  });
});
