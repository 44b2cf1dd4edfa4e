import { describe, expect, test } from 'vitest';
import { trimCliffs } from '../../main/kernels/built/streamPowerCliffs';
import { slump } from '../../main/kernels/built/streamPowerSlopes';
import { sumDropsNear } from '../../main/kernels/built/streamPowerSteady';
import { copyIn, floats, inWorkspace } from '../../main/kernels/workspace';
import { Drainage } from '../../main/solvers/streamPower/drainage';
import { riseAtAge } from '../../main/solvers/streamPower/finish';
import type { StreamPowerLaw } from '../../main/solvers/streamPower/law';
import { grownFromNoise, refinedFrom, settleRivers } from '../../main/solvers/streamPower/steady';
import { stepper } from '../../main/solvers/streamPower/step';
import { gridCovering, type Field, type Grid } from '../../shared/landscape/grid';
import { perlin } from '../../shared/math/noise';
import { random } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import {
  distanceBetween,
  drainageAreas,
  implicitStep,
  pathFrom,
  spillLevels,
  steepestReceivers,
} from '../reference/streamPower';
import { fieldOf, isOnEdge, meanOf } from '../support/terrain';

const grid = gridCovering([3600, 2600], 100);
const LAW: StreamPowerLaw = { upliftRate: 1e-3, erodibility: 2e-5, m: 0.5, n: 1 };
const EXPONENTS = [
  [0.5, 1],
  [0.4, 1],
  [1, 2],
  [0.35, 0.7],
  [0.6, 3],
];

/** A law with other exponents, under which a stream that drains 10 ha has a slope of 0.1. */
const lawOf = (m: number, n: number) => ({
  ...LAW,
  m,
  n,
  erodibility: LAW.upliftRate / (1e5 ** m * 0.1 ** n),
});
const even = fieldOf(grid, () => 1);
const uneven = fieldOf(grid, (x, y) => 1 + 0.5 * perlin(x / 900, y / 900, 3));
const receiversOf = (drainage: Drainage) => Array.from(drainage.direction, (_, i) => drainage.receiverOf(i));
const greatestGap = (a: Field, b: Field) => rangeOf(a.map((value, i) => Math.abs(value - b[i])))[1];
const inScope = (work: () => void) => () => inWorkspace(work);

function routed(on: Grid, height: Field, inland?: Field) {
  const drainage = new Drainage(on, inland);
  drainage.route(height);
  return drainage;
}

function steadyState(law: StreamPowerLaw, uplift: Field) {
  const rising = { drainage: new Drainage(grid), uplift: copyIn(uplift), law, key: 1 };
  const rise = grownFromNoise(rising);
  settleRivers(rising, rise, Array<number>(40).fill(0));
  return { rise, drainage: rising.drainage };
}

const GROUNDS: Record<string, (x: number, y: number) => number> = {
  'white noise': (x, y) => 100 * random(x, y, 1) - 50,
  hills: (x, y) => 100 * perlin(x / 700, y / 700, 1) + 20 * perlin(x / 230, y / 230, 2),
  terraces: (x, y) => Math.round(3 * perlin(x / 500, y / 500, 1) + random(x, y, 2)),
  'a plain': () => 0,
  'a bowl': (x, y) => Math.hypot(x, y),
};

describe('drainage', () => {
  test(
    'agrees with the reference where there are no hollows',
    inScope(() => {
      const height = fieldOf(grid, (x, y) => 20 * random(x, y, 1) - Math.hypot(x - 17, y - 29));
      const drainage = routed(grid, height);
      const receivers = steepestReceivers(grid, height);
      expect(receiversOf(drainage)).toEqual(receivers);
      expect(receivers.map((_, i) => drainage.areaAt(i))).toEqual(drainageAreas(grid, receivers));
    }),
  );

  describe.each(Object.entries(GROUNDS))('over %s', (_, heightAt) => {
    const sizes: [number, number][] = [
      [3600, 2600],
      [3100, 3100],
      [200, 1700],
      [900, 100],
      [100, 100],
    ];
    const cases = sizes.flatMap((size) => [0, 0.03].map((sinks) => ({ on: gridCovering(size, 100), sinks })));
    const drain = ({ on, sinks }: (typeof cases)[number]) => {
      const height = fieldOf(on, heightAt);
      return {
        on,
        height,
        drainage: routed(
          on,
          height,
          fieldOf(on, (x, y) => random(x, y, 9) - sinks),
        ),
      };
    };

    test(
      'the areas at the outlets sum to the domain',
      inScope(() => {
        for (const { on, height, drainage } of cases.map(drain)) {
          const outlets = [...height.keys()].filter((i) => drainage.isOutlet(i));
          expect(outlets.reduce((sum, i) => sum + drainage.areaAt(i), 0)).toBe(height.length * on.cell ** 2);
          expect(drainage.count).toBe(height.length - outlets.length);
        }
      }),
    );

    test(
      'every hollow spills over its lowest pass',
      inScope(() => {
        for (const { on, height, drainage } of cases.map(drain)) {
          const receivers = receiversOf(drainage);
          const highest = height.map((_h, start) =>
            Math.max(...pathFrom(receivers, start).map((i) => height[i])),
          );
          expect(
            greatestGap(
              highest,
              spillLevels(on, height, (i) => drainage.isOutlet(i)),
            ),
          ).toBe(0);
        }
      }),
    );
  });
});

describe.each(EXPONENTS)('with m = %d and n = %d', (m, n) => {
  const law = lawOf(m, n);

  function expectSteadySlopes(height: Field, drainage: Drainage, tolerance: number) {
    const errors = height.map((here, i) => {
      if (drainage.isOutlet(i)) return 0;
      const receiver = drainage.receiverOf(i);
      const slope = (here - height[receiver]) / distanceBetween(grid, i, receiver);
      const steady = ((law.upliftRate * uneven[i]) / (law.erodibility * drainage.areaAt(i) ** m)) ** (1 / n);
      return Math.abs(slope / steady - 1);
    });
    expect(errors.every((error) => error < tolerance)).toBe(true);
  }

  test.each([1e3, 1e6])('a step of %d years among lakes agrees with the reference', (years) =>
    inWorkspace(() => {
      const start = fieldOf(grid, GROUNDS.hills);
      const [height, drainage] = [copyIn(start), new Drainage(grid)];
      stepper(drainage, height, uneven, law)(years);
      expect(
        greatestGap(height, implicitStep(grid, start, uneven, receiversOf(drainage), law, years)),
      ).toBeLessThan(2e-3);
    }),
  );

  test(
    'stepping settles at slopes of (u / k·A^m)^(1/n)',
    inScope(() => {
      const height = copyIn(fieldOf(grid, (x, y) => random(x, y, 1)));
      const drainage = new Drainage(grid);
      const step = stepper(drainage, height, uneven, law);
      for (let count = 0; count < 400; count++) step(1e5);
      expectSteadySlopes(height, drainage, 1e-3);
    }),
  );

  test(
    'the analytic solve has those slopes, and a step leaves it alone',
    inScope(() => {
      const { rise, drainage } = steadyState(law, uneven);
      expectSteadySlopes(rise, drainage, 1e-3);
      const before = rise.slice();
      stepper(drainage, rise, uneven, law)(1e5);
      expect(greatestGap(rise, before)).toBeLessThan(1e-2);
    }),
  );
});

test(
  'a lake’s bed rises without eroding',
  inScope(() => {
    const start = fieldOf(grid, (x, y) => 200 * Math.exp(-(((Math.hypot(x, y) - 800) / 250) ** 2)));
    const height = copyIn(start);
    stepper(new Drainage(grid), height, even, LAW)(1e3);
    const isBed = fieldOf(grid, (x, y) => Number(Math.hypot(x, y) < 550));
    const rises = height.map((here, i) => here - start[i]);
    for (const rise of rangeOf(rises.filter((_, i) => isBed[i]))) expect(rise).toBeCloseTo(1, 4);
    expect(rangeOf(rises)[0]).toBeLessThan(0);
  }),
);

describe('from a flat start', () => {
  const years = 1.2e5;

  function plateau() {
    const { rise, drainage } = steadyState(LAW, even);
    return { rise, drainage, aged: riseAtAge(rise, even, LAW.upliftRate * years, 1) };
  }

  test(
    'the ground stands at U·min(t, τ)',
    inScope(() => {
      const { drainage, aged } = plateau();
      const receivers = receiversOf(drainage);
      const crossing = (i: number) =>
        distanceBetween(grid, i, receivers[i]) / (LAW.erodibility * Math.sqrt(drainage.areaAt(i)));
      const travel = aged.map((_, start) =>
        pathFrom(receivers, start).reduce((sum, i) => sum + crossing(i), 0),
      );
      expect(
        greatestGap(
          aged,
          travel.map((time) => LAW.upliftRate * Math.min(years, time)),
        ),
      ).toBeLessThan(1e-3);
      expect(meanOf(travel.map((time) => Number(time > years)))).toBeGreaterThan(0.1);
    }),
  );

  test(
    'short steps on the same network come to the same plateau',
    inScope(() => {
      const { rise, drainage, aged } = plateau();
      const receivers = receiversOf(drainage);
      let height = rise.map(() => 0);
      for (let count = 0; count < 40; count++)
        height = implicitStep(grid, height, even, receivers, LAW, years / 40);
      // Steps spread a knickpoint over a few cells, which rounds the plateau's brink.
      expect(meanOf(height) / meanOf(aged)).toBeGreaterThan(0.85);
      expect(meanOf(height) / meanOf(aged)).toBeLessThan(1);
    }),
  );
});

test(
  'coarse to fine reaches a residual under 1% in three passes a grid',
  inScope(() => {
    const risingOn = (on: Grid) => ({
      drainage: new Drainage(on),
      uplift: floats(on.columns * on.rows).fill(1),
      law: LAW,
      key: 1,
    });
    let rising = risingOn(gridCovering([12_800, 9600], 400));
    let rise = grownFromNoise(rising);
    for (const cell of [200, 100, 50]) {
      const coarser = { grid: rising.drainage.grid, rise };
      rising = risingOn(gridCovering([12_800, 9600], cell));
      rise = refinedFrom(coarser, rising, 0);
      settleRivers(rising, rise, [0.8, 0, 0]);
    }
    const before = rise.slice();
    stepper(rising.drainage, rise, rising.uplift, LAW)(2.5e5);
    expect(meanOf(before.map((here, i) => Math.abs(here - rise[i]))) / (LAW.upliftRate * 2.5e5)).toBeLessThan(
      0.01,
    );
  }),
);

test(
  'refining keeps a plane',
  inScope(() => {
    const plane = (x: number, y: number) => 0.1 * x - 0.3 * y;
    const fine = gridCovering([3600, 2600], 50);
    const rising = { drainage: new Drainage(fine), uplift: even, law: LAW, key: 1 };
    expect(
      greatestGap(refinedFrom({ grid, rise: fieldOf(grid, plane) }, rising, 0), fieldOf(fine, plane)),
    ).toBeLessThan(1e-3);
  }),
);

test(
  'tied sums obey their equation',
  inScope(() => {
    const former = fieldOf(grid, GROUNDS.hills);
    const drainage = routed(grid, former);
    const sum = copyIn(uneven);
    drainage.upstream(sumDropsNear, { drop: sum, former, tally: drainage.tally, reach: 3 });
    const expected = sum.map((here, i) => {
      const pull = 3 * Math.min(4, Math.sqrt(drainage.areaAt(i)) / grid.cell);
      return isOnEdge(grid, i)
        ? here
        : (former[i] + pull * (sum[drainage.receiverOf(i)] + uneven[i])) / (1 + pull);
    });
    expect(greatestGap(sum, expected)).toBeLessThan(1e-4);
  }),
);

test(
  'a block slumps to a roof at the limiting slope',
  inScope(() => {
    const { columns, rows } = grid;
    const rock = {
      limit: fieldOf(grid, () => 50),
      gullying: even,
      direction: new Drainage(grid).direction,
      columns,
    };
    let [rise, slumped] = [floats(even.length).fill(1e4), floats(even.length)];
    for (let round = 0; round < 16; round++) {
      slump(rows, { ...rock, rise, slumped });
      [rise, slumped] = [slumped, rise];
    }
    for (let row = 0; row < 8; row++) expect(rise[row * columns + (columns >> 1)]).toBeCloseTo(50 * row, 0);
  }),
);

test('trimming leaves a cone round a hole, and lower ground alone', () => {
  const rise = fieldOf(grid, (x, y) => (x === 0 && y === 0 ? 0 : 900));
  trimCliffs({ rise, columns: grid.columns, rows: grid.rows, step: grid.cell });
  const chamfer = (a: number, b: number) => Math.max(a, b) + (Math.SQRT2 - 1) * Math.min(a, b);
  expect(
    greatestGap(
      rise,
      fieldOf(grid, (x, y) => Math.min(900, chamfer(Math.abs(x), Math.abs(y)))),
    ),
  ).toBeLessThan(1e-3);
});
