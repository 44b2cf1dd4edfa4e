import { Box3, Frustum, Group, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { ecosystem } from '../../main/layers/ecosystem';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { plantsOn } from '../../main/session/plantTiles';
import { lendCards } from '../../renderer/scene/plants/drawnTile';
import { layOutAtlas, VIEWS } from '../../renderer/scene/plants/atlasLayout';
import { cardsFor } from '../../renderer/scene/plants/cards';
import { bulkOf, recast } from '../../renderer/scene/plants/cast';
import { MODEL_COLUMN, REACH_COLUMN } from '../../renderer/scene/plants/instances';
import { NearPlants } from '../../renderer/scene/plants/nearPlants';
import { PLANT_QUALITIES } from '../../renderer/scene/plants/plantQuality';
import { idOf, TileChoice, type TileView } from '../../renderer/scene/plants/tileChoice';
import { MESH_STATURES, TilePlants } from '../../renderer/scene/plants/tilePlants';
import { TileStream } from '../../renderer/scene/plants/tileStream';
import { PLANT_STRIDE, plantTileBounds, type PlantTile } from '../../shared/landscape/forest';
import { SHAPES_PER_SPECIES } from '../../shared/landscape/plantModel';
import { gridCovering, sampleCount, type Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { speciesIn } from '../../shared/landscape/planting';
import { leastReachAt, plantReach, shareReaching } from '../../shared/landscape/plantReach';
import { clamp } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';
import type { Species } from '../../shared/species/species';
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
const species = speciesIn(landscape);
const MODELS = species.length * SHAPES_PER_SPECIES;

const rowsOf = (rows: Float32Array, count = rows.length / PLANT_STRIDE) =>
  Array.from({ length: count }, (_, i) => rows.subarray(i * PLANT_STRIDE, (i + 1) * PLANT_STRIDE));
const namesOf = (rows: Float32Array[]) => rows.map((row) => row.join()).toSorted();
const quartersOf = ({ level, x, y }: PlantTile) =>
  [0, 1, 2, 3].map((i) => ({ level: level - 1, x: 2 * x + (i & 1), y: 2 * y + (i >> 1) }));

async function tileAt(tile: PlantTile) {
  const [rows] = await plantsOn(inlineRunner, landscape, [tile]);
  return new TilePlants(plantTileBounds(tile), rows, species, species);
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

  test('no herb reaches a tile above the finest', () => {
    const reaches = Array.from({ length: 40_000 }, (_, i) => plantReach(4 * (i % 200), i / 50, 1.5));
    expect(Math.max(...reaches)).toBeLessThan(leastReachAt(1));
    expect(shareReaching(leastReachAt(1), 1.5)).toBe(0);
    expect(reaches.filter((reach) => reach >= 600).length / reaches.length).toBeCloseTo(
      shareReaching(600, 1.5),
      1,
    );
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
    expect(most.tiles + cascades * most.tilesPerCascade).toBeLessThan(most.calls);
    expect(most.calls).toBeLessThanOrEqual(200);
  });

  test('cards thin evenly to fit, and are cut off if that is not enough', async () => {
    const plants = await tileAt({ level: 0, x: 0, y: 0 });
    const all = plants.countReaching(0);
    const tiles = [0, 300, 500].map((range) => {
      return { plants, cards: cardsFor(plants.rows, undefined), box: new Box3(), range };
    });
    const counts = () => tiles.map(({ cards }) => cards.geometry.instanceCount);
    expect(lendCards(new Group(), tiles, 1, 3 * all)).toBe(1);
    expect(counts()).toEqual([all, plants.countReaching(300), plants.countReaching(500)]);

    const spare = plants.countReaching(500);
    const detail = lendCards(new Group(), tiles, 1, all + spare);
    const sum = counts().reduce((a, b) => a + b);
    expect(counts()).toEqual(tiles.map(({ range }) => plants.countReaching(range / detail)));
    expect(sum).toBeLessThanOrEqual(all + spare);
    expect(sum).toBeGreaterThan(all + 0.9 * spare);

    lendCards(new Group(), tiles, 1, 100);
    expect(counts()).toEqual([100, 0, 0]);
  });

  test.each([
    [2e7, 0, 1000, false],
    [3e5, 0, 1000, true],
    [2e7, 2e7 - 3e5, 1000, true],
    [2e7, 0, 12, true],
  ])(
    'with %d triangles less %d, and %d calls, meshes are every plant in view within the range given',
    async (most, spent, calls, shrinks) => {
      const plants = await tileAt({ level: 0, x: 0, y: 0 });
      const view = viewFrom([20, 128, 2], [200, 128, 10]);
      const near = new NearPlants(125, most);
      const triangles = [3000, 2000, 500];
      for (let model = 0; model < MODELS; model++) near.admit(model, { triangles, radius: 0.3 });
      const { range, batches } = near.pick(view, [plants], { mostCalls: calls, trianglesSpent: spent });
      const middleOf = ([x, y, height]: Float32Array) => new Vector3(x, y, height / 2);
      const rangeOf = (row: Float32Array) => {
        const bulk = bulkOf(species[Math.floor(row[MODEL_COLUMN] / SHAPES_PER_SPECIES)]);
        return (
          (middleOf(row).distanceTo(new Vector3(...view.eye)) * MESH_STATURES[1]) /
          clamp(bulk * row[2], ...MESH_STATURES)
        );
      };
      const pickedIn = (detail: number) =>
        batches.filter((batch) => batch.detail === detail).flatMap(({ rows, count }) => rowsOf(rows, count));
      const picked = [0, 1, 2].flatMap(pickedIn);
      const due = rowsOf(plants.rows).filter(
        (row) => view.frustum.containsPoint(middleOf(row)) && rangeOf(row) < range,
      );
      expect(range < 125).toBe(shrinks);
      expect(due.length).toBeGreaterThan(calls < 100 ? 0 : 15);
      expect(namesOf(picked)).toEqual(expect.arrayContaining(namesOf(due)));
      expect(Math.max(...picked.map(rangeOf))).toBeLessThan(range + 1e-3);
      expect(batches.length).toBeLessThanOrEqual(calls);
      expect(
        batches.reduce((sum, { detail, count }) => sum + count * triangles[detail], 0),
      ).toBeLessThanOrEqual(most - spent);
      for (const detail of [0, 1])
        expect(Math.max(...pickedIn(detail).map(rangeOf))).toBeLessThan(
          Math.min(...pickedIn(detail + 1).map(rangeOf)),
        );
    },
  );
});

describe('species', () => {
  const named = (id: string, height = 20): Species => ({
    ...species[0],
    id,
    traits: { ...species[0].traits, height },
  });
  const idsOf = (cast: readonly (Species | null)[]) => cast.map((one) => one?.id ?? null);

  test('keep their slots, and one that is left stays empty while old tiles may point at it', () => {
    const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => named(id));
    const second = recast(recast([], [a, b]), [c, b]);
    expect(idsOf(second)).toEqual([null, 'b', 'c']);
    expect(idsOf(recast(second, [b, c, d, a]))).toEqual(['d', 'b', 'c', 'a']);
  });

  test.each([
    [6, 11, 192],
    [70, 20, 96],
  ])('%d trees and %d herbs share the atlas without overlapping', (trees, herbs, cell) => {
    const cast = [
      null,
      ...Array.from({ length: trees + herbs }, (_, i) => named(`s${i}`, i < herbs ? 0.5 : 20)),
    ];
    const { width, height, blocks } = layOutAtlas(cast, 192, 8192);
    const boxes = blocks
      .filter((block) => block !== null)
      .map(({ x, y, cell: side }) => ({ x, y, right: x + SHAPES_PER_SPECIES * side, top: y + VIEWS * side }));
    expect(blocks.at(-1)!.cell).toBe(cell);
    expect(Math.max(width, height)).toBeLessThanOrEqual(8192);
    expect(boxes.filter(({ right, top }) => right <= width && top <= height)).toHaveLength(trees + herbs);
    for (const a of boxes)
      expect(boxes.filter((b) => a.x < b.right && b.x < a.right && a.y < b.top && b.y < a.top)).toEqual([a]);
  });
});

describe('tiles', () => {
  const fetched = () => new Promise((resolve) => setTimeout(resolve));

  test('after a stroke, only the tiles under it are fetched again', async () => {
    const fetch = vi.fn<(key: string, tiles: PlantTile[]) => Promise<object[]>>(async (_, tiles) => tiles);
    const stream = new TileStream<object>({ fetch, discard() {}, arrived() {} });
    const tiles = quartersOf({ level: 1, x: 0, y: 0 });
    stream.update(tiles, 'before');
    await fetched();
    const outside = [{ west: 300, east: 400, south: 20, north: 90 }];
    stream.carryOver({ key: 'unrelated', sameAs: { key: 'another', outside } });
    stream.carryOver({ key: 'after', sameAs: { key: 'before', outside } });
    stream.update(tiles, 'after');
    expect(fetch).toHaveBeenLastCalledWith('after', [{ level: 0, x: 1, y: 0 }]);
  });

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

  test('a tile stays until its quarters come, and all that was shown is discarded', async () => {
    const held = new Set<object>();
    const arrived = vi.fn<() => void>();
    const stream = new TileStream<object>({
      fetch: async (_, tiles) => tiles.map(() => ({})),
      discard: (content) => void held.delete(content),
      arrived,
    });
    const shown = (tiles: PlantTile[], key: string) =>
      stream.update(tiles, key).map(({ tile, content }) => (held.add(content), idOf(tile)));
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
    shown(quarters, 'last');
    expect(held.size).toBe(5);
    stream.clear();
    await fetched();
    expect(held.size).toBe(0);
  });
});
