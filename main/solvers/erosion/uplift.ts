// Uplift as feedback: the land regains the height that it has lost, blurred. The broad form that the artist
// sketched survives, while valleys narrower than the blur stay cut and the ridges between them rise.
import type { Field } from '../../../shared/landscape/grid';
import { fade, modulate, rescale } from '../../kernels/built/erosionFields';
import { normalise, raise } from '../../kernels/built/erosionUplift';
import { addNoise } from '../../kernels/built/erosionRock';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { addTo, difference, newField } from './arithmetic';
import type { Land } from './land';

/** The spacing of peaks along a crest, in metres. */
const PEAK_SPACING = 1300;
const PEAK_CONTRAST = 0.8;
const LARGEST_SHARE = 2;
/** Gentler ground rises less, so that a plain beside mountains does not dome. */
const RISING_SLOPE = 0.1;

const broadLoss = (land: Land, goal: Field, reach: number): Field =>
  blurInPlace(land, difference(land, goal, land.height), reach);

/** Each sample's share of the uplift. It favours high ground, unevenly, so crests break into peaks and passes. */
export function upliftShares(land: Land, reach: number, key: number): Field {
  const { columns, rows, cell } = land;
  const field = newField(land);
  rescale(rows, { from: land.sketch, into: field, columns, offset: -land.baseLevel, factor: 1 });
  fade(rows, { field, by: land.steepness, columns, from: 0, to: RISING_SLOPE });
  modulate(rows, { field, by: land.erodibility, columns, offset: 0, factor: 1 });
  modulate(rows, { field, by: land.freedom, columns, offset: 0, factor: 1 });
  inWorkspace(() => {
    const luck = newField(land);
    addNoise(rows, { field: luck, columns, cells: PEAK_SPACING / cell, size: PEAK_CONTRAST, key });
    modulate(rows, { field, by: luck, columns, offset: 1, factor: 1 });
    normalise(rows, { field, mean: blurInPlace(land, copyIn(field), reach), columns, most: LARGEST_SHARE });
  });
  return field;
}

/** Raises the land towards the sketch. Rivers of great `power`, K·Δt·√A, hold their level and so are not dammed. */
export function uplift(
  land: Land,
  reach: number,
  shares: Field,
  rivers: { power: Field; holding: number },
): void {
  inWorkspace(() =>
    raise(land.rows, { ...land, loss: broadLoss(land, land.sketch, reach), shares, ...rivers }),
  );
}

/** Undoes all change since `before` that is broader than `reach`. */
export function restoreBroadForm(land: Land, before: Field, reach: number): void {
  inWorkspace(() => addTo(land, land.height, broadLoss(land, before, reach)));
}
