import { describe, expect, it } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { roughLine } from '../../main/solvers/sketch/roughLine';
import { surveyLine } from '../../main/solvers/sketch/survey';
import { traceCurve } from '../../shared/curves/spline';
import { gridCovering, xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import { rangeOf, slopeOf } from '../../shared/math/scalar';
import { drawnFeature, FEATURES, type FeatureKind } from '../../shared/world/kinds/sketch';
import { expectSameBits, worldOf } from '../support/engine';
import { ARC, curveOf, drawn, LOOP, sketchOf, type Places } from '../support/sketching';
import {
  correlationOf,
  everyOther,
  isOnEdge,
  landscapeOf,
  rmsDifference,
  valuesWhere,
} from '../support/terrain';

const KINDS = Object.keys(FEATURES) as FeatureKind[];
const HILLS = { kind: 'noise', params: { height: 200, featureSize: 900 } };
const STRAIGHT: Places = [
  [-1500, 0, 300],
  [1500, 0, 300],
];

async function groundOf(layers: Record<string, unknown>[], level = 2, rest = {}) {
  const { grid, parts } = await landscapeOf(worldOf(layers, rest), level);
  const [low, high] = rangeOf(parts.height);
  return {
    ...parts,
    grid,
    relief: high - low,
    at: (x: number, y: number) => groundAt({ grid, ...parts }, x, y),
  };
}
const sketched = (...curves: object[]) => groundOf([sketchOf(curves)]);

/** The change of gradient from each cell to the next, eastward plus southward. */
function bendsOf(grid: Grid, height: Field): Field {
  const { columns, cell } = grid;
  return height.map((own, i) =>
    isOnEdge(grid, i)
      ? 0
      : (height[i - 1] + height[i + 1] + height[i - columns] + height[i + columns] - 4 * own) / cell,
  );
}

describe('a survey', () => {
  it('gives the distance, side and values of a straight line', () => {
    const grid = gridCovering([1000, 1000], 5);
    const along = Array.from({ length: 4001 }, (_, i) => 5 * (i - 2000));
    const line = { x: along.map((s) => 0.8 * s), y: along.map((s) => 0.6 * s + 1), z: along, isLoop: false };
    inWorkspace(() => {
      const { planes, stride, plane } = surveyLine(
        grid,
        line,
        along.map(() => 7),
        1000,
      )!;
      for (let row = 0; row < grid.rows; row += 7) {
        for (let column = 0; column < grid.columns; column += 3) {
          const [x, y, i] = [xOf(grid, column), yOf(grid, row) - 1, row * stride + column];
          const left = 0.8 * y - 0.6 * x;
          expect(Math.abs(planes[i] * grid.cell - Math.abs(left))).toBeLessThan(0.2 + 0.005 * Math.abs(left));
          if (Math.abs(left) > 1) expect(planes[i + plane]).toBeCloseTo(Math.sign(left), 1);
          expect(Math.abs(planes[i + 2 * plane] - (0.8 * x + 0.6 * y))).toBeLessThan(1);
          expect(planes[i + 3 * plane]).toBeCloseTo(7, 3);
        }
      }
    });
  });
});

describe('heights', () => {
  it.each(KINDS)('a %s passes within 1% of the relief of its points, on hills', async (kind) => {
    const below = await groundOf([HILLS]);
    const isClosed = kind === 'plateau' || kind === 'coastline';
    const curve = curveOf(kind === 'peak' ? [[130, -75]] : isClosed ? LOOP : ARC, isClosed);
    const feature = drawnFeature(kind, curve, { size: [4000, 4000], groundAt: below.at, seaLevel: 0 });
    const { at, relief } = await groundOf([HILLS, sketchOf([feature])], 3);
    for (const { x, y, z } of feature.points) expect(Math.abs(at(x, y) - z!)).toBeLessThan(0.01 * relief);
  });

  it('overlapping landforms all keep theirs', async () => {
    const curves = [
      drawn(
        'coastline',
        LOOP.map(([x, y]) => [1.3 * x, 1.3 * y]),
        { closed: true },
      ),
      {
        kind: 'ridge',
        width: 700,
        ...curveOf([
          [-900, 0, 250],
          [0, 100, 500],
          [900, 0, 300],
        ]),
      },
      {
        kind: 'ridge',
        width: 700,
        ...curveOf([
          [0, 100, 500],
          [0, -400, 350],
          [-100, -900, 200],
        ]),
      },
      {
        kind: 'valley',
        width: 500,
        ...curveOf([
          [400, -400, 150],
          [700, -700, 20],
        ]),
      },
      {
        kind: 'peak',
        width: 900,
        ...curveOf([
          [-500, 620, 550],
          [-100, 660, 430],
        ]),
      },
    ];
    const { at, relief } = await sketched(...curves);
    for (const { x, y, z } of curves.flatMap(({ points }) => points))
      expect.soft(Math.abs(at(x, y) - z!), `at ${x}, ${y}`).toBeLessThan(0.01 * relief);
  });

  it('a point without one takes it from its neighbours, and a line without any stands on the ground', async () => {
    const { at } = await sketched({
      roughness: 0,
      ...curveOf([
        [-1000, 0, 100],
        [0, 0],
        [1000, 0, 300],
      ]),
    });
    expect(Math.abs(at(0, 0) - 200)).toBeLessThan(3);
    expect((await sketched(curveOf(ARC))).at(0, 250)).toBeGreaterThan(100);
  });

  it('a valley cuts through a ridge that it crosses, with no pillar or dam', async () => {
    const valley = {
      kind: 'valley',
      roughness: 0,
      ...curveOf([
        [0, 1500, -10],
        [0, -1500, -40],
      ]),
    };
    const { at, relief } = await sketched(valley, {
      roughness: 0,
      ...curveOf([
        [-1500, 0, 300],
        [20, 0, 300],
        [1500, 0, 300],
      ]),
    });
    for (let y = -1500; y <= 1500; y += 50)
      expect(Math.abs(at(0, y) - (y / 100 - 25))).toBeLessThan(0.01 * relief);
    expect(at(20, 0)).toBeLessThan(0);
    expect(Math.abs(at(1000, 0) - 300)).toBeLessThan(0.01 * relief);
  });
});

describe('the surface', () => {
  it('has the width and the slope of each side', async () => {
    const sides = { uneven: true, width: 500, slopeDeg: 50, leftWidth: 1000, leftSlopeDeg: 25 };
    const { at } = await groundOf(
      [sketchOf([{ ...curveOf(STRAIGHT), ...sides, roughness: 0, rounding: 0 }])],
      3,
    );
    expect((at(0, -16) - at(0, -31)) / 15 / slopeOf(50)).toBeCloseTo(1, 0.8);
    expect((at(0, 16) - at(0, 31)) / 15 / slopeOf(25)).toBeCloseTo(1, 0.8);
    expect(Math.min(at(0, -400), at(0, 800))).toBeGreaterThan(5);
    expect(Math.max(at(0, -520), at(0, 1040))).toBeLessThan(0.1);
  });

  it.each([
    [
      'ridge',
      [
        [-900, 400, 300],
        [600, 400, 300],
        [600, -400, 300],
        [-900, -400, 300],
      ],
    ],
    ['peak', [[3, 5, 300]]],
  ] as const)(
    'of a %s has no crease or spike: its sharpest bend halves with the cell',
    async (kind, places) => {
      const layers = [sketchOf([{ kind, roughness: 0, rounding: 0.3, ...curveOf(places) }])];
      const [coarse, fine] = await Promise.all(
        [2, 3].map(async (level) => {
          const { grid, height } = await groundOf(layers, level);
          return rangeOf(bendsOf(grid, height));
        }),
      );
      expect(fine[0] / coarse[0]).toBeLessThan(0.6);
      expect(fine[1] / coarse[1]).toBeLessThan(0.6);
    },
  );

  it('keeps the detail below it, and the very bits of ground far away or masked out', async () => {
    const ridge = { ...curveOf(STRAIGHT), roughness: 0 };
    const [below, above] = [await groundOf([HILLS]), await groundOf([HILLS, sketchOf([ridge])])];
    const { grid } = below;
    const onFlanks = ({ height }: { height: Field }) =>
      valuesWhere(
        grid,
        bendsOf(grid, height),
        (x, y) => Math.abs(x) < 1400 && Math.abs(Math.abs(y) - 300) < 200,
      );
    expect(correlationOf(onFlanks(below), onFlanks(above))).toBeGreaterThan(0.95);
    const far = ({ height }: { height: Field }) => valuesWhere(grid, height, (_x, y) => Math.abs(y) > 700);
    expectSameBits(far(above), far(below));
    const masked = await groundOf([HILLS, sketchOf([ridge], { strength: 0 })]);
    expectSameBits(masked.height, below.height);
    expect(masked.pins).toEqual([]);
  });

  it('is the same on every rung, but for finer detail', async () => {
    const layers = [sketchOf([drawn('ridge', ARC)])];
    const [coarse, fine] = [await groundOf(layers, 2), await groundOf(layers, 3)];
    expect(rmsDifference(everyOther(fine.grid, fine.height), coarse.height)).toBeLessThan(
      0.005 * fine.relief,
    );
  });

  it('has wiggles that stay while other points are moved or added', () => {
    const rough = { sideways: 0.3, upward: 0, longest: 500, key: 3 };
    const tailOf = (places: Places) => roughLine(curveOf(places), 10, rough, () => 0).y.slice(-80);
    expect(tailOf([[-1900, 0], [-1500, -900], ...ARC.slice(1)])).toEqual(
      tailOf(ARC).map((y) => expect.closeTo(y, 6)),
    );
    expect(Math.max(...roughLine(curveOf(STRAIGHT), 10, rough, () => 0).y.map(Math.abs))).toBeGreaterThan(20);
  });
});

describe('as first drawn', () => {
  it.each([
    ['clockwise', LOOP],
    ['anticlockwise', LOOP.toReversed()],
  ])('a %s coastline makes an island', async (_, places) => {
    const coast = drawn('coastline', places, { closed: true, roughness: 0 });
    const { grid, height, at, relief } = await sketched(coast);
    for (const { x, y } of traceCurve(coast, 50)) {
      expect(Math.abs(at(x, y))).toBeLessThan(0.01 * relief);
      expect(Math.sign(at(0.9 * x, 0.9 * y)) - Math.sign(at(1.1 * x, 1.1 * y))).toBe(2);
    }
    expect(at(0, 0)).toBeGreaterThan(80);
    expect(rangeOf(height.filter((_unused, i) => isOnEdge(grid, i)))[1]).toBeLessThan(-50);
    expect(at(-2000, -2000)).toBeLessThan(at(-1800, -1800));
  });

  it('an open coastline has the sea on its right, to the corners, and two make an isthmus', async () => {
    const { at } = await sketched(
      drawn('coastline', [
        [-500, 0],
        [0, 100],
        [500, 0],
      ]),
    );
    for (const x of [-2000, 0, 2000]) expect([at(x, 2000) > 0, at(x, -2000) < 0]).toEqual([true, true]);
    const neck = await sketched(
      drawn('coastline', [
        [-900, -600],
        [900, -600],
      ]),
      drawn('coastline', [
        [900, 600],
        [-900, 600],
      ]),
    );
    expect([-1500, 0, 1500].map((y) => Math.sign(neck.at(0, y)))).toEqual([-1, 1, -1]);
  });

  it('a plateau is level on hills, even if it crosses itself', async () => {
    const eight = drawn('plateau', [
      [-1500, 600],
      [-1500, -600],
      [1500, 600],
      [1500, -600],
    ]);
    const { at } = await groundOf([HILLS, sketchOf([eight])]);
    for (const x of [-1400, -1000, 1000, 1400]) expect(at(x, 0)).toBeCloseTo(eight.points[0].z!, 0);
  });

  it('a cliff drops on its right, a ridge tapers, and a valley falls towards the lower end', async () => {
    const { at } = await sketched(drawn('cliff', STRAIGHT));
    expect(at(0, 150)).toBeGreaterThan(0.8 * at(0, 0));
    expect(at(0, -150)).toBeLessThan(0.2 * at(0, 0));
    const [end, middle] = drawn('ridge', STRAIGHT).points;
    expect(end.z).toBeLessThan(0.4 * middle.z!);
    const rising = drawnFeature('valley', curveOf(ARC), {
      size: [4000, 4000],
      groundAt: (x) => x / 20 + 80 * Math.sin(x / 200),
      seaLevel: null,
    });
    const floor = rising.points.map(({ z }) => z!);
    expect(floor).toEqual([...new Set(floor)].toSorted((a, b) => a - b));
  });
});

describe.each(KINDS)('an awkward %s', (kind) => {
  const cases: [string, Places][] = [
    ['one point', [[0, 0]]],
    [
      'points in one place',
      [
        [5, 5],
        [5, 5],
        [5, 5],
      ],
    ],
    [
      'a repeated point',
      [
        [0, 0],
        [500, 0],
        [500, 0],
        [900, 300],
      ],
    ],
    [
      'a line that doubles back',
      [
        [0, 0],
        [900, 0],
        [0, 0],
      ],
    ],
    [
      'a knot',
      [
        [-900, -900],
        [900, 900],
        [900, -900],
        [-900, 900],
      ],
    ],
    [
      'a line that leaves the world',
      [
        [0, 0],
        [1500, 300],
        [900_000, 0],
      ],
    ],
  ];
  it.each(cases)('of %s is finite and keeps near its heights', async (_, places) => {
    for (const closed of [false, true]) {
      const { height } = await groundOf([sketchOf([drawn(kind, places, { closed })])], 0);
      expect(rangeOf(height.map(Math.abs))[1]).toBeLessThan(700);
    }
  });

  it('changes nothing from far outside the world', async () => {
    const { height } = await groundOf(
      [
        sketchOf([
          drawn(
            kind,
            ARC.map(([x, y]) => [x + 9000, y]),
          ),
        ]),
      ],
      0,
    );
    expect(rangeOf(height)).toEqual([0, 0]);
  });
});

it('does not lift a hill beside a new peak above that peak', async () => {
  const hill = { kind: 'stamp', params: { shape: 'mesa', x: 700, width: 900, height: 560 } };
  const peak = { kind: 'peak', points: [{ x: 0, y: 0, z: 600 }], width: 1900, slopeDeg: 25 };
  const { at } = await groundOf([hill, sketchOf([peak])]);
  expect(at(0, 0)).toBeCloseTo(600, -1);
  expect(at(700, 0)).toBeLessThan(600);
  expect(at(700, 0)).toBeGreaterThan(450);
});
