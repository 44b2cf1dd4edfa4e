// The pictures that span a terrain's focus region, with north at the top.
import { decode } from 'fast-png';
import { boundsOfGrid, fadeOf } from '../../shared/landscape/focusWindow';
import { columnOf, rowOf, type Grid, type Size } from '../../shared/landscape/grid';
import type { Picture } from '../../shared/landscape/picture';
import { valueAt } from '../../shared/landscape/sampling';
import { mix } from '../../shared/math/scalar';
import type { FocusView } from '../../shared/protocol/focus';
import { checkpoint } from '../solvers/checkpoint';
import { paintTexels, sampleChannels } from './colourMap';
import { focusNormals } from './focusMesh';
import type { Scene } from './scene';
import type { Terrain, TerrainFocus } from './terrain';

const OPAQUE = 255;

/** A texel for each of the refined cells, even where the mesh has fewer. */
function pixelsOf({ grid }: TerrainFocus, { maps }: FocusView): [width: number, height: number] {
  const texels = (samples: number): number =>
    Math.round(((samples - 1) * grid.cell) / Math.min(grid.cell, maps.grid.cell));
  return [texels(grid.columns), texels(grid.rows)];
}

/** Calls `paint` with the place of each texel's centre, and the index of its first byte. */
function eachTexel(
  grid: Grid,
  { width, height }: Picture,
  paint: (x: number, y: number, at: number) => void,
): void {
  const { west, east, south, north } = boundsOfGrid(grid);
  for (let v = 0, at = 0; v < height; v++) {
    checkpoint();
    const y = mix(north, south, (v + 0.5) / height);
    for (let u = 0; u < width; u++, at += 4) paint(mix(west, east, (u + 0.5) / width), y, at);
  }
}

function blankPicture([width, height]: readonly number[]): Picture {
  return { width, height, rgba: new Uint8Array(4 * width * height).fill(OPAQUE) };
}

/** How far the refined look counts at a place. */
function presenceOf({ window }: FocusView): (x: number, y: number) => number {
  const fade = fadeOf(window);
  return (x, y) => valueAt(window.fine, fade, x, y) ** 2;
}

/** Samples a PNG file that spans a world. */
function samplerOf(png: Uint8Array, size: Size): (x: number, y: number, into: Float32Array) => void {
  const { width, height, data } = decode(png);
  return (x, y, into) => {
    const [column, row] = [(0.5 + x / size[0]) * width - 0.5, (0.5 - y / size[1]) * height - 0.5];
    sampleChannels({ columns: width, rows: height }, data as Uint8Array, column, row, into);
  };
}

/** The region's colours, which at its border are those of the world's own picture. */
export function paintFocusColours(
  { landscape, colourMap }: Scene,
  focus: TerrainFocus,
  view: FocusView,
): Picture {
  const picture = paintTexels(landscape, view.maps, boundsOfGrid(focus.grid), pixelsOf(focus, view));
  const [sampleWorld, presenceAt] = [samplerOf(colourMap, landscape.size), presenceOf(view)];
  const around = new Float32Array(4);
  eachTexel(focus.grid, picture, (x, y, at) => {
    const presence = presenceAt(x, y);
    if (presence === 1) return;
    sampleWorld(x, y, around);
    for (let channel = 0; channel < 3; channel++)
      picture.rgba[at + channel] = 0.5 + mix(around[channel], picture.rgba[at + channel], presence);
  });
  return picture;
}

/** Rock in red, how far the region counts in green, and snow in blue. */
export function paintFocusMasks(focus: TerrainFocus, view: FocusView): Picture {
  const { grid, cover } = view.maps;
  const picture = blankPicture(pixelsOf(focus, view));
  const presenceAt = presenceOf(view);
  const shares = new Float32Array(4);
  eachTexel(focus.grid, picture, (x, y, at) => {
    sampleChannels(grid, cover, columnOf(grid, x), rowOf(grid, y), shares);
    // The map's rock takes in what lies under the snow.
    picture.rgba[at] = Math.max(0, shares[0] - shares[1]);
    picture.rgba[at + 1] = 0.5 + 255 * presenceAt(x, y);
    picture.rgba[at + 2] = shares[1];
  });
  return picture;
}

/** A normal map in the terrain's own axes. The margin's flat facets would otherwise show. */
export function paintFocusNormals(terrain: Terrain, focus: TerrainFocus): Picture {
  const { grid } = focus;
  const parts = focusNormals(terrain, focus);
  const picture = blankPicture([grid.columns - 1, grid.rows - 1]);
  eachTexel(grid, picture, (x, y, at) => {
    for (let axis = 0; axis < 3; axis++)
      picture.rgba[at + axis] = 128 + 127.5 * valueAt(grid, parts[axis], x, y);
  });
  return picture;
}
