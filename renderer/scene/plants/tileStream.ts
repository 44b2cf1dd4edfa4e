// Fetches the plant tiles that the view needs, nearest first, and keeps old ones on show until new ones come.
import { plantTileBounds, type PlantTile } from '../../../shared/landscape/forest';
import { overlap } from '../../../shared/landscape/grid';
import type { ForestView } from '../../../shared/protocol/view';
import { idOf } from './tileChoice';

const TILES_PER_REQUEST = 10;
const MOST_TILES_KEPT = 400;
/** While tiles stream in, the view is redrawn after this, and then at doubling intervals: frames slow the filling. */
const FIRST_ANNOUNCEMENT_MS = 250;

export interface LoadedTile<T> {
  readonly tile: PlantTile;
  forestKey: string;
  readonly content: T;
}

export interface TileSupply<T> {
  /** Null if the engine has moved on from that forest. */
  fetch(forestKey: string, tiles: PlantTile[]): Promise<T[] | null>;
  /** Only for those that `update` may have given out. */
  discard(content: T): void;
  arrived(): void;
}

function contains(outer: PlantTile, inner: PlantTile): boolean {
  const shift = outer.level - inner.level;
  return shift >= 0 && inner.x >> shift === outer.x && inner.y >> shift === outer.y;
}

export class TileStream<T> {
  /** Whether the last update found tiles missing or out of date. */
  waiting = false;
  /** Counts the tiles that have come. */
  version = 0;
  /** In the order of last use. */
  private readonly loaded = new Map<number, LoadedTile<T>>();
  private drawn = new Set<number>();
  private backlog: { readonly forestKey: string; readonly tiles: readonly PlantTile[] } | null = null;
  private fetching = false;

  constructor(private readonly supply: TileSupply<T>) {}

  /** The tiles to draw now. */
  update(wanted: readonly PlantTile[], forestKey: string | null): LoadedTile<T>[] {
    const stale = wanted.filter((tile) => !this.has(tile, forestKey));
    this.waiting = stale.length > 0;
    this.backlog = forestKey === null ? null : { forestKey, tiles: stale };
    if (this.waiting && !this.fetching) void this.fetchBacklog();

    // A tile from an earlier forest may stay on show until it is replaced, but may not come back into view.
    const missing = new Set(stale.filter((tile) => !this.drawn.has(idOf(tile))));
    const gaps = [...missing];
    const standIns = (gaps.length > 0 ? [...this.drawn] : [])
      .map((id) => this.loaded.get(id)!)
      .filter(({ tile }) => gaps.some((gap) => contains(tile, gap) || contains(gap, tile)));
    // A tile stands in for all of its quarters until the last has come, so that no plant is drawn twice.
    const ready = wanted.filter(
      (tile) => !missing.has(tile) && !standIns.some((standIn) => contains(standIn.tile, tile)),
    );
    const tiles = [...ready.map((tile) => this.loaded.get(idOf(tile))!), ...standIns];
    this.drawn = new Set(tiles.map(({ tile }) => idOf(tile)));

    for (const entry of tiles) this.store(entry);
    this.trim(forestKey === null ? 0 : Math.max(MOST_TILES_KEPT, 2 * tiles.length));
    return tiles;
  }

  /** Keeps the tiles that an edit has left alone. */
  carryOver({ key, sameAs }: Pick<ForestView, 'key' | 'sameAs'>): void {
    for (const entry of this.loaded.values()) {
      if (entry.forestKey !== sameAs?.key) continue;
      const bounds = plantTileBounds(entry.tile);
      if (!sameAs.outside.some((area) => overlap(area, bounds))) entry.forestKey = key;
    }
  }

  clear(): void {
    this.drawn.clear();
    this.backlog = null;
    this.trim(0);
  }

  private store(entry: LoadedTile<T>): void {
    const id = idOf(entry.tile);
    const old = this.loaded.get(id);
    if (old && old !== entry) this.supply.discard(old.content);
    this.loaded.delete(id);
    this.loaded.set(id, entry);
  }

  private trim(most: number): void {
    for (const [id, { content }] of this.loaded) {
      if (this.loaded.size <= most) return;
      this.loaded.delete(id);
      this.supply.discard(content);
    }
  }

  private has(tile: PlantTile, forestKey: string | null): boolean {
    return this.loaded.get(idOf(tile))?.forestKey === forestKey;
  }

  private async fetchBacklog(): Promise<void> {
    this.fetching = true;
    const began = performance.now();
    let announceAfter = FIRST_ANNOUNCEMENT_MS;
    while (this.backlog) {
      const { backlog } = this;
      const { forestKey } = backlog;
      const tiles = backlog.tiles.filter((tile) => !this.has(tile, forestKey)).slice(0, TILES_PER_REQUEST);
      if (tiles.length === 0) break;
      const contents = await this.supply.fetch(forestKey, tiles);
      if (!this.backlog) break;
      if (!contents) {
        // The engine's next picture redraws the view, which then asks again.
        this.fetching = this.backlog !== backlog;
        if (this.fetching) continue;
        return;
      }
      for (const [index, tile] of tiles.entries()) this.store({ tile, forestKey, content: contents[index] });
      this.version += tiles.length;
      const waited = performance.now() - began;
      if (waited < announceAfter) continue;
      announceAfter = 2 * waited;
      this.supply.arrived();
    }
    this.fetching = false;
    this.supply.arrived();
  }
}
