// Keeps the refined ground true to the water's meshes, which are made on the rung.
import { groundOn, spread, type FocusWindow } from '../../shared/landscape/focusWindow';
import type { Field, Grid } from '../../shared/landscape/grid';
import { DRY, RIVER_POINT, RIVER_STRIDE, type River } from '../../shared/landscape/landscape';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { corridorOf, type Station } from '../solvers/focus/corridor';
import { heightWith, reliefOf, type Refinement, type Step } from './step';
import { spreadLevel } from './windowParts';

/** In cells of the rung: how far the ground may rise or fall at a shore, which lets the shoreline wander. */
const SHORE_PLAY = 0.04;
/** Near a shore, heights over the water and depths under it stay between these multiples of the rung's. */
const GENTLEST = 0.4;
const STEEPEST = 3;
/** A bank meets the ground within this many widths of its river, and no fewer cells of the rung than this. */
const BANK_WIDTHS = 1.2;
const LEAST_BANK_CELLS = 0.45;
/** Gravel lies over this share of a bank. */
const STRAND = 0.25;

/** The level of standing water, carried one sample farther up the shore. */
function widened({ columns, rows }: Grid, level: Field): Field {
  return level.map((_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    let highest = DRY;
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++)
        highest = Math.max(highest, level[y * columns + x]);
    return highest;
  });
}

function holdShores({ coarse, fine, halvings }: FocusWindow, rung: Field, level: Field, height: Field): void {
  if (level.every((surface) => surface === DRY)) return;
  const wide = widened(coarse, level);
  const [wet, near] = [level, wide].map((surfaces) =>
    spread(
      coarse,
      surfaces.map((surface) => Number(surface > DRY)),
      halvings,
    ),
  );
  const surfaces = spreadLevel(coarse, wide, halvings);
  const plain = groundOn(fine, { grid: coarse, height: rung });
  const play = SHORE_PLAY * coarse.cell;
  for (let i = 0; i < height.length; i++) {
    if (near[i] === 0) continue;
    const above = plain[i] - surfaces[i];
    // At the rim of the water's sheet nothing is wet, so the ground there cannot sink below it.
    const lowest = Math.min(GENTLEST * above, STEEPEST * above) - play * wet[i];
    const highest = Math.max(GENTLEST * above, STEEPEST * above) + play * (1 - wet[i]);
    height[i] = mix(height[i], surfaces[i] + clamp(height[i] - surfaces[i], lowest, highest), near[i]);
  }
}

function stationsOf({ points }: River): Station[] {
  const { width, surface, depth } = RIVER_POINT;
  return Array.from({ length: points.length / RIVER_STRIDE }, (_, index) => {
    const p = index * RIVER_STRIDE;
    const [x, y] = [points[p], points[p + 1]];
    return { x, y, z: points[p + surface], halfWidth: points[p + width] / 2, depth: points[p + depth] };
  });
}

/** Cuts each river's bed under its ribbon, and brings its banks to the water's edge. It gives the gravel's share. */
function layBeds(
  { coarse, fine }: FocusWindow,
  rivers: readonly River[],
  level: Field,
  height: Field,
): Field {
  const bankOf = (halfWidth: number): number =>
    Math.max(2 * BANK_WIDTHS * halfWidth, LEAST_BANK_CELLS * coarse.cell);
  const { beyond, z, halfWidth, depth } = corridorOf(fine, rivers.map(stationsOf), bankOf);
  const gravel = new Float32Array(height.length);
  for (let i = 0; i < height.length; i++) {
    if (beyond[i] === Infinity) continue;
    // The ribbon's edge may lie anywhere in a cell, so the bank starts a cell farther out.
    const upBank = (beyond[i] - fine.cell) / bankOf(halfWidth[i]);
    const across = Math.min(1, (halfWidth[i] + beyond[i]) / (halfWidth[i] + fine.cell));
    const shaped = mix(z[i] - depth[i] * (1 - across ** 2), height[i], smoothstep(0, 1, upBank));
    // A river builds no banks out into a lake, and fills no pool.
    const isSunken = height[i] < level[i] || depth[i] === 0;
    height[i] = isSunken ? Math.min(height[i], shaped) : shaped;
    gravel[i] = smoothstep(STRAND, 0, upBank);
  }
  return gravel;
}

export function refineWaters({ window, after, refinement }: Step): Refinement {
  if (!after.waters) return refinement;
  const { level, rivers } = after.waters;
  const height = heightWith(window, after.height, refinement.relief);
  holdShores(window, after.height, level, height);
  const gravel = layBeds(window, rivers, spreadLevel(window.coarse, level, window.halvings), height);
  return { ...refinement, relief: reliefOf(window, after.height, height), gravel };
}
