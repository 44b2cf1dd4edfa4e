import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { Pool } from '../../main/evaluate/pool';
import { FocusClimb } from '../../main/focus/focusClimb';
import { Cancelled } from '../../main/solvers/checkpoint';
import { blur } from '../../main/solvers/fields/blur';
import { slopesOf } from '../../main/solvers/fields/relief';
import { Runoff } from '../../main/solvers/focus/runoff';
import { weather } from '../../main/solvers/focus/weather';
import { boundsOfGrid, focusWindowOn } from '../../shared/landscape/focusWindow';
import { distanceTo, gridCovering, xOf, yOf, type Field } from '../../shared/landscape/grid';
import { gridAt } from '../../shared/landscape/ladder';
import { DRY, RIVER_POINT, RIVER_STRIDE } from '../../shared/landscape/landscape';
import { leftOf, stationsOf } from '../../shared/landscape/roads';
import { groundAt } from '../../shared/landscape/sampling';
import { describeFocus } from '../../shared/world/describeFocus';
import { focusSchema } from '../../shared/world/focus';
import { expectSameBits, inlineEngine, inlineRunner, worldOf } from '../support/engine';
import { refined } from '../support/focus';
import { fieldOf } from '../support/terrain';

const engine = inlineEngine();
const focus = { x: 100, y: -50, width: 200, length: 160, cell: 1 };
const setting = { size: [2048, 2048], focus };
const hills = { kind: 'noise', params: { height: 900, featureSize: 1200, smallestFeature: 200 } };
const erosion = { kind: 'erosion' };
const stroke = (brush: string, radius: number, ...places: number[][]) => ({
  brush,
  radius,
  strength: 1,
  points: places.map((place) => [...place, 1]),
});
const sculpt = (...strokes: object[]) => ({ kind: 'sculpt', stage: 'retouch', params: { strokes } });
const mountains = worldOf([hills, erosion, { kind: 'surface' }], setting);

const rms = (values: Field) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
const minus = (a: Field, b: Field) => a.map((value, i) => value - b[i]);
const bend = (at: (x: number) => number, x: number) => Math.abs(at(x - 1) - 2 * at(x) + at(x + 1));
const along = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);

describe('a focus window', () => {
  const world = worldOf([], { size: [15_360, 15_360], resolution: 1025 });
  const windowOf = (more: object) => focusWindowOn(gridAt(world, 4), world.size, focusSchema.parse(more));
  const noteOn = (more: object) => describeFocus(world, focusSchema.parse(more));

  it('lies on the rung’s lattice, around the region', () => {
    const { coarse, fine, margin } = windowOf({ x: 1001, y: -7, width: 100, length: 50 })!;
    const { west, east, south, north } = boundsOfGrid(fine);
    expect([west, east, south, north].map((edge) => Math.abs(edge % 15))).toEqual([0, 0, 0, 0]);
    expect(Math.min(951 - west, east - 1051, -32 - south, north - 18)).toBeGreaterThanOrEqual(margin);
    expect(boundsOfGrid(coarse)).toEqual(boundsOfGrid(fine));
  });

  it('goes down to a quarter of a metre, within a bound on its samples', () => {
    expect(windowOf({ width: 100, length: 100, cell: 0.01 })!.fine.cell).toBe(15 / 64);
    expect(windowOf({ cell: 2 })!.fine.cell).toBe(15 / 8);
    const { fine } = windowOf({ width: 3000, length: 3000, cell: 0.25 })!;
    expect(fine.columns * fine.rows).toBeLessThan(6e6);
    expect(noteOn({ width: 3000, length: 3000, cell: 0.25 })).toContain('A smaller region allows');
    expect(noteOn({ cell: 2 })).toContain('This size allows 0.234 m');
  });

  it('stops at the world’s edge, and says why it refines nothing', () => {
    expect(boundsOfGrid(windowOf({ x: 7680 })!.fine).east).toBe(7680);
    for (const [more, reason] of [
      [{ x: 9000 }, 'outside'],
      [{ width: 1e6, length: 1e6 }, 'too large'],
      [{ cell: 20 }, 'own cells'],
    ] as const) {
      expect(windowOf(more)).toBeNull();
      expect(noteOn(more)).toContain(reason);
    }
    expect(FocusClimb.from(engine, world, 4)).toBeNull();
  });
});

describe('drawn layers', () => {
  it('show a 2 m stroke that falls between the rung’s samples, at its true height', async () => {
    const { plain, ground } = await refined(
      engine,
      worldOf([sculpt(stroke('raise', 1, [104, -56]))], setting),
    );
    expect(groundAt(plain, 104, -56)).toBe(0);
    expect(groundAt(ground, 104, -56)).toBeCloseTo(0.1, 5);
    expect(groundAt(ground, 106, -56)).toBe(0);
  });

  it('equal the same layers on a finer rung, mask and all', async () => {
    const mask = { base: 1, strokes: [stroke('erase', 9, [60, -50], [140, -40])] };
    const layers = [{ kind: 'noise', mask, params: { height: 40, featureSize: 120, smallestFeature: 4 } }];
    const small = { size: [512, 512], focus: { ...focus, width: 100, length: 100 }, resolution: 65 };
    const { plain, ground } = await refined(engine, worldOf(layers, small));
    const truth = (
      await refined(engine, worldOf(layers, { ...small, focus: { width: 9, length: 9 }, resolution: 513 }))
    ).plain;
    const errorOf = (of: typeof plain) =>
      Math.max(...along(55, 145).map((x) => Math.abs(groundAt(of, x, -43) - groundAt(truth, x, -43))));
    expect(errorOf(plain)).toBeGreaterThan(1);
    expect(errorOf(ground)).toBeLessThan(0.001);
  });

  it('level the weathering under a pad, even one whose stroke starts outside the window', async () => {
    const pad = stroke('flatten', 70, [-300, -50], [180, -50]);
    const { plain, ground } = await refined(engine, worldOf([hills, erosion, sculpt(pad, pad)], setting));
    for (const x of along(40, 160)) expect(groundAt(ground, x, -50)).toBeCloseTo(groundAt(plain, x, -50), 1);
  });

  it('raise no spires where a mask’s rule reads the weathered ground', async () => {
    const mask = { base: 1, sources: [{ type: 'slope', from: 25, to: 90, softness: 20 }] };
    const lift = { ...sculpt(stroke('raise', 900, [100, -50])), mask };
    const [without, masked] = await Promise.all(
      [[], [lift]].map((more) => refined(engine, worldOf([hills, erosion, ...more], setting))),
    );
    const jaggedness = ({ view: { maps } }: typeof masked) =>
      rms(minus(maps.height, blur(maps.grid, maps.height, 1)));
    expect(rms(minus(masked.plain.height, without.plain.height))).toBeGreaterThan(5);
    expect(jaggedness(masked)).toBeLessThan(2 * jaggedness(without));
  });
});

describe('weathered ground', () => {
  it('gains forms of its own, yet averages down to the rung', async () => {
    const { view, ground, plain } = await refined(engine, mountains);
    const smooth = await refined(engine, { ...mountains, focus: { ...mountains.focus!, detail: 0 } });
    const roughness = (of: typeof ground) =>
      rms(Float32Array.from(along(20, 180), (x) => bend((east) => groundAt(of, east, -57), x)));
    expect(roughness(ground)).toBeGreaterThan(4 * roughness(smooth.ground));

    const { grid, height } = view.maps;
    const change = minus(height, smooth.view.maps.height);
    const averaged = blur(grid, change, plain.grid.cell);
    expect(rms(averaged)).toBeLessThan(0.02 * plain.grid.cell);
    expect(Math.abs(change.reduce((sum, metres) => sum + metres) / change.length)).toBeLessThan(0.15);
  });

  it('has the rung’s own heights and colours all along its border', async () => {
    const { view, plain } = await refined(engine, mountains);
    const { grid, height, colour } = view.maps;
    const split = 2 ** view.window.halvings;
    for (let i = 0; i < height.length; i++) {
      const [column, row] = [i % grid.columns, Math.floor(i / grid.columns)];
      if (column % (grid.columns - 1) > 0 && row % (grid.rows - 1) > 0) continue;
      expect(height[i]).toBe(Math.fround(groundAt(plain, xOf(grid, column), yOf(grid, row))));
      if (column % split > 0 || row % split > 0) continue;
      const under = 4 * ((row / split) * view.below.grid.columns + column / split);
      expect(colour.slice(4 * i, 4 * i + 4)).toEqual(view.below.colour.slice(under, under + 4));
    }
  });

  it('stays smooth where a mask kept erosion away', async () => {
    const mask = { base: 1, strokes: [stroke('erase', 600, [100, -50])] };
    const { ground } = await refined(engine, worldOf([hills, { ...erosion, mask }], setting));
    const { ground: bare } = await refined(engine, worldOf([hills], setting));
    for (const x of along(20, 180)) expect(groundAt(ground, x, -57)).toBeCloseTo(groundAt(bare, x, -57), 1);
  });

  const grid = gridCovering([128, 128], 16);
  const siteOf = (slope: number, drainageArea = (_x: number, _y: number) => 0) => {
    const [nothing, half] = [0, 0.5].map((value) => fieldOf(grid, () => value));
    const rest = { deposit: nothing, scree: nothing, hardness: half, vigour: fieldOf(grid, () => 1) };
    return { ...rest, height: fieldOf(grid, (_, y) => slope * y), drainageArea: fieldOf(grid, drainageArea) };
  };
  const fine = gridCovering([128, 128], 2);

  it('is rougher the steeper it is', () => {
    const [gentle, steep, cliff] = [0.05, 0.5, 1.4].map((slope) => {
      const { height } = weather(grid, siteOf(slope), 3, 1);
      return rms(
        slopesOf(
          fine,
          minus(
            height,
            fieldOf(fine, (_, y) => slope * y),
          ),
        ),
      );
    });
    expect(steep).toBeGreaterThan(2 * gentle);
    expect(cliff).toBeGreaterThan(1.3 * steep);
  });

  it('is cut where a stream enters from the rung below', () => {
    const [dry, fed] = [0, 1e6].map((area) => {
      const site = siteOf(0.5, (x, y) => (x === 0 && y === 64 ? area : 0));
      return { grid: fine, height: weather(grid, site, 3, 1).height };
    });
    const lowering = along(-10, 10).map((x) => groundAt(dry, x, 50) - groundAt(fed, x, 50));
    expect(Math.max(...lowering)).toBeGreaterThan(1);
  });

  it('sheds all its water over the edge of a tilted plane', () => {
    const plane = fieldOf(fine, (x, y) => 0.3 * x + 0.5 * y);
    const water = new Runoff(fine).accumulate(
      plane,
      plane.map(() => 1),
    );
    const isEdge = (i: number) => (i % fine.columns) % 64 === 0 || Math.floor(i / fine.columns) % 64 === 0;
    expect(water.reduce((sum, amount, i) => sum + (isEdge(i) ? amount : 0), 0) / plane.length).toBeCloseTo(
      1,
      5,
    );
    // Far from the sides, each row has passed on all that fell above it.
    expect(water[20 * fine.columns + 10]).toBeCloseTo(20, 3);
  });
});

describe('water and roads', () => {
  const valley = sculpt(stroke('lower', 150, [-900, -50], [900, -50]), stroke('lower', 150, [150, -50]));
  const rolling = { kind: 'noise', params: { height: 150, featureSize: 900, smallestFeature: 200 } };

  it('leave no river buried, and no lake’s edge in the air', async () => {
    const water = { kind: 'water', params: { smallestRiver: 0.0003, smallestLake: 0.05, shallowestLake: 1 } };
    const wide = { ...setting, focus: { ...focus, width: 600, length: 600, cell: 2 } };
    const { view, parts, plain, ground } = await refined(
      engine,
      worldOf([rolling, erosion, valley, water], wide),
    );
    const { rivers, level } = parts.waters!;
    const isInside = (x: number, y: number) => distanceTo(boundsOfGrid(view.maps.grid), x, y) === 0;
    let [riverPoints, rimPoints] = [0, 0];
    for (const { points } of rivers) {
      for (let p = 0; p < points.length; p += RIVER_STRIDE) {
        if (!isInside(points[p], points[p + 1]) || points[p + RIVER_POINT.depth] === 0) continue;
        riverPoints++;
        expect(groundAt(ground, points[p], points[p + 1])).toBeLessThan(
          points[p + RIVER_POINT.surface] + 0.02,
        );
      }
    }
    const { columns } = plain.grid;
    for (let i = columns; i < level.length - columns; i++) {
      const surface = Math.max(level[i + columns], level[i - columns]);
      const [x, y] = [xOf(plain.grid, i % columns), yOf(plain.grid, Math.floor(i / columns))];
      if (level[i] > DRY || surface === DRY || !isInside(x, y) || plain.height[i] < surface + 1) continue;
      rimPoints++;
      expect(groundAt(ground, x, y)).toBeGreaterThan(surface);
    }
    expect(Math.min(riverPoints, rimPoints)).toBeGreaterThan(10);
  });

  it('seat a road on a bench of its own width', async () => {
    const points = [-100, 100, 300].map((x) => ({ x, y: -50 + x / 10 }));
    const path = { kind: 'path', params: { curves: [{ kind: 'road', points, gradeLimit: 0.3 }] } };
    const { parts, plain, ground } = await refined(engine, worldOf([hills, erosion, path], setting));
    const stations = parts
      .roads!.flatMap(stationsOf)
      .filter(({ x, support }) => Math.abs(x - 100) < 90 && support === 0);
    expect(stations.length).toBeGreaterThan(20);
    for (const station of stations) {
      for (const left of [-2.5, 0, 2.5]) {
        const gap = station.z - groundAt(ground, ...leftOf(station, left));
        expect(gap).toBeGreaterThan(0);
        expect(gap).toBeLessThan(0.5);
      }
    }
    const bankOf = (of: typeof plain) =>
      rms(Float32Array.from(stations, (station) => station.z - groundAt(of, ...leftOf(station, 9))));
    expect(bankOf(ground)).toBeGreaterThan(3 * bankOf(plain));
  });
});

describe('the work', () => {
  it('is cached by recipe, so a stroke on top does not weather the ground again', async () => {
    const ran: string[] = [];
    const watched = new Engine({ run: (name, ...rest) => (ran.push(name), inlineRunner.run(name, ...rest)) });
    await refined(watched, mountains);
    ran.length = 0;
    await refined(watched, mountains);
    expect(ran).toEqual([]);
    const retouched = worldOf(
      [hills, erosion, sculpt(stroke('raise', 9, [90, -40])), { kind: 'surface' }],
      setting,
    );
    const warm = await refined(watched, retouched);
    expect(ran).toContain('refineDrawn');
    expect(ran).not.toContain('refineWeathered');
    expectSameBits(warm.view, (await refined(inlineEngine(), retouched)).view);
  });

  it('can be cancelled', () =>
    expect(refined(engine, mountains, AbortSignal.abort())).rejects.toThrow(Cancelled));

  it('gives the same bits on worker threads', async () => {
    const pool = new Pool(resolve('out/node/worker.mjs'), 3);
    try {
      const [threaded, inline] = await Promise.all(
        [new Engine(pool), engine].map((on) => refined(on, mountains)),
      );
      for (const map of ['height', 'colour', 'cover'] as const)
        expectSameBits(threaded.view.maps[map].slice(), inline.view.maps[map].slice());
    } finally {
      await pool.close();
    }
  });
});
