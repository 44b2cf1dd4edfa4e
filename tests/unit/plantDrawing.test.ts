import { Box3, Frustum, Group, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { ecosystem } from '../../main/layers/ecosystem';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { plantsOn } from '../../main/session/plantTiles';
import { lendCards } from '../../renderer/scene/plants/drawnTile';
import { cardsFor } from '../../renderer/scene/plants/impostors';
import { REACH_COLUMN } from '../../renderer/scene/plants/instances';
import { MESH_STATURES, NearPlants } from '../../renderer/scene/plants/nearPlants';
import { PLANT_QUALITIES } from '../../renderer/scene/plants/plantQuality';
import { idOf, TileChoice, type TileView } from '../../renderer/scene/plants/tileChoice';
import { TilePlants } from '../../renderer/scene/plants/tilePlants';
import { TileStream } from '../../renderer/scene/plants/tileStream';
import { PLANT_STRIDE, plantTileBounds, type PlantTile } from '../../shared/landscape/forest';
import { SHAPES_PER_SPECIES } from '../../shared/landscape/plantModel';
import { gridCovering, sampleCount, type Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { leastReachAt, plantReach, shareReaching } from '../../shared/landscape/plantReach';
import { clamp } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';
import type { LayerOf } from '../../shared/world/layer';
import { inlineEngine, inlineRunner, worldOf } from '../support/engine';

const size: Size = [16_000, 16_000];
const grid = gridCovering(size, 250);
const below = { height: new Float32Array(sampleCount(grid)) };
const { layers, weather } = worldOf([
  { kind: 'ecosystem', params: { wild: 1, willow: false, juniper: false } },
]);
const layer = layers[0] as LayerOf<'ecosystem'>;
const prepared = await ecosystem.prepare!(layer, inlineEngine(), builtInSpecies());
const rung = { grid, size, level: 0, coarser: undefined, earlier: undefined };
const { parts } = ecosystem.evaluate({
  ...rung,
  layer,
  key: 3,
  weather,
  below,
  prepared,
  weight: () => null,
});
const landscape: Landscape = { grid, size, parts: { ...below, ...parts } };
const MODELS = 5 * SHAPES_PER_SPECIES;

const rowsOf = (rows: Float32Array, count = rows.length / PLANT_STRIDE) =>
  Array.from({ length: count }, (_, i) => rows.subarray(i * PLANT_STRIDE, (i + 1) * PLANT_STRIDE));
const namesOf = (rows: Float32Array[]) => rows.map((row) => row.join()).toSorted();
const quartersOf = ({ level, x, y }: PlantTile) =>
  [0, 1, 2, 3].map((i) => ({ level: level - 1, x: 2 * x + (i & 1), y: 2 * y + (i >> 1) }));

async function tileAt(tile: PlantTile) {
  const [rows] = await plantsOn(inlineRunner, landscape, [tile]);
  return new TilePlants(plantTileBounds(tile), rows);
}

function viewFrom(eye: Vec3, target: Vec3): TileView {
  const camera = new PerspectiveCamera(60, 16 / 9, 0.2, 1e5);
  camera.up.set(0, 0, 1);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const shown = { grid, size, ...below } as TileView['shown'];
  return { eye, shown, frustum: new Frustum().setFromProjectionMatrix(matrix) };
}

describe('thinning', () => {
  test('a tile holds the very plants of its quarters that reach as far as it is seen from', async () => {
    const tile = { level: 1, x: -1, y: 0 };
    const [whole, ...quarters] = await plantsOn(inlineRunner, landscape, [tile, ...quartersOf(tile)]);
    const all = quarters.flatMap((rows) => rowsOf(rows));
    const reaching = all.filter(([x, y, height]) => plantReach(x, y, height) >= leastReachAt(1));
    expect(reaching.length).toBeGreaterThan(1000);
    expect(reaching.length).toBeLessThan(0.9 * all.length);
    expect(namesOf(rowsOf(whole))).toEqual(namesOf(reaching));
  });

  test('the share of tall trees that is left falls as distance squared', () => {
    const reaches = Array.from({ length: 40_000 }, (_, i) => plantReach(4 * (i % 200), i / 50, 30));
    for (const distance of [1000, 1500, 3000]) {
      const share = reaches.filter((reach) => reach >= distance).length / reaches.length;
      expect(share / shareReaching(distance)).toBeCloseTo(1, 1);
    }
  });

  test('the first rows of a tile are all that reach a distance, and few more', async () => {
    const plants = await tileAt({ level: 0, x: 0, y: 0 });
    for (const distance of [0, 700, 1300, 4000]) {
      const reaching = (rows: Float32Array[]) => rows.filter((row) => row[REACH_COLUMN] >= distance).length;
      const count = plants.countReaching(distance);
      expect(reaching(rowsOf(plants.rows, count))).toBe(reaching(rowsOf(plants.rows)));
      expect(count).toBeLessThan(1.15 * reaching(rowsOf(plants.rows)));
    }
  });
});

describe('the budget', () => {
  test('medium quality allows 1.9 million triangles and 200 draw calls, shadows included', () => {
    const { most, cascades } = PLANT_QUALITIES.medium;
    expect(most.meshTriangles + 2 * (most.cards + cascades * most.cardsPerCascade)).toBeLessThanOrEqual(
      1.9e6,
    );
    expect(MODELS + most.tiles + cascades * most.tilesPerCascade).toBeLessThanOrEqual(200);
  });

  test('cards thin evenly to fit, and are cut off if that is not enough', async () => {
    const plants = await tileAt({ level: 0, x: 0, y: 0 });
    const all = plants.countReaching(0);
    const tiles = [0, 300, 500].map((range) => {
      return { plants, cards: cardsFor(plants.rows, undefined), box: new Box3(), range };
    });
    const counts = () => tiles.map(({ cards }) => cards.geometry.instanceCount);
    expect(lendCards(new Group(), tiles, 1, 3 * all)).toBe(1);
    expect(counts()).toEqual([all, all, all]);

    const detail = lendCards(new Group(), tiles, 1, 2 * all);
    const sum = counts().reduce((a, b) => a + b);
    expect(counts()).toEqual(tiles.map(({ range }) => plants.countReaching(range / detail)));
    expect(sum).toBeLessThanOrEqual(2 * all);
    expect(sum).toBeGreaterThan(1.9 * all);

    lendCards(new Group(), tiles, 1, 100);
    expect(counts()).toEqual([100, 0, 0]);
  });

  test.each([
    [5e6, false],
    [3e5, true],
  ])('with %d triangles, meshes are every plant in view within the range given', async (most, shrinks) => {
    const plants = await tileAt({ level: 0, x: 0, y: 0 });
    const view = viewFrom([20, 128, 2], [200, 128, 10]);
    const near = new NearPlants(
      Array.from({ length: MODELS }, () => ({ triangles: 2000, radius: 0.3 })),
      125,
      most,
    );
    const range = near.pick(view, [plants]);
    const picked = near.batches.flatMap(({ rows, count }) => rowsOf(rows, count));
    const due = rowsOf(plants.rows).filter(([x, y, height]) => {
      const middle = new Vector3(x, y, height / 2);
      const own = (range * clamp(height, ...MESH_STATURES)) / MESH_STATURES[1];
      return view.frustum.containsPoint(middle) && middle.distanceTo(new Vector3(...view.eye)) < own;
    });
    expect(range < 125).toBe(shrinks);
    expect(due.length).toBeGreaterThan(15);
    expect(namesOf(picked)).toEqual(expect.arrayContaining(namesOf(due)));
    expect(picked.length).toBeLessThanOrEqual(Math.min(most / 2000, 2.5 * due.length));
  });
});

describe('tiles', () => {
  test.each(Object.entries(PLANT_QUALITIES))(
    'at %s quality, one tile covers each place in view',
    (_, quality) => {
      const view = viewFrom([130, -70, 150], [900, 500, 0]);
      const tiles = new TileChoice().tilesFor(view, quality);
      const tilesAt = (x: number, y: number) =>
        tiles.filter((tile) => {
          const { west, east, south, north } = plantTileBounds(tile);
          return x >= west && x < east && y >= south && y < north;
        });
      expect(tilesAt(-1500, -1200)).toEqual([]);
      for (let along = 200; along < 0.9 * quality.plantRange; along += 97) {
        const found = tilesAt(130 + 0.6 * along, -70 + 0.8 * along);
        expect(found).toHaveLength(1);
        expect(quality.detail * leastReachAt(found[0].level)).toBeLessThanOrEqual(Math.hypot(along, 150));
      }
    },
  );

  test('a tile stays until its quarters come, and all that was built is discarded', async () => {
    const held = new Set<object>();
    const arrived = vi.fn<() => void>();
    const stream = new TileStream<object>({
      fetch: async (_, tiles) => tiles.map(() => new Float32Array()),
      build: () => [...held.add({})].at(-1)!,
      discard: (content) => void held.delete(content),
      arrived,
    });
    const shown = (tiles: PlantTile[], key: string) =>
      stream.update(tiles, key).map(({ tile }) => idOf(tile));
    const fetched = () => new Promise((resolve) => setTimeout(resolve));
    const parent = { level: 1, x: -1, y: 2 };
    const quarters = quartersOf(parent);
    expect(shown([quarters[0]], 'first')).toEqual([]);
    await fetched();
    shown([parent], 'first');
    await fetched();
    expect(shown([parent], 'first')).toEqual([idOf(parent)]);
    expect(shown(quarters, 'first')).toEqual([idOf(parent)]);
    await fetched();
    expect(shown(quarters, 'first')).toEqual(quarters.map(idOf));
    expect(arrived).toHaveBeenCalled();

    for (let edit = 0; edit < 20; edit++) {
      expect(shown(quarters, `edit ${edit}`)).toHaveLength(4);
      await fetched();
    }
    expect(held.size).toBe(5);
    shown(quarters, 'last');
    stream.clear();
    await fetched();
    expect(held.size).toBe(0);
  });
});
