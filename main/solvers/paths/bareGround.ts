// How ways mark the ground's maps: earth and rock on their banks, and a gap in the canopy.
import { clearingsIn } from '../../../shared/buildings/settlement';
import { boundsAround, rectWithin, xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import type { GroundColours, GroundLook } from '../../../shared/landscape/groundLook';
import type { Landscape } from '../../../shared/landscape/landscape';
import type { GroundPalette } from '../../../shared/landscape/palette';
import { stationsOf } from '../../../shared/landscape/roads';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import type { Strip } from '../../../shared/landscape/pads';

/** The depths of cut or fill, in metres, at which turf starts to go and is gone, on a fine grid. */
const BARE_DEPTHS = [0.4, 2] as const;
/** A coarse grid widens a way's bench, so it takes this much more depth for each metre of a cell. */
const DEPTH_PER_CELL = 0.3;
/** The depths at which a cut starts to be rock, and is all rock. */
const ROCK_DEPTHS = [3, 9] as const;
/** The same for its slope: its floor is spread with spoil. */
const ROCK_SLOPES = [0.35, 0.75] as const;
const [ROCK, CANOPY] = [0, 2];
const SCREE = 1;
/** The share of a bank's spoil that is stones. The rest is soil. */
const STONY_SPOIL = 0.35;

type Look = GroundColours & Partial<GroundLook>;

/** The share of the ground that some cut or fill leaves bare. */
export function barenessOf(earthwork: number, cell: number): number {
  return smoothstep(BARE_DEPTHS[0], BARE_DEPTHS[1] + DEPTH_PER_CELL * cell, Math.abs(earthwork));
}

function steepnessAt({ columns, cell }: Grid, height: Field, i: number): number {
  const riseOver = (step: number): number =>
    (height[i + step] ?? height[i]) - (height[i - step] ?? height[i]);
  const isOnSide = i % columns === 0 || i % columns === columns - 1;
  return Math.hypot(isOnSide ? 0 : riseOver(1), riseOver(columns)) / (2 * cell);
}

function bareBanks(
  { colour, cover, materials }: Look,
  { grid, parts }: Landscape,
  palette: GroundPalette,
): void {
  const { earthwork = [] } = parts;
  for (let i = 0; i < earthwork.length; i++) {
    if (earthwork[i] === 0) continue;
    const bare = barenessOf(earthwork[i], grid.cell);
    const rock =
      smoothstep(...ROCK_DEPTHS, -earthwork[i]) *
      smoothstep(...ROCK_SLOPES, steepnessAt(grid, parts.height, i));
    for (let channel = 0; channel < 3; channel++) {
      const spoil = mix(palette.soil[channel], palette.sand[channel], 0.22);
      const fresh = mix(spoil, palette.paleRock[channel], rock);
      // Natural rock keeps its own colour, and so its beds.
      colour[4 * i + channel] = mix(
        colour[4 * i + channel],
        fresh,
        bare * (1 - (rock * cover[4 * i + ROCK]) / 255),
      );
    }
    cover[4 * i + ROCK] = mix(cover[4 * i + ROCK], 255 * rock, bare);
    cover[4 * i + CANOPY] *= 1 - bare;
    if (!materials) continue;
    for (let channel = 0; channel < 4; channel++) materials[4 * i + channel] *= 1 - bare;
    materials[4 * i + SCREE] += 255 * STONY_SPOIL * bare * (1 - rock);
  }
}

function partCanopy({ cover }: Look, grid: Grid, canopy: Field, road: Strip): void {
  checkpoint();
  const cleared = road.width / 2 + road.clearing;
  for (const { x, y } of stationsOf(road)) {
    const { left, right, top, bottom } = rectWithin(grid, boundsAround(x, y, cleared + grid.cell));
    for (let row = top; row < bottom; row++) {
      for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
        const gap = Math.sqrt((xOf(grid, column) - x) ** 2 + (yOf(grid, row) - y) ** 2) - cleared;
        cover[4 * i + CANOPY] = Math.min(
          cover[4 * i + CANOPY],
          255 * canopy[i] * smoothstep(0, grid.cell, gap),
        );
      }
    }
  }
}

/** Changes the maps in place. */
export function markWays(look: Look, landscape: Landscape, palette: GroundPalette): void {
  bareBanks(look, landscape, palette);
  const { canopy } = landscape.parts;
  if (canopy) for (const road of clearingsIn(landscape.parts)) partCanopy(look, landscape.grid, canopy, road);
}
