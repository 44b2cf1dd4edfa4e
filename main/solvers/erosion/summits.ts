// Holds summits at their sketched heights. The highest ground within reach of each place is found for the sketch
// and for the land, and the land is stretched up or down from the valley floors until the two agree.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { rescale } from '../../kernels/built/erosionFields';
import { dilate, poolGreatest, stretch } from '../../kernels/built/erosionUplift';
import { inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { coarsened, newField, spreadOnto } from './arithmetic';
import type { Land } from './land';

/** In cells of the coarsest rung. */
const REACH = 5;
const SMOOTHING = 1.6;
const ROUNDS = 2;
const GREATEST_GAIN = 0.5;

function highestNear(land: Grid, lattice: Grid, field: Field): Field {
  const [pooled, dilated] = [newField(lattice), newField(lattice)];
  poolGreatest(lattice.rows, { ...land, field, pooled, stride: Math.round(lattice.cell / land.cell) });
  dilate(lattice.rows, { ...lattice, field: pooled, dilated, radius: REACH });
  return dilated;
}

function lowestNear(land: Grid, lattice: Grid, field: Field): Field {
  const negated = newField(land);
  rescale(land.rows, { ...land, from: field, into: negated, offset: 0, factor: -1 });
  const lowest = highestNear(land, lattice, negated);
  rescale(lattice.rows, { ...lattice, from: lowest, into: lowest, offset: 0, factor: -1 });
  return lowest;
}

/** `level` is the number of rungs below this one. */
export function holdSummits(land: Land, level: number): void {
  const lattice = coarsened(land, 2 ** level);
  const smoothed = (field: Field): Field => blurInPlace(lattice, field, SMOOTHING * lattice.cell);
  inWorkspace(() => {
    const wanted = highestNear(land, lattice, land.sketch);
    const floors = smoothed(lowestNear(land, lattice, land.height));
    for (let i = 0; i < floors.length; i++) floors[i] = Math.max(floors[i], land.baseLevel);
    const foot = spreadOnto(land, floors);
    for (let round = 0; round < ROUNDS; round++) {
      inWorkspace(() => {
        const gains = highestNear(land, lattice, land.height);
        for (let i = 0; i < gains.length; i++) {
          const gain = (wanted[i] - gains[i]) / Math.max(1, gains[i] - floors[i]);
          gains[i] = clamp(gain, -GREATEST_GAIN, GREATEST_GAIN);
        }
        stretch(land.rows, { ...land, foot, gain: spreadOnto(land, smoothed(gains)) });
      });
    }
  });
}
