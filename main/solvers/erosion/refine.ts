// Starts a rung from the eroded rung before it.
import type { Field } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { addSketchDetail, warp } from '../../kernels/built/erosionRock';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { coarsened, difference, spreadOnto, summaryOf } from './arithmetic';
import type { Land } from './land';

export interface Inheritance {
  readonly sketch: Field;
  readonly height: Field;
  readonly sediment: Field;
}

/** The sketch's new detail, as a share of the fall across a cell, in a smooth sketch and in surveyed mountains. */
const SMOOTH_DETAIL = 0.1;
const SURVEYED_DETAIL = 0.21;

/** 1 if the sketch has nothing of its own to add on this rung, and 0 if it has as much as real ground does. */
export function blanknessOf(land: Land, coarser: Inheritance): number {
  return inWorkspace(() => {
    const known = spreadOnto(land, coarser.sketch);
    const detail = summaryOf(land, difference(land, land.sketch, known, known)).rms;
    const fall = land.cell * summaryOf(land, land.steepness).rms;

    return fall > 0 ? smoothstep(SURVEYED_DETAIL, SMOOTH_DETAIL, detail / fall) : 0;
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
