// A forest as it looks from far away: how much of the ground its crowns hide, and how much of that is needles.
import { copyRect } from '../../../shared/brushes/block';
import type { Forest } from '../../../shared/landscape/forest';
import {
  overlap,
  sampleCount,
  xOf,
  yOf,
  type Bounds,
  type Field,
  type Grid,
  type Rect,
} from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import { slopeAt, type Ground } from '../../../shared/landscape/sampling';
import type { Tending } from '../../../shared/brushes/tending';
import { checkpoint } from '../checkpoint';
import { grown } from '../fields/reaches';
import { Grower, isSampled, type Growth } from './growth';
import { Heroes } from './heroes';
import { slopeBinOf } from './patches/bins';
import type { Crowns } from './patches/patchPlot';
import { isTall } from './storeys';
import { touchedBetween } from './touched';

/** Cover is worked out in blocks of this many samples a side, so one that is done again has the same bits as a cold one. */
const BLOCK_SAMPLES = 64;
const NO_CROWNS: Crowns = { canopy: 0, conifer: 0 };

export interface Cover {
  readonly canopy: Field;
  readonly conifer: Field;
}

/** The share of the four cells around a sample whose corner there is no steeper than a slope. */
function gentleShare({ grid, height }: Ground, steepestSlope: number, column: number, row: number): number {
  const { columns, rows, cell } = grid;
  const i = row * columns + column;
  const west = (height[column > 0 ? i - 1 : i + 1] - height[i]) ** 2;
  const east = (height[column < columns - 1 ? i + 1 : i - 1] - height[i]) ** 2;
  const north = (height[row > 0 ? i - columns : i + columns] - height[i]) ** 2;
  const south = (height[row < rows - 1 ? i + columns : i - columns] - height[i]) ** 2;
  const most = (steepestSlope * cell) ** 2;
  return (
    (Number(west + north <= most) +
      Number(west + south <= most) +
      Number(east + north <= most) +
      Number(east + south <= most)) /
    4
  );
}

function* blocksOf({ columns, rows }: Grid): Generator<Rect> {
  for (let top = 0; top < rows; top += BLOCK_SAMPLES) {
    for (let left = 0; left < columns; left += BLOCK_SAMPLES)
      yield {
        left,
        top,
        right: Math.min(columns, left + BLOCK_SAMPLES),
        bottom: Math.min(rows, top + BLOCK_SAMPLES),
      };
  }
}

const boundsOf = (grid: Grid, { left, top, right, bottom }: Rect): Bounds => ({
  west: xOf(grid, left),
  east: xOf(grid, right - 1),
  south: yOf(grid, bottom - 1),
  north: yOf(grid, top),
});

const crownsOf = ({ source }: Growth, ground: Ground, x: number, y: number): Crowns =>
  isSampled(source) ? source.crowns[slopeBinOf(slopeAt(ground, x, y))] : source;

/** Copies of a plot overlap at random. */
const thickened = (canopy: number, keep: number): number =>
  keep <= 1 ? canopy * keep : 1 - (1 - canopy) ** keep;

function coverBlock(
  { canopy, conifer }: Cover,
  { grid, parts }: Landscape,
  grower: Grower,
  heroes: Heroes,
  block: Rect,
): void {
  const growthAt = grower.over(boundsOf(grid, block), grid.cell);
  if (!growthAt && heroes.all.length === 0) return;
  const { species, steepestSlope } = grower.forest;
  const ground = { grid, height: parts.height };
  const add = (i: number, own: number, needles: number): void => {
    if (own === 0) return;
    conifer[i] = (conifer[i] * canopy[i] + needles * own) / (canopy[i] + own);
    canopy[i] += own * (1 - canopy[i]);
  };
  for (let row = block.top; row < block.bottom; row++) {
    const y = yOf(grid, row);
    for (let column = block.left, i = row * grid.columns + column; column < block.right; column++, i++) {
      if (parts.water && parts.water[i] > 0) continue;
      const x = xOf(grid, column);
      const near = heroes.clearing(x, y, true);
      if (near) {
        const own = species[near.species];
        const isUnder = Math.hypot(x - near.hero.x, y - near.hero.y) < own.traits.crown * near.hero.height;
        if (isUnder && isTall(own)) add(i, own.traits.opacity, Number(own.look.foliage === 'needles'));
        continue;
      }
      const growth = growthAt?.(x, y);
      const crowns = growth ? crownsOf(growth, ground, x, y) : NO_CROWNS;
      if (!growth || crowns.canopy === 0) continue;
      const footing = growth.anyway ? 1 : gentleShare(ground, steepestSlope, column, row);
      add(
        i,
        thickened(crowns.canopy, growth.keep * growth.stature * growth.stature) * footing,
        crowns.conifer,
      );
    }
  }
}

/**
 * The landscape's canopy with one more forest's crowns over it. Given the result for the same forest when it was
 * otherwise tended, only what lies near the difference is worked out.
 */
export function addCover(
  landscape: Landscape,
  forest: Forest,
  earlier?: Cover & { readonly tending: Tending },
): Cover {
  const { grid, parts } = landscape;
  // In shared memory, they leave the worker without another copy.
  const [canopy, conifer] = (['canopy', 'conifer'] as const).map((name) => {
    const field = new Float32Array(new SharedArrayBuffer(4 * sampleCount(grid)));
    field.set(earlier?.[name] ?? parts[name] ?? []);
    return field;
  });
  const touched =
    earlier && touchedBetween(earlier.tending, forest.tending).map((area) => grown(area, grid.cell));
  const open = new Float32Array(earlier ? sampleCount(grid) : 0);
  const [grower, heroes] = [new Grower(forest), new Heroes(forest)];
  for (const block of blocksOf(grid)) {
    if (touched) {
      if (!touched.some((area) => overlap(area, boundsOf(grid, block)))) continue;
      copyRect(grid, parts.canopy ?? open, canopy, block);
      copyRect(grid, parts.conifer ?? open, conifer, block);
    }
    checkpoint();
    coverBlock({ canopy, conifer }, landscape, grower, heroes, block);
  }
  return { canopy, conifer };
}
