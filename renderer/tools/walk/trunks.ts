// The trunks around a walker, fetched a tile at a time and ahead of need.
import { Posts, type HeightAt, type Post, type Solid } from '../../../shared/collision/solid';
import { PLANT, PLANT_STRIDE, PLANT_TILE_METRES, type PlantTile } from '../../../shared/landscape/forest';
import { engine } from '../../store/connection';
import { reportError } from '../../store/notices';
import { modelOf } from '../../store/plantModels';
import { useResults } from '../../store/results';

/** Saplings and shrubs lower than this many metres are pushed through. */
const LEAST_HEIGHT = 2;
/** Tiles within this many metres are fetched, and a walker waits for those within the second. */
const REACH = { fetched: 120, needed: 12 };

function trunksOf(plants: Float32Array, radii: readonly (readonly number[])[]): Post[] {
  const trunks: Post[] = [];
  for (let row = 0; row < plants.length; row += PLANT_STRIDE) {
    const height = plants[row + PLANT.height];
    const radius = height * (radii[plants[row + PLANT.species]]?.[plants[row + PLANT.variant]] ?? 0);
    if (height >= LEAST_HEIGHT && radius > 0)
      trunks.push({ x: plants[row + PLANT.x], y: plants[row + PLANT.y], radius, height });
  }
  return trunks;
}

function tilesNear(x: number, y: number, reach: number): PlantTile[] {
  const spanned = (value: number): number[] => [
    ...new Set([value - reach, value + reach].map((end) => Math.floor(end / PLANT_TILE_METRES))),
  ];
  return spanned(y).flatMap((row) => spanned(x).map((column) => ({ level: 0, x: column, y: row })));
}

const nameOf = ({ x, y }: PlantTile): string => `${x}/${y}`;

export class Trunks {
  /** Null while a tile is on its way. */
  private readonly tiles = new Map<string, Solid | null>();

  constructor(
    readonly forestKey: string,
    private readonly groundAt: HeightAt,
    private readonly arrived: () => void,
  ) {}

  /** The trunks about a place, or null if they have yet to come. */
  near(x: number, y: number): Solid[] | null {
    const wanted = new Map(tilesNear(x, y, REACH.fetched).map((tile) => [nameOf(tile), tile]));
    const kept = tilesNear(x, y, PLANT_TILE_METRES / 2).map(nameOf);
    for (const name of this.tiles.keys()) if (!kept.includes(name)) this.tiles.delete(name);
    for (const [name, tile] of wanted) if (!this.tiles.has(name)) void this.fetch(tile);
    const needed = tilesNear(x, y, REACH.needed).map((tile) => this.tiles.get(nameOf(tile)) ?? null);
    return needed.every((solid) => solid !== null) ? needed : null;
  }

  private async fetch(tile: PlantTile): Promise<void> {
    this.tiles.set(nameOf(tile), null);
    let trunks: Post[] = [];
    try {
      const plants = await engine.request('plants', { forestKey: this.forestKey, tiles: [tile] });
      const models = await Promise.all((useResults.getState().forest?.species ?? []).map(modelOf));
      // Without plants the engine has moved on, and its next forest will replace these.
      if (plants)
        trunks = trunksOf(
          plants[0],
          models.map((model) => model?.shapes.map(({ trunkRadius }) => trunkRadius) ?? []),
        );
    } catch (error) {
      reportError(error);
    }
    this.tiles.set(nameOf(tile), new Posts(trunks, this.groundAt));
    this.arrived();
  }
}
