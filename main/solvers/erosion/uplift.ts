// Uplift as feedback: the land regains the height that it has lost, blurred. The broad form that the artist
// sketched survives, while valleys narrower than the blur stay cut and the ridges between them rise.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { valueNoise } from '../../../shared/math/noise';
import { rangeOf } from '../../../shared/math/scalar';
import { blur } from '../fields/blur';
import type { Land } from './land';

/** The spacing of peaks along a crest, in metres. */
const PEAK_SPACING = 1300;
const PEAK_CONTRAST = 0.8;
const LARGEST_SHARE = 2;

function broadLoss({ grid, height }: Land, goal: Field, reach: number): Field {
  const loss = new Float32Array(goal.length);
  for (let i = 0; i < loss.length; i++) loss[i] = goal[i] - height[i];
  return blur(grid, loss, reach);
}

/** Each sample's share of the uplift. It favours high ground, unevenly, so crests break into peaks and passes. */
export function upliftShares(grid: Grid, goal: Field, reach: number, unevenness: number, key: number): Field {
  const [floor] = rangeOf(goal);
  const cellsPerPeak = PEAK_SPACING / grid.cell;
  const favour = goal.map((height, i) => {
    const luck = valueNoise(
      (i % grid.columns) / cellsPerPeak,
      Math.floor(i / grid.columns) / cellsPerPeak,
      key,
    );
    return Math.max(1e-3, height - floor) * (1 + PEAK_CONTRAST * unevenness * luck);
  });
  return blur(grid, favour, reach).map((mean, i) => Math.min(LARGEST_SHARE, favour[i] / mean));
}

/** Raises the land towards a goal by `rate` of the way. It never sinks. */
export function uplift(land: Land, goal: Field, reach: number, shares: Field, rate: number): void {
  const loss = broadLoss(land, goal, reach);
  for (let i = 0; i < loss.length; i++) land.height[i] += rate * shares[i] * Math.max(0, loss[i]);
}

/** Undoes all change since `before` that is broader than `reach`. */
export function restoreBroadForm(land: Land, before: Field, reach: number): void {
  const loss = broadLoss(land, before, reach);
  for (let i = 0; i < loss.length; i++) land.height[i] += loss[i];
}
