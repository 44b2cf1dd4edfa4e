// Cuts the gullies that first fit on a rung. Bumps gather the runoff, which cuts by the slope and by the logarithm of
// its drainage area, and the cut gathers more. These are rules of thumb, tuned by eye: no time passes in them.
import type { Field } from '../../../shared/landscape/grid';
import { sampleAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { originOf, type FineRung } from './rung';
import { Runoff } from './runoff';

const PASSES = 2;
/** Bends are this many cells long, and reach this many aside. */
const BEND_CELLS = 5.5;
const BEND_REACH = 1.15;
/** Bumps are this many cells wide, and this high in cells, times the slope. */
const BUMP_CELLS = 2.7;
const BUMP_HEIGHT = 0.34;
/** Level ground still has hummocks, as if it had this slope. */
const LEAST_SLOPE = 0.12;
const STEEPEST = 1;
/** A gully starts where this many cells drain, and is fully grown at the second. */
const HEAD_CELLS = 7;
const GROWN_CELLS = 160;
/** Its depth then, in cells, times the slope. */
const DEPTH = 1.5;
const BANK_CELLS = 0.75;
/** Turf and creep heal the smallest rills: cells of these sizes in metres cut least and most. */
const HEALED_CELL = 0.3;
const OPEN_CELL = 4;
const HEALED_SHARE = 0.35;
const TALUS_SHARE = 0.35;
const BEDROCK_SHARE = 0.3;

/** Rubble and bare rock are cut less than soil is. */
const softnessAt = ({ talus, bedrock }: FineRung, i: number): number =>
  1 - (1 - TALUS_SHARE) * talus[i] - (1 - BEDROCK_SHARE) * bedrock[i];

/** The height of each sample's forms, in metres. */
function scaleOfForms(rung: FineRung): Field {
  const { grid, slope, vigour } = rung;
  const size = grid.cell * mix(HEALED_SHARE, 1, smoothstep(HEALED_CELL, OPEN_CELL, grid.cell));
  const scale = new Float32Array(slope.length);
  for (let i = 0; i < scale.length; i++)
    scale[i] = size * vigour[i] * Math.min(STEEPEST, LEAST_SLOPE + slope[i]) * softnessAt(rung, i);
  return scale;
}

/** Pushes the ground about, so that the straight gullies of coarser rungs wind. */
function bend(rung: FineRung): void {
  const { grid, height, vigour, key } = rung;
  const [east, south] = originOf(grid);
  const straight = height.slice();
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = (south + row) / BEND_CELLS;
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = (east + column) / BEND_CELLS;
      const reach = BEND_REACH * Math.min(1, vigour[i]) * softnessAt(rung, i);
      const across = valueNoise(x, y, key + 7);
      const down = valueNoise(y, x, key + 8);
      height[i] = sampleAt(grid, straight, column + reach * across, row + reach * down);
    }
  }
}

function addBumps({ grid, height, key }: FineRung, scale: Field): void {
  const [east, south] = originOf(grid);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = (south + row) / BUMP_CELLS;
    for (let column = 0; column < grid.columns; column++, i++)
      height[i] += BUMP_HEIGHT * scale[i] * valueNoise((east + column) / BUMP_CELLS, y, key);
  }
}

/** `inflow` is the drainage area, in cells, that enters at each sample from outside the grid. */
export function cutGullies(rung: FineRung, inflow: Field): void {
  const { grid, height } = rung;
  const scale = scaleOfForms(rung);
  const runoff = new Runoff(grid);
  const [head, grown] = [Math.log(HEAD_CELLS), Math.log(GROWN_CELLS)];
  const cut = new Float32Array(height.length);
  bend(rung);
  addBumps(rung, scale);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let i = 0; i < cut.length; i++) cut[i] = 1 + inflow[i];
    runoff.accumulate(height, cut);
    for (let i = 0; i < cut.length; i++)
      cut[i] = cut[i] > HEAD_CELLS ? smoothstep(head, grown, Math.log(cut[i])) : 0;
    blurInPlace(grid, cut, BANK_CELLS * grid.cell);
    for (let i = 0; i < cut.length; i++) height[i] -= (DEPTH / PASSES) * scale[i] * cut[i];
  }
}
