// Forests on ground that a test makes, and their plants.
import { ecosystem } from '../../main/layers/ecosystem';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { fillPlants } from '../../main/plants/fillPlants';
import { PLANT, PLANT_STRIDE, type PlantTile } from '../../shared/landscape/forest';
import { gridCovering, sampleCount, xOf, yOf, type Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import type { LayerOf } from '../../shared/world/layer';
import { inlineEngine, worldOf } from './engine';

export const SIZE: Size = [1000, 1000];
export const HECTARES = 100;
export const GRID = gridCovering(SIZE, 10);
export const engine = inlineEngine();

const layerOf = (params: object, rest: object = {}) =>
  worldOf([{ kind: 'ecosystem', params, ...rest }]).layers[0] as LayerOf<'ecosystem'>;

export const fieldOf = (valueOf: (x: number, y: number) => number) =>
  Float32Array.from({ length: sampleCount(GRID) }, (_, i) =>
    valueOf(xOf(GRID, i % GRID.columns), yOf(GRID, Math.floor(i / GRID.columns))),
  );

/** The layer over ground that the test makes, which is level unless it says otherwise. */
export async function wooded(
  params: object,
  given: Partial<Landscape['parts']> = {},
  rest: object = {},
): Promise<Landscape> {
  const layer = layerOf({ wild: 1, ...params }, rest);
  const below = { height: fieldOf(() => 0), ...given };
  const { parts } = ecosystem.evaluate({
    layer,
    grid: GRID,
    level: 0,
    size: SIZE,
    key: 11,
    weather: worldOf([]).weather,
    below,
    prepared: await ecosystem.prepare!(layer, engine, builtInSpecies()),
    coarser: undefined,
    earlier: undefined,
    weight: () => null,
  });
  return { grid: GRID, size: SIZE, parts: { ...below, ...parts } };
}

/** The tiles of a level within some number of tiles from the origin. */
export const tilesOf = (level: number, reach: number): PlantTile[] =>
  Array.from({ length: 4 * reach * reach }, (_, i) => ({
    level,
    x: (i % (2 * reach)) - reach,
    y: Math.floor(i / (2 * reach)) - reach,
  }));

export function plantsOf(landscape: Landscape, tiles = tilesOf(1, 1), share = 1) {
  const forest = landscape.parts.forests!.at(-1)!;
  return fillPlants({ landscape, forest, tiles: tiles.map((tile) => ({ tile, share })) }).flatMap((rows) =>
    Array.from({ length: rows.length / PLANT_STRIDE }, (_, index) => {
      const row = rows.subarray(index * PLANT_STRIDE, (index + 1) * PLANT_STRIDE);
      return {
        x: row[PLANT.x],
        y: row[PLANT.y],
        height: row[PLANT.height],
        species: forest.species[row[PLANT.species]].id,
        row,
      };
    }),
  );
}

export type Plants = ReturnType<typeof plantsOf>;
export const namesOf = (plants: Plants) => plants.map(({ row }) => row.join()).toSorted();
export const meanOf = (values: ArrayLike<number>) =>
  Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;
export const canopyAt = ({ parts }: Landscape, x: number, y: number) => valueAt(GRID, parts.canopy!, x, y);

/** A stroke from west to east. */
export const stroke = (brush: string, radius: number, y: number, reach = 400) => ({
  brush,
  radius,
  strength: 1,
  points: [
    [-reach, y, 1],
    [reach, y, 1],
  ],
});
