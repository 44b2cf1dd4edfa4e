import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { treesWithin } from '../../main/motion/surroundings';
import { overlapping } from '../../main/solvers/settlement/lots';
import { deleting, locking, rerolling } from '../../shared/buildings/lotEdits';
import { PIECE, PIECE_STRIDE } from '../../shared/buildings/pieces';
import { seatOf } from '../../shared/buildings/seating';
import { fromPlot, gapToPlot, onLot, placesOver } from '../../shared/buildings/settlement';
import { boundsAround } from '../../shared/landscape/grid';
import { stationsOf } from '../../shared/landscape/roads';
import { groundAt, slopeAt, valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import type { LayerOf } from '../../shared/world/layer';
import { PAPER_RULES, WINDOW_OBJ } from '../support/buildings';
import { inlineEngine } from '../support/engine';
import { CONE } from '../support/moving';
import { around, smallWorld, streetOf } from '../support/swarms';

const engine = inlineEngine();
const HILLS = { kind: 'noise', params: { height: 22, featureSize: 300, roughness: 0.3 } };
const LANE = { curves: [streetOf([-120, -20], [0, 10], [120, -10])], density: 1 };

async function settle(
  params: object,
  below: Record<string, unknown>[] = [HILLS],
  above: Record<string, unknown>[] = [],
  rest = {},
  layer = {},
) {
  const world = smallWorld(
    [...below, { kind: 'settlement', params: { ...LANE, ...params }, ...layer }, ...above],
    rest,
  );
  const { landscape, outcomes } = await evaluateWorld(engine, world);
  const [town] = landscape.parts.settlements!;
  const houses = town.buildings.map(({ first, end }) =>
    town.pieces.subarray(first * PIECE_STRIDE, end * PIECE_STRIDE).join(),
  );
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const { params: own } = world.layers[below.length] as LayerOf<'settlement'>;
  return { ...town, houses, landscape, ground, outcomes, params: own, outcome: outcomes[below.length] };
}

describe('a street', () => {
  it('has lots on both sides that do not overlap, with doors that face it', async () => {
    const { buildings, landscape } = await settle({});
    const stations = landscape.parts.roads!.flatMap(stationsOf);
    const gapAt = (x: number, y: number) =>
      Math.min(...stations.map((station) => Math.hypot(station.x - x, station.y - y)));
    expect(buildings.length).toBeGreaterThan(20);
    for (const { lot, doors } of buildings) {
      expect(buildings.filter((other) => overlapping(lot, other.lot))).toHaveLength(1);
      const door = onLot(lot, doors[0]);
      expect(gapAt(door.x, door.y) - gapAt(...fromPlot(door, 0, -2))).toBeGreaterThan(1.8);
    }
  });

  it('foundations go from under the lowest ground to a floor above the highest, and steps come down to it', async () => {
    const { buildings, ground } = await settle({});
    const land = (x: number, y: number) => groundAt(ground, x, y);
    for (const building of buildings) {
      const { floor, pieces } = seatOf(building, land);
      const under = building.masses
        .filter(({ bottom }) => bottom === 0)
        .flatMap((mass) => placesOver(onLot(building.lot, mass), 0.5));
      const [low, high] = rangeOf(under.map((place) => land(...place)));
      expect(floor - high).toBeGreaterThan(0);
      expect(floor - high).toBeLessThan(0.3);
      expect(floor + rangeOf(pieces.filter((_, i) => i % PIECE_STRIDE === PIECE.origin + 2))[0]).toBeLessThan(
        low,
      );
    }
  });

  it('keeps its houses when the ground changes, and they follow it', async () => {
    const [before, after] = [
      await settle({}),
      await settle({}, [{ ...HILLS, params: { ...HILLS.params, height: 12, base: 50 } }]),
    ];
    expect(after.houses).toEqual(before.houses);
    expect(seatOf(after.buildings[0], (x, y) => groundAt(after.ground, x, y)).floor).toBeGreaterThan(45);
  });

  it('clears trees and long grass from its lots', async () => {
    const { buildings, landscape } = await settle(
      {},
      [HILLS],
      [{ kind: 'ecosystem', params: { wild: 1 } }, { kind: 'grass' }],
    );
    const { trees } = treesWithin(landscape, boundsAround(0, 0, 60));
    expect(trees.length).toBeGreaterThan(50);
    expect(trees.filter(({ x, y }) => buildings.some(({ lot }) => gapToPlot(lot, x, y) === 0))).toEqual([]);
    const { grid, texels } = landscape.parts.sward!;
    const density = new Float32Array(grid.columns * grid.rows).map((_, i) => texels[4 * i + 3]);
    expect(buildings.map(({ lot }) => valueAt(grid, density, lot.x, lot.y))).toEqual(buildings.map(() => 0));
  });

  it('strength and mask take houses away, and leave the rest', async () => {
    const { houses } = await settle({});
    const half = await settle({}, [HILLS], [], {}, { strength: 0.5 });
    expect(half.houses.length / houses.length).toBeCloseTo(0.5, 0.5);
    expect(houses).toEqual(expect.arrayContaining(half.houses));
    const mask = { base: 0, strokes: [{ brush: 'paint', radius: 120, strength: 1, points: [[120, 0, 1]] }] };
    expect(
      Math.min(...(await settle({}, [HILLS], [], {}, { mask })).buildings.map(({ lot }) => lot.x)),
    ).toBeGreaterThan(0);
  });
});

it('a village on an island has lanes that follow the contours, and no house in the sea or on a cliff', async () => {
  const params = { curves: [around('village', 200, 0, 220)], style: 'mediterranean', steepestSlopeDeg: 22 };
  const { buildings, landscape } = await settle(params, CONE, [], { size: [1000, 1000] });
  const bare = (await evaluateWorld(engine, smallWorld(CONE, { size: [1000, 1000] }))).landscape;
  const ground = { grid: bare.grid, height: bare.parts.height };
  expect(buildings.length).toBeGreaterThan(60);
  for (const { lot } of buildings) {
    expect(Math.min(...placesOver(lot, 1).map((place) => groundAt(ground, ...place)))).toBeGreaterThan(0);
    expect(slopeAt(ground, lot.x, lot.y)).toBeLessThan(0.46);
  }
  const stations = landscape.parts.roads!.flatMap(stationsOf);
  const level = stations.filter(
    ({ x, y, east, north }) => Math.abs(x * east + y * north) < 0.35 * Math.hypot(x, y),
  );
  expect(level.length / stations.length).toBeGreaterThan(0.55);
});

describe('one building', () => {
  it('is rerolled, or deleted and restored, alone, and nothing above is computed again', async () => {
    const above = [{ kind: 'surface' }];
    const { houses, buildings, params } = await settle({}, [HILLS], above);
    const { lot } = buildings[3];
    const rerolled = await settle(rerolling(params, lot), [HILLS], above);
    expect(rerolled.houses.flatMap((house, i) => (house === houses[i] ? [] : [i]))).toEqual([3]);
    expect(rerolled.outcomes.map(({ fresh }) => fresh)).toEqual([false, true, false]);
    const deleted = await settle(deleting(params, lot));
    expect(deleted.houses).toEqual(houses.toSpliced(3, 1));
    expect((await settle(deleting(deleted.params, lot))).houses).toEqual(houses);
  });

  it('keeps its reroll if it is locked before that has been built', async () => {
    const { buildings, params } = await settle({});
    const reroll = rerolling(params, buildings[3].lot);
    const locked = await settle({ ...reroll, ...locking({ ...params, ...reroll }, buildings[3].lot) });
    expect(locked.houses.toSorted()).toEqual((await settle(reroll)).houses.toSorted());
  });

  it('is locked against another style, another seed and the loss of its street', async () => {
    const { houses, buildings, params } = await settle({});
    const lock = locking(params, buildings[3].lot);
    const locked = await settle(lock);
    expect(locked.houses.toSorted()).toEqual(houses.toSorted());
    expect(() => rerolling(locked.params, buildings[3].lot)).toThrow('locked');
    const changed = await settle({ ...lock, style: 'town' }, [HILLS], [], { seed: 9 });
    expect(changed.houses.filter((house) => houses.includes(house))).toEqual([houses[3]]);
    expect((await settle({ ...lock, curves: [] })).houses).toEqual([houses[3]]);
  });
});

describe('its rules', () => {
  const parts = [{ asset: engine.addAsset(Buffer.from(WINDOW_OBJ)), fileName: 'window.obj' }];

  it('insert an imported mesh', async () => {
    const square = { lotWidth: 10, lotDepth: 10, unevenness: 0, curves: [streetOf([0, 0], [11, 0])] };
    const { pieces, buildings } = await settle({ ...square, rules: PAPER_RULES, parts }, []);
    expect(pieces.filter((part, i) => i % PIECE_STRIDE === PIECE.part && part >= 0)).toHaveLength(
      280 * buildings.length,
    );
    expect(buildings).toHaveLength(2);
  });

  it('name the line of an error, and the last good ones stand', async () => {
    const good = await settle({ rules: 'Lot -> extrude(5)' });
    const bad = await settle({ rules: 'Lot -> A\nA -> A', lastGoodRules: 'Lot -> extrude(5)' });
    expect(bad.outcome.error).toMatch(/^Line 2 of the rules: "A" never ends/);
    expect(bad.houses).toEqual(good.houses);
  });
});
