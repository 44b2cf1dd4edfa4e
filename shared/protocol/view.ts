// What the viewport is told of a landscape: maps, of which only the changed blocks travel, and water meshes.
import { sameGrid, sampleCount, type Field, type Grid, type Rect, type Size } from '../landscape/grid';
import type { GroundLook } from '../landscape/groundLook';
import type { RiverMesh, WaterMesh } from '../landscape/waterMesh';

export interface GroundMaps extends GroundLook {
  readonly grid: Grid;
  readonly height: Field;
}

const MAP_NAMES = ['height', 'colour', 'cover'] as const;
type MapName = (typeof MAP_NAMES)[number];

export interface Patch {
  readonly map: MapName;
  readonly rect: Rect;
  readonly words: Uint32Array;
}

export interface WaterView {
  readonly standing: WaterMesh;
  readonly rivers: RiverMesh;
  /** The sea's cut sides, at the world's edge. */
  readonly seaWall: WaterMesh | null;
  readonly seaLevel: number | null;
  readonly riverMetres: number;
}

export interface ViewUpdate {
  /** The revision of the document that this shows. */
  readonly revision: number;
  /** The rung that it was computed on, which may be coarser than the grid. A stored preview has none. */
  readonly level?: number;
  /** Nothing finer will follow for this revision. */
  readonly final: boolean;
  readonly size: Size;
  readonly grid: Grid;
  readonly patches: readonly Patch[];
  /** Left out when it has not changed. */
  readonly water?: WaterView | null;
  /** The key changes whenever the plants may have. Left out until the final update. */
  readonly forest?: { readonly key: string; readonly plants: number } | null;
}

const ROWS_PER_PATCH = 64;

/** Every map has four bytes a sample, so one word stands for one sample. */
function wordsOf(maps: GroundMaps, name: MapName): Uint32Array {
  const { buffer, byteOffset } = maps[name];
  return new Uint32Array(buffer, byteOffset, sampleCount(maps.grid));
}

/** The columns of a band of rows in which two maps differ. */
function changedRect(before: Uint32Array, after: Uint32Array, band: Rect): Rect {
  let left = band.right;
  let right = 0;
  for (let row = band.top; row < band.bottom; row++) {
    for (let column = 0, i = row * band.right; column < band.right; column++, i++) {
      if (before[i] === after[i]) continue;
      left = Math.min(left, column);
      right = Math.max(right, column + 1);
    }
  }
  return { ...band, left, right };
}

/** What turns one set of maps into another. On a new grid, that is everything. */
export function patchesBetween(before: GroundMaps | null, after: GroundMaps): Patch[] {
  const { columns, rows } = after.grid;
  const patches: Patch[] = [];
  for (const map of MAP_NAMES) {
    const source = wordsOf(after, map);
    const old = before && sameGrid(before.grid, after.grid) ? wordsOf(before, map) : null;
    for (let top = 0; top < rows; top += ROWS_PER_PATCH) {
      const band = { left: 0, right: columns, top, bottom: Math.min(rows, top + ROWS_PER_PATCH) };
      const rect = old ? changedRect(old, source, band) : band;
      const width = rect.right - rect.left;
      if (width <= 0) continue;
      const words = new Uint32Array(width * (rect.bottom - top));
      for (let row = top; row < rect.bottom; row++) {
        words.set(
          source.subarray(row * columns + rect.left, row * columns + rect.right),
          (row - top) * width,
        );
      }
      patches.push({ map, rect, words });
    }
  }
  return patches;
}

/** Patches maps in place, or fresh ones if the grid is new, and returns them. */
export function applyPatches(before: GroundMaps | null, grid: Grid, patches: readonly Patch[]): GroundMaps {
  const count = sampleCount(grid);
  const maps =
    before && sameGrid(before.grid, grid)
      ? before
      : {
          grid,
          height: new Float32Array(count),
          colour: new Uint8Array(4 * count),
          cover: new Uint8Array(4 * count),
        };
  for (const { map, rect, words } of patches) {
    const target = wordsOf(maps, map);
    const width = rect.right - rect.left;
    for (let row = rect.top, from = 0; row < rect.bottom; row++, from += width) {
      target.set(words.subarray(from, from + width), row * grid.columns + rect.left);
    }
  }
  return maps;
}
