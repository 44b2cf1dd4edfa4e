// Tells ground that rivers have shaped already, such as a survey, from a sketch. Real ground is rough right down to
// the cell, and yet it drains. Brush strokes are smooth, and noise is full of hollows. The bounds lie between the
// figures of six surveys and those of the templates and the Noise layer.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { inWorkspace } from '../../kernels/workspace';
import { hollownessOf, slopesOf } from '../fields/relief';
import { summaryOf } from './arithmetic';
import { pondDepths } from './drainage';

// Each runs from a sketch's figure to real ground's.
/** Relief a cell or two wide, as a share of the fall across a cell. */
const RELIEF = [0.2, 0.27] as const;
/** The share of that relief which is narrower still. */
const FINENESS = [0.46, 0.52] as const;
/** The mean depth of hollows, as a share of the fall across a cell. */
const PONDING = [0.12, 0.07] as const;
/** The answer moves in steps, so that an edit in one valley seldom changes the rest. */
const STEPS = 4;

/** From 0 for a sketch to 1 for real ground. */
export function realismOf(grid: Grid, ground: Field): number {
  const { cell } = grid;
  const slope = summaryOf(grid, slopesOf(grid, ground)).rms;
  const hollowness = hollownessOf(grid, ground, cell);
  const { rms } = summaryOf(grid, hollowness);
  if (slope === 0 || rms === 0) return 0;
  const fineness = (cell * summaryOf(grid, hollownessOf(grid, hollowness, cell)).rms) / rms;
  const isRough = smoothstep(...RELIEF, rms / slope) * smoothstep(...FINENESS, fineness);
  const fall = slope * cell;
  const ponding = inWorkspace(() => summaryOf(grid, pondDepths({ ...grid, cell: fall }, ground)).mean);
  const drains = smoothstep(...PONDING, ponding / fall);
  return Math.round(STEPS * isRough * drains) / STEPS;
}
