// What the viewport is told of a landscape: maps, of which only the changed blocks travel, and water meshes.
import { areaOf } from '../brushes/block';
import type { Settlement } from '../buildings/settlement';
import {
  sameGrid,
  sampleCount,
  type Bounds,
  type Field,
  type Grid,
  type Rect,
  type Size,
} from '../landscape/grid';
import { LOOK_MAPS, lookFrom, type GroundLook } from '../landscape/groundLook';
import type { Road } from '../landscape/roads';
import type { RiverMesh, WaterMesh } from '../landscape/waterMesh';
import { joined } from '../math/joined';
import type { Species } from '../species/species';
import type { MotionView } from './motion';

export interface GroundMaps extends GroundLook {
  readonly grid: Grid;
  readonly height: Field;
}

export const MAP_NAMES = ['height', ...LOOK_MAPS] as const;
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

/** A change to the rivers that were last sent whole, which lasts until the next update. */
export interface RiverPatch {
  /** The triangles of theirs that stay. */
  readonly kept: Uint32Array;
  readonly added: RiverMesh;
}

/** The plants, rocks and logs of a landscape, whose tiles the page asks for. */
export interface ForestView {
  /** It changes whenever they may have. */
  readonly key: string;
  /** About how many plants there are. */
  readonly plants: number;
  /** What the species column of its tiles counts in. */
  readonly species: readonly Species[];
  /** Tiles that miss all these areas hold what they did under an earlier key. */
  readonly sameAs?: { readonly key: string; readonly outside: readonly Bounds[] };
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
  readonly riverPatch?: RiverPatch;
  /** Left out of a patch, which keeps those on show. */
  readonly roads?: readonly Road[];
  /** Left out when they have not changed. */
  readonly settlements?: readonly Settlement[];
  /** Left out until the final update, unless plants are all that has changed. */
  readonly forest?: ForestView | null;
  /** The parts that have changed. They come with the final update. */
  readonly motion?: Partial<MotionView>;
}

const PATCH_ROWS = 32;
const PATCH_COLUMNS = 32;

/** Every map has four bytes a sample, so one word stands for one sample. */
function wordsOf(maps: GroundMaps, name: MapName): Uint32Array {
  const { buffer, byteOffset } = maps[name];
  return new Uint32Array(buffer, byteOffset, sampleCount(maps.grid));
}

function differWithin(before: Uint32Array, after: Uint32Array, start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (before[i] !== after[i]) return true;
  return false;
}

/** Which blocks differ in a strip of rows. It reads a row at a time, as memory is far quicker in that order. */
function changedBlocks(
  columns: number,
  before: Uint32Array,
  after: Uint32Array,
  top: number,
  bottom: number,
): Uint8Array {
  const changed = new Uint8Array(Math.ceil(columns / PATCH_COLUMNS));
  for (let start = (top * columns) | 0; start < bottom * columns; start = (start + columns) | 0) {
    for (let block = 0, left = start; block < changed.length; block++, left += PATCH_COLUMNS)
      if (
        !changed[block] &&
        differWithin(before, after, left, Math.min(start + columns, left + PATCH_COLUMNS) | 0)
      )
        changed[block] = 1;
  }
  return changed;
}

/** The blocks in which two maps differ, with those side by side joined. */
function changedRects({ columns, rows }: Grid, before: Uint32Array | null, after: Uint32Array): Rect[] {
  if (!before) return [{ left: 0, top: 0, right: columns, bottom: rows }];
  const rects: Rect[] = [];
  for (let top = 0; top < rows; top += PATCH_ROWS) {
    const bottom = Math.min(rows, top + PATCH_ROWS);
    const changed = changedBlocks(columns, before, after, top, bottom);
    for (let first = changed.indexOf(1), end = 0; first >= 0; first = changed.indexOf(1, end)) {
      for (end = first; changed[end];) end++;
      rects.push({ left: first * PATCH_COLUMNS, top, right: Math.min(columns, end * PATCH_COLUMNS), bottom });
    }
  }
  return rects;
}

/** What turns one set of maps into another. On a new grid, that is everything. */
export function patchesBetween(before: GroundMaps | null, after: GroundMaps): Patch[] {
  const { grid } = after;
  return MAP_NAMES.flatMap((map) => {
    const source = wordsOf(after, map);
    const old = before && sameGrid(before.grid, grid) ? wordsOf(before, map) : null;
    const rects = changedRects(grid, old, source);
    // In shared memory, they leave the worker without being copied.
    const all = new Uint32Array(
      new SharedArrayBuffer(4 * rects.reduce((sum, rect) => sum + areaOf(rect), 0)),
    );
    let filled = 0;
    return rects.map((rect) => {
      const words = all.subarray(filled, filled + areaOf(rect));
      for (let row = rect.top; row < rect.bottom; row++, filled += rect.right - rect.left)
        all.set(source.subarray(row * grid.columns + rect.left, row * grid.columns + rect.right), filled);
      return { map, rect, words };
    });
  });
}

export function patchedRivers(rivers: RiverMesh, { kept, added }: RiverPatch): RiverMesh {
  const indices = new Uint32Array(kept.length + added.indices.length);
  indices.set(kept);
  indices.set(
    added.indices.map((vertex) => vertex + rivers.positions.length / 3),
    kept.length,
  );
  const attributes = (Object.keys(rivers) as (keyof RiverMesh)[]).filter((name) => name !== 'indices');
  return {
    ...rivers,
    ...Object.fromEntries(attributes.map((name) => [name, joined([rivers[name], added[name]])])),
    indices,
  };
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
          ...lookFrom(() => new Uint8Array(4 * count)),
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
