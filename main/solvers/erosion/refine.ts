// Starts a rung from the eroded rung before it.
import type { Field } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { addSketchDetail, warp } from '../../kernels/built/erosionRock';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { neighbourOffsets } from '../fields/neighbours';
import { coarsened, difference, spreadOnto, summaryOf } from './arithmetic';
import { SHALLOWEST_HOLLOW } from './hollows';
import type { Land } from './land';

export interface Inheritance {
  readonly sketch: Field;
  readonly height: Field;
  readonly sediment: Field;
}

/** The sketch's new detail, as a share of the fall across a cell, in a smooth sketch and in surveyed mountains. */
const SMOOTH_DETAIL = 0.1;
const SURVEYED_DETAIL = 0.21;

/** What the sketch adds on this rung to the one before. */
export interface Novelty {
  /** 1 if it has nothing of its own to add, and 0 if it has as much as real ground does. */
  readonly blankness: number;
  /** Whether it has a hollow that is much deeper than the coarser rung could show. */
  readonly hasPit: boolean;
}

function hasPitIn(land: Land, detail: Field): boolean {
  const { sketch, outlets } = land;
  const offsets = neighbourOffsets(land);
  const isLowest = (i: number): boolean => offsets.every((step) => sketch[i + step] >= sketch[i]);
  for (let i = 0; i < detail.length; i++)
    if (detail[i] < -SHALLOWEST_HOLLOW && !outlets[i] && isLowest(i)) return true;
  return false;
}

export function noveltyOf(land: Land, coarser: Inheritance): Novelty {
  return inWorkspace(() => {
    const known = spreadOnto(land, coarser.sketch);
    const detail = difference(land, land.sketch, known, known);
    const { rms, least } = summaryOf(land, detail);
    const fall = land.cell * summaryOf(land, land.steepness).rms;
    return {
      blankness: fall > 0 ? smoothstep(SURVEYED_DETAIL, SMOOTH_DETAIL, rms / fall) : 0,
      hasPit: least < -SHALLOWEST_HOLLOW && hasPitIn(land, detail),
    };
  });
}

/** Fills the land from the coarser one, pushed about by up to `reach` cells so that straight valleys bend. */
export function inherit(land: Land, coarser: Inheritance, reach: number, key: number): void {
  const coarse = coarsened(land, 2);
  inWorkspace(() => {
    const straightHeight = spreadOnto(land, coarser.height);
    const straightSediment = spreadOnto(land, coarser.sediment);
    const stiffness = spreadOnto(land, blurInPlace(coarse, copyIn(coarser.sediment), coarse.cell));
    warp(land.rows, { ...land, straightHeight, straightSediment, stiffness, reach, key });
    addSketchDetail(land.rows, { ...land, known: spreadOnto(land, coarser.sketch, straightHeight) });
  });
}
