// Fetches the plant tiles that the view needs, nearest first, and keeps old ones on show until new ones come.
import { PLANT_TILE_METRES, plantTileBounds, type PlantTile } from '../../../shared/landscape/forest';
import { distanceTo, overlap } from '../../../shared/landscape/grid';
import { groundAt } from '../../../shared/landscape/sampling';
import { clamp } from '../../../shared/math/scalar';
import { isInView, type Viewpoint } from '../viewpoint';

const TOP_LEVEL = 4;
/** A tile splits when it is nearer than this many of its own sides. */
const SPLIT_RATIO = 1.1;
/** Plants this far outside the view still cast shadows into it. */
const VIEW_MARGIN = 90;
const TILES_PER_REQUEST = 10;
const MOST_TILES_KEPT = 400;
/** While tiles stream in, the view is redrawn no more often than this. */
const ANNOUNCE_INTERVAL_MS = 500;

export interface LoadedTile<T> {
  readonly tile: PlantTile;
  readonly forestKey: string;
  readonly content: T;
}

export interface TileSupply<T> {
  /** Null if the engine has moved on from that forest. */
  fetch(forestKey: string, tiles: PlantTile[]): Promise<Float32Array[] | null>;
  build(tile: PlantTile, plants: Float32Array): T;
  discard(content: T): void;
  arrived(): void;
}

const nameOf = ({ level, x, y }: PlantTile): string => `${level}/${x}/${y}`;

function contains(outer: PlantTile, inner: PlantTile): boolean {
  const shift = outer.level - inner.level;
  return shift >= 0 && inner.x >> shift === outer.x && inner.y >> shift === outer.y;
}

function tilesInView({ eye, frustum, shown, preset }: Viewpoint): PlantTile[] {
  const [halfX, halfY] = shown.size.map((side) => side / 2);
  const world = { west: -halfX, east: halfX, south: -halfY, north: halfY };
  const found: { tile: PlantTile; range: number }[] = [];

  const visit = (tile: PlantTile): void => {
    const bounds = plantTileBounds(tile);
    const side = bounds.east - bounds.west;
    const height = groundAt(
      shown,
      clamp(eye[0], bounds.west, bounds.east),
      clamp(eye[1], bounds.south, bounds.north),
    );
    const [low, high] = [
      Math.max(shown.heightRange[0], height - side),
      Math.min(shown.heightRange[1], height + side),
    ];
    const range = Math.hypot(
      distanceTo(bounds, eye[0], eye[1]),
      Math.max(0, Math.abs(eye[2] - height) - 0.3 * (high - low)),
    );
    if (
      range > preset.plantRange ||
      !overlap(bounds, world) ||
      !isInView(frustum, bounds, low, high, VIEW_MARGIN)
    )
      return;
    if (tile.level === 0 || range >= SPLIT_RATIO * side) return void found.push({ tile, range });
    for (let quarter = 0; quarter < 4; quarter++) {
      visit({ level: tile.level - 1, x: 2 * tile.x + (quarter & 1), y: 2 * tile.y + (quarter >> 1) });
    }
  };

  const indexOf = (metres: number): number => Math.floor(metres / (PLANT_TILE_METRES * 2 ** TOP_LEVEL));
  for (let y = indexOf(eye[1] - preset.plantRange); y <= indexOf(eye[1] + preset.plantRange); y++) {
    for (let x = indexOf(eye[0] - preset.plantRange); x <= indexOf(eye[0] + preset.plantRange); x++) {
      visit({ level: TOP_LEVEL, x, y });
    }
  }
  return found.toSorted((a, b) => a.range - b.range).map(({ tile }) => tile);
}

export class TileStream<T> {
  /** Whether the last update found tiles missing or out of date. */
  waiting = false;
  /** In the order of last use. */
  private readonly loaded = new Map<string, LoadedTile<T>>();
  private drawn: string[] = [];
  private backlog: { readonly forestKey: string; readonly tiles: readonly PlantTile[] } | null = null;
  private fetching = false;

  constructor(private readonly supply: TileSupply<T>) {}

  /** The tiles to draw now. */
  update(view: Viewpoint, forestKey: string | null): LoadedTile<T>[] {
    const wanted = forestKey === null ? [] : tilesInView(view);
    const stale = wanted.filter((tile) => !this.has(tile, forestKey));
    this.waiting = stale.length > 0;
    this.backlog = forestKey === null ? null : { forestKey, tiles: stale };
    if (this.waiting && !this.fetching) void this.fetchBacklog();

    // A tile from an earlier forest may stay on show until it is replaced, but may not come back into view.
    const isReady = (tile: PlantTile): boolean => !stale.includes(tile) || this.drawn.includes(nameOf(tile));
    const missing = wanted.filter((tile) => !isReady(tile));
    const standIns = this.drawn.filter((name) => {
      const { tile } = this.loaded.get(name)!;
      return missing.some((gap) => contains(tile, gap) || contains(gap, tile));
    });
    this.drawn = [...wanted.filter(isReady).map(nameOf), ...standIns];

    const tiles = this.drawn.map((name) => this.loaded.get(name)!);
    for (const entry of tiles) this.store(entry);
    this.trim(forestKey === null ? 0 : Math.max(MOST_TILES_KEPT, 2 * tiles.length));
    return tiles;
  }

  clear(): void {
    this.drawn = [];
    this.backlog = null;
    this.trim(0);
  }

  private store(entry: LoadedTile<T>): void {
    const name = nameOf(entry.tile);
    const old = this.loaded.get(name);
    if (old && old !== entry) this.supply.discard(old.content);
    this.loaded.delete(name);
    this.loaded.set(name, entry);
  }

  private trim(most: number): void {
    for (const [name, { content }] of this.loaded) {
      if (this.loaded.size <= most) return;
      this.loaded.delete(name);
      this.supply.discard(content);
    }
  }

  private has(tile: PlantTile, forestKey: string | null): boolean {
    return this.loaded.get(nameOf(tile))?.forestKey === forestKey;
  }

  private async fetchBacklog(): Promise<void> {
    this.fetching = true;
    let announced = -Infinity;
    while (this.backlog) {
      const { backlog } = this;
      const { forestKey } = backlog;
      const tiles = backlog.tiles.filter((tile) => !this.has(tile, forestKey)).slice(0, TILES_PER_REQUEST);
      if (tiles.length === 0) break;
      const plants = await this.supply.fetch(forestKey, tiles);
      if (!plants) {
        // The engine's next picture redraws the view, which then asks again.
        this.fetching = this.backlog !== backlog;
        if (this.fetching) continue;
        return;
      }
      for (const [index, tile] of tiles.entries()) {
        this.store({ tile, forestKey, content: this.supply.build(tile, plants[index]) });
      }
      if (performance.now() - announced < ANNOUNCE_INTERVAL_MS) continue;
      announced = performance.now();
      this.supply.arrived();
    }
    this.fetching = false;
    this.supply.arrived();
  }
}
