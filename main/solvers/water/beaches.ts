// Beaches. Where the coast is gentle, the ground near the waterline is drawn towards a smooth 1 in 25 slope: a strand
// above the sea and a shelf below it. Steepness is that of the nearest waterline too, so even a low cliff keeps its face.
// This is a shape, not a simulation: waves and the supply of sand play no part.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { gradeCoast, surveyCoast } from '../../kernels/built/beach';
import { copyIn, floats, inWorkspace, keep } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';

export interface BeachRules {
  readonly seaLevel: number;
  /** Of the strand, in metres. */
  readonly width: number;
  /** How far the ground takes the beach's shape, from 0 to 1. */
  readonly grading: number;
  readonly weight: Field | null;
}

/** The blurs, in widths of the strand. */
const SMOOTHING = 0.35;
const SHORE_REACH = 0.8;

/** Regrades `height` in place, and returns the share of each sample that is beach. */
export function layBeaches(
  grid: Grid,
  height: Field,
  { seaLevel, width, grading, weight }: BeachRules,
): Field {
  return inWorkspace(() => {
    const { length } = height;
    const survey = {
      squaredSlope: floats(length),
      waterline: floats(length),
      waterlineSlope: floats(length),
    };
    surveyCoast(grid.rows, { ...grid, ...survey, height, seaLevel });
    const reach = Math.max(SHORE_REACH * width, grid.cell / 2);
    blurInPlace(grid, survey.squaredSlope, SMOOTHING * width);
    blurInPlace(grid, survey.waterline, reach);
    blurInPlace(grid, survey.waterlineSlope, reach);
    const onShore = grid.cell / (2 * reach);
    const broad = blurInPlace(grid, copyIn(height), SMOOTHING * width);
    const beach = weight ? copyIn(weight) : floats(length).fill(1);
    gradeCoast(grid.rows, {
      ...grid,
      height,
      beach,
      broad,
      ...survey,
      onShore,
      seaLevel,
      width,
      grading,
    });
    return keep(beach);
  });
}
