import { describe, expect, it } from 'vitest';
import { path } from '../../main/layers/path';
import { groundLook } from '../../main/solvers/groundLook';
import { paintedField } from '../../main/solvers/fields/paint';
import { gridCovering, type Size } from '../../shared/landscape/grid';
import { DRY, type Parts, type Waters } from '../../shared/landscape/landscape';
import { roadMeshes } from '../../shared/landscape/roadMesh';
import { leftOf, ROAD_THICKNESS, stationsOf, SUPPORT, type RoadStation } from '../../shared/landscape/roads';
import { groundAt, valueAt } from '../../shared/landscape/sampling';
import { slopeOf } from '../../shared/math/scalar';
import { expectSameBits, worldOf } from '../support/engine';
import { fieldOf, valuesWhere } from '../support/terrain';

type Relief = (x: number, y: number) => number;
const SIZE: Size = [960, 960];
const hills: Relief = (x, y) => 100 + 22 * Math.sin(x / 70) + 30 * Math.cos(y / 95 + x / 200);
const way = (places: number[][], rest = {}) => ({
  points: places.map(([x, y, z]) => ({ x, y, z })),
  ...rest,
});
const WEST_TO_EAST = [
  [-400, 0],
  [400, 0],
];
const WINDING = [
  [-420, -300],
  [-150, 40],
  [120, -120],
  [400, 330],
];

function build(
  relief: Relief,
  curves: object[],
  { cell = 3, waters = undefined as Waters | undefined, basics = {} } = {},
) {
  const grid = gridCovering(SIZE, cell);
  const [layer] = worldOf([{ kind: 'path', params: { curves }, ...basics }]).layers;
  const natural = fieldOf(grid, relief);
  const weight = () => paintedField(grid, layer.mask!, layer.strength);
  const context = { layer, grid, size: SIZE, below: { height: natural, waters }, weight };
  const parts = path.evaluate(context as never).parts as Parts;
  const at: Relief = (x, y) => groundAt({ grid, height: parts.height }, x, y);
  const lines = parts.roads.map(stationsOf);
  return { ...parts, parts, grid, natural, at, lines, meshes: roadMeshes(parts.roads, SIZE, at) };
}

const steepest = (line: RoadStation[], heightOf = ({ z }: RoadStation) => z) =>
  Math.max(
    ...line
      .slice(1)
      .map((to, i) => Math.abs(heightOf(to) - heightOf(line[i])) / (to.distance - line[i].distance)),
  );
const nearest = (line: RoadStation[], x: number, y: number) =>
  line.reduce((a, b) => (Math.hypot(a.x - x, a.y - y) <= Math.hypot(b.x - x, b.y - y) ? a : b));

describe('a way', () => {
  it.each([2, 15])('keeps its grade limit on the mesh and on ground with %i m cells', (cell) => {
    const { lines, at, meshes } = build(hills, [way(WINDING, { tallestFill: 1000 })], { cell });
    const [line] = lines;
    expect(steepest(line, ({ x, y }) => hills(x, y))).toBeGreaterThan(0.25);
    expect(steepest(line)).toBeCloseTo(0.1, 4);
    // Flat triangles cannot follow a bend within one cell, so the ground is measured over about two.
    const posts = line.filter((_, i) => i % Math.ceil((2 * cell) / 3) === 0);
    expect(steepest(posts, ({ x, y }) => at(x, y))).toBeLessThan(0.105);

    // The surface is the second of three strips, each of which has two vertices for a station.
    const { positions } = meshes.find(({ part }) => part === 'asphalt')!;
    for (const [i, station] of line.entries()) {
      const [left, right] = [0, 3].map((side) => positions.subarray(6 * (line.length + i) + side));
      expect([left[2], right[2]]).toEqual([station.z, station.z]);
      expect(Math.hypot(left[0] - right[0], left[1] - right[1])).toBeCloseTo(6, 3);
    }
    const gaps = line.flatMap((station) =>
      [-3, -1, 2, 3].map((left) => station.z - at(...leftOf(station, left))),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.05);
    expect(Math.max(...gaps)).toBeLessThan(cell > 6 ? 0.6 : 0.15);
  });

  it('cuts and fills a hillside at its own slopes, and leaves the rest alone', () => {
    const { at, grid, earthwork } = build((_, y) => 0.3 * y, [way(WEST_TO_EAST, { width: 30 })], { cell: 2 });
    const bench = 15 + 5 + 2;
    expect(at(0, 20)).toBeCloseTo(-ROAD_THICKNESS, 2);
    expect(at(0, 26)).toBeCloseTo((26 - bench) * slopeOf(50) - ROAD_THICKNESS, 2);
    expect(at(0, -34)).toBeCloseTo((bench - 34) * slopeOf(34) - ROAD_THICKNESS, 2);
    expect(valueAt(grid, earthwork, 0, 20)).toBeCloseTo(-6 - ROAD_THICKNESS, 2);
    expect(valuesWhere(grid, earthwork, (_, y) => y > 30 || y < -40).some(Boolean)).toBe(false);
  });

  it('ends its embankment on a hillside that is steeper still', () => {
    const { grid, earthwork } = build((_, y) => 0.9 * y, [way(WEST_TO_EAST)]);
    const down = valuesWhere(grid, earthwork, (x, y) => x === 0 && y < 0);
    expect(down.subarray(20).some(Boolean)).toBe(false);
    expect(Math.max(...down.map((fill, i) => fill - (down[i + 1] ?? 0)))).toBeLessThan(3 * grid.cell);
  });

  it('passes through given heights, or as near as the limit allows', () => {
    const [line] = build(
      () => 0,
      [
        way([
          [-400, 0],
          [-100, 0, 12],
          [200, 0, -7],
          [300, 0, 90],
        ]),
      ],
    ).lines;
    expect([-100, 200, 300].map((x) => nearest(line, x, 0).z)).toEqual(
      [12, -7, 3].map((z) => expect.closeTo(z, 2)),
    );
  });

  it('meets others, and itself, at one level', () => {
    const knot = way([
      [-400, -300],
      [-100, -300],
      [-100, -150],
      [-250, -150],
      [-250, -440],
    ]);
    const ways = [
      way(WEST_TO_EAST),
      way(
        [
          [30, -400],
          [30, 400],
        ],
        { kind: 'trail' },
      ),
      way([
        [200, 300],
        [200, 0],
      ]),
      knot,
    ];
    const { lines } = build(hills, ways);
    const pairs = lines.flatMap((line, i) =>
      lines
        .slice(i)
        .flatMap((other) =>
          line.flatMap((a) =>
            other
              .filter(
                (b) =>
                  Math.hypot(a.x - b.x, a.y - b.y) < 3 && (line !== other || b.distance > a.distance + 50),
              )
              .map((b) => ({ ways: `${i}${lines.indexOf(other)}`, step: Math.abs(a.z - b.z) })),
          ),
        ),
    );
    expect(new Set(pairs.map((pair) => pair.ways))).toEqual(new Set(['01', '02', '33']));
    expect(Math.max(...pairs.map(({ step }) => step))).toBeLessThan(0.025);
    expect(lines.map((line) => steepest(line))).toEqual(
      [0.1, 0.25, 0.1, 0.1].map((limit) => expect.closeTo(limit, 3)),
    );
  });

  it('closes a loop', () => {
    const [line] = build(hills, [
      way(
        [
          [-200, 0],
          [0, 200],
          [200, 0],
          [0, -200],
        ],
        { closed: true },
      ),
    ]).lines;
    const [first, last] = [line[0], line.at(-1)!];
    expect([last.x, last.y, last.east]).toEqual([first.x, first.y, first.east]);
    expect(Math.abs(last.z - first.z)).toBeLessThan(0.025);
  });

  it.each([
    ['one point', [[5, 5]], 0],
    [
      'one place',
      [
        [5, 5],
        [5, 5],
        [5, 5],
      ],
      0,
    ],
    [
      'a repeated point',
      [
        [0, 0],
        [50, 0],
        [50, 0, 140],
        [90, 20],
      ],
      1,
    ],
    [
      'a line that doubles back',
      [
        [0, 0],
        [200, 0],
        [0, 0],
      ],
      1,
    ],
    [
      'a line outside the world',
      [
        [600, 0],
        [900, 0],
      ],
      0,
    ],
    [
      'a line that leaves and returns',
      [
        [0, 0],
        [900, 100],
        [0, 200],
      ],
      2,
    ],
    [
      'a line from far away',
      [
        [-90_000, 0, 30_000],
        [0, 0, -30_000],
        [90_000, 50],
      ],
      1,
    ],
  ])('makes sense of %s', (_, places, stretches) => {
    const { height, lines, meshes } = build(hills, [way(places)], { cell: 15 });
    expect(lines).toHaveLength(stretches);
    for (const line of lines) expect(steepest(line)).toBeLessThan(0.102);
    for (const values of [height, ...meshes.flatMap(({ positions, normals }) => [positions, normals])])
      expect(values.every(Number.isFinite)).toBe(true);
    for (const { positions } of meshes)
      expect(positions.every((value, i) => i % 3 === 2 || Math.abs(value) <= 480)).toBe(true);
  });
});

describe('a bridge', () => {
  const valley: Relief = (x) => 0.04 * Math.abs(x - 7);
  const grid = gridCovering(SIZE, 15);
  const dry = {
    layerId: 'water',
    seaLevel: null,
    level: fieldOf(grid, () => DRY),
    rivers: [],
    waterfalls: [],
  };
  const points = Float32Array.from([480, -480].flatMap((y) => [7, y, 2, 0.5, 0.5, 1, 0]));
  const brook = { ...dry, rivers: [{ points, bounds: { west: 6, east: 8, south: -480, north: 480 } }] };

  it('clears a brook narrower than a cell, and neither dams it nor stands in it', () => {
    const { lines, at, meshes } = build(valley, [way(WEST_TO_EAST)], { cell: 15, waters: brook });
    const over = lines[0].filter(({ x }) => Math.abs(x - 7) < 3);
    expect(over.map(({ support }) => support)).toEqual([SUPPORT.deck, SUPPORT.deck]);
    expect(Math.min(...over.map(({ z }) => z))).toBeGreaterThanOrEqual(4);
    for (let y = -60; y <= 60; y += 5) expect(at(7, y)).toBe(at(7, 400));
    const heights = meshes.find(({ part }) => part === 'bridges')!.positions.filter((_, i) => i % 3 === 2);
    expect(Math.max(...heights)).toBeGreaterThan(4.8);
    expect(steepest(lines[0])).toBeLessThan(0.1001);
  });

  it('is not needed beside a brook, which the embankment still spares', () => {
    const { lines, at } = build(
      valley,
      [
        way([
          [20, -300, 9],
          [20, 300, 9],
        ]),
      ],
      { cell: 15, waters: brook },
    );
    expect(lines[0].every(({ support }) => support === SUPPORT.earth)).toBe(true);
    for (let y = -330; y <= 330; y += 5) expect(at(8, y)).toBe(at(8, 450));
  });

  it('crosses a lake on piers that reach its bed', () => {
    const basin: Relief = (x) => 0.08 * Math.abs(x) - 10;
    const lake = { ...dry, level: fieldOf(grid, (x, y) => (basin(x, y) < 0 ? 0 : DRY)) };
    const { lines, earthwork, meshes } = build(basin, [way(WEST_TO_EAST)], { cell: 15, waters: lake });
    const afloat = lines[0].filter(({ x }) => Math.abs(x) < 125);
    expect(afloat.every(({ support, z }) => support !== SUPPORT.earth && z > 3.499)).toBe(true);
    expect(valuesWhere(grid, earthwork, (x) => Math.abs(x) <= 135).some(Boolean)).toBe(false);
    const piers = afloat.filter(({ support }) => support === SUPPORT.pier);
    expect(piers.length).toBeGreaterThan(8);
    const { positions } = meshes.find(({ part }) => part === 'bridges')!;
    for (const { x } of piers)
      expect(
        positions.some((z, i) => i % 3 === 2 && Math.abs(positions[i - 2] - x) < 2 && z < basin(x, 0)),
      ).toBe(true);
  });

  it('takes the place of a very high embankment', () => {
    const gorge: Relief = (x) => Math.min(0, 2 * Math.abs(x) - 80);
    const middleWith = (tallestFill: number) => {
      const { lines, at } = build(gorge, [way(WEST_TO_EAST, { tallestFill })]);
      return { ...nearest(lines[0], 0, 0), ground: at(0, 0) };
    };
    expect(middleWith(0).support).not.toBe(SUPPORT.earth);
    expect(middleWith(0).ground).toBeLessThan(-50);
    expect(middleWith(200).ground).toBeCloseTo(middleWith(200).z - ROAD_THICKNESS, 1);
  });
});

describe('a junction on a viaduct', () => {
  it('has a gap in its parapets', () => {
    const eastward = [-60, 0, 60].map((x) => [x, 0]);
    const crossing = [eastward, eastward.map(([x, y]) => [y, x])];
    const { meshes } = build(
      () => 0,
      crossing.map((places) => way(places.map((place) => [...place, 30]))),
      { cell: 15 },
    );
    const { positions } = meshes.find(({ part }) => part === 'bridges')!;
    const tops = positions.map((z, i) =>
      i % 3 === 2 && z > 30.5 ? Math.hypot(positions[i - 2], positions[i - 1]) : Infinity,
    );
    expect(Math.min(...tops)).toBeGreaterThan(6);
    expect(Math.min(...tops)).toBeLessThan(15);
  });
});

describe('a Path layer', () => {
  it('changes nothing while it is empty or has no strength', () => {
    for (const { height, natural, roads } of [
      build(hills, []),
      build(hills, [way(WINDING)], { basics: { strength: 0 } }),
    ]) {
      expectSameBits(height, natural);
      expect(roads).toEqual([]);
    }
  });

  it('grades half as far at half strength', () => {
    const [full, half] = [1, 0.5].map(
      (strength) => build(hills, [way(WINDING)], { basics: { strength } }).lines[0],
    );
    for (const [i, { x, y, z }] of half.entries()) expect(z).toBeCloseTo((full[i].z + hills(x, y)) / 2, 1);
  });

  it('leaves a gap where it is masked, and the rest as it was', () => {
    const mask = { base: 1, strokes: [{ brush: 'erase', radius: 150, strength: 1, points: [[0, 0, 1]] }] };
    const [whole] = build(hills, [way(WEST_TO_EAST)]).lines;
    const { lines, grid, earthwork } = build(hills, [way(WEST_TO_EAST)], { basics: { mask } });
    expect(lines).toHaveLength(2);
    expect(lines[0]).toMatchObject(whole.slice(0, lines[0].length).map(({ x, z }) => ({ x, z })));
    expect(valueAt(grid, earthwork, 0, 0)).toBe(0);
  });

  it('bares its banks and parts the canopy, and colours nothing else', () => {
    const { grid, parts } = build((x, y) => (x > 0 ? 0.5 * y : 0), [way(WEST_TO_EAST)]);
    const wooded = { ...parts, grass: fieldOf(grid, () => 1), canopy: fieldOf(grid, () => 1) };
    const [marked, plain] = [parts.roads, []].map((roads) =>
      groundLook({ grid, size: SIZE, parts: { ...wooded, roads } }),
    );
    const at = (x: number, y: number) => 4 * (((480 - y) / 3) * grid.columns + (x + 480) / 3);
    expect([0, 6, 12].map((y) => marked.cover[at(-210, y) + 2])).toEqual([0, 0, 255]);
    const bank = at(210, -12);
    expect(plain.colour[bank]).toBeLessThan(plain.colour[bank + 1]);
    expect(marked.colour[bank]).toBeGreaterThan(marked.colour[bank + 1]);
    expectSameBits(marked.colour.slice(0, at(0, 60)), plain.colour.slice(0, at(0, 60)));
  });
});
