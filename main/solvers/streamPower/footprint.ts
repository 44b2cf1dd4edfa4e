// Turns paint into a field of uplift. Paint has a smooth, hard outline and an even inside, whereas a real range has
// bays, spurs and outlying hills, and some parts rise faster than others.
import { sampleCount, xOf, yOf, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { perlin, valueNoise } from '../../../shared/math/noise';
import { signedRandom } from '../../../shared/math/random';
import { mix, rangeOf, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blur } from '../fields/blur';

export interface Footprint {
  /** From 0 to 1. */
  readonly uplift: Field;
  /** From the middle of the range to its foot, in metres. */
  readonly halfWidth: number;
}

/** The default massif's half length and half width, as shares of the world. */
const MASSIF_AXES = [0.38, 0.22] as const;
const MASSIF_BEND = 0.5;
/** Of the world's long side, for paint that covers nearly everything. */
const GREATEST_HALF_WIDTH = 0.2;
/** In half widths: how far paint is blurred, how far its outline is pushed about, and how deep gaps in an edge go. */
const SPREAD = 0.35;
const BAYS = 0.4;
const GAP_DEPTH = 0.5;
const UNEVENNESS = 0.45;
const FOOTHILL_UPLIFT = 0.22;
const FAINTEST_PAINT = 1e-3;

function fieldOf(grid: Grid, valueOf: (x: number, y: number, i: number) => number): Field {
  const field = new Float32Array(sampleCount(grid));
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++)
      field[i] = valueOf(xOf(grid, column), yOf(grid, row), i);
  }
  return field;
}

/** Paint for a long, bent massif in the middle of the world. */
export function massifPaint(grid: Grid, size: Size, key: number): Field {
  const angle = Math.PI * signedRandom(0, 0, key);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return fieldOf(grid, (x, y) => {
    const along = ((cos * x) / size[0] + (sin * y) / size[1]) / MASSIF_AXES[0];
    const across = ((cos * y) / size[1] - (sin * x) / size[0]) / MASSIF_AXES[1];
    return smoothstep(1.1, 0.9, Math.hypot(along, across + MASSIF_BEND * (along * along - 0.3)));
  });
}

/** Area over outline is half of a disc's radius and all of a strip's half width. A stroke lies between the two. */
function halfWidthOf({ columns, rows, cell }: Grid, paint: Field): number {
  let [area, outline] = [0, 0];
  for (let row = 0; row < rows - 1; row++)
    for (let i = row * columns; i < (row + 1) * columns - 1; i++) {
      area += paint[i];
      outline += Math.sqrt((paint[i + 1] - paint[i]) ** 2 + (paint[i + columns] - paint[i]) ** 2);
    }
  const greatest = GREATEST_HALF_WIDTH * cell * (Math.max(columns, rows) - 1);
  return outline > 0 ? Math.max(cell, Math.min(greatest, (1.5 * cell * area) / outline)) : greatest;
}

function twoOctaves(x: number, y: number, key: number): number {
  return perlin(x, y, key) + 0.5 * valueNoise(3.1 * x, 3.1 * y, key + 1);
}

/** 0 at gaps in the world's edge, by which rivers leave a range that runs off it, and 1 elsewhere. */
function besideGaps(grid: Grid, x: number, y: number, halfWidth: number, key: number): number {
  const inset = Math.min(
    x - grid.west,
    xOf(grid, grid.columns - 1) - x,
    grid.north - y,
    y - yOf(grid, grid.rows - 1),
  );
  const reach = inset / halfWidth;
  if (reach >= GAP_DEPTH) return 1;
  const gap = smoothstep(
    0.3,
    0.08,
    Math.abs(perlin((0.6 * x) / halfWidth + 0.3, (0.6 * y) / halfWidth + 0.3, key)),
  );
  return 1 - gap * smoothstep(GAP_DEPTH, 0.02, reach);
}

/** Null where nothing is painted. */
export function footprintOf(grid: Grid, paint: Field, key: number): Footprint | null {
  if (rangeOf(paint)[1] < FAINTEST_PAINT) return null;
  const halfWidth = halfWidthOf(grid, paint);
  const spread = blur(grid, paint, SPREAD * halfWidth);
  const fullest = rangeOf(spread)[1];
  const uplift = fieldOf(grid, (x, y, i) => {
    if (spread[i] < FAINTEST_PAINT * fullest) return 0;
    const [u, v] = [x / halfWidth, y / halfWidth];
    const shift = BAYS * halfWidth;
    const share =
      valueAt(grid, spread, x + shift * twoOctaves(u, v, key), y + shift * twoOctaves(u, v, key + 2)) /
      fullest;
    const core = smoothstep(0.15, 0.95, share);
    const foothills = smoothstep(0.02, 0.35, share) * (1 + 0.8 * valueNoise(4 * u, 4 * v, key + 4));
    const unevenness = 1 + UNEVENNESS * twoOctaves(1.2 * u, 1.2 * v, key + 5);
    return mix(core * unevenness, foothills, FOOTHILL_UPLIFT) * besideGaps(grid, x, y, halfWidth, key + 7);
  });
  const greatest = rangeOf(uplift)[1];
  return greatest > 0 ? { uplift: uplift.map((value) => value / greatest), halfWidth } : null;
}
