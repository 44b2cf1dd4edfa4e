// Sediment as geometry. A cone stands on every channel sample, sloped so that it lands one reach downstream.
// Between valley walls the cones merge into a floor, in the open into a fan, and below cliffs into scree.
// Their size follows the drainage area, and together they hold no more than the rock that has been worn away.
import type { Field } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { standCones } from '../../kernels/built/erosionCones';
import { cutBeds } from '../../kernels/built/erosionBounds';
import { modulate } from '../../kernels/built/erosionFields';
import { copyIn, ints, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import { addTo, difference, newField, summaryOf } from './arithmetic';
import type { Drainage } from './drainage';
import type { Land } from './land';

interface ConeKind {
  /** The catchments that build it, in km². */
  readonly leastArea: number;
  readonly mostArea: number;
  /** In metres, for a catchment of 1 km². */
  readonly thickness: number;
  readonly reach: number;
  /** Nothing settles on a steeper bed. */
  readonly steepestBed: number;
  readonly gentlestFlank: number;
  /** The slope that must stand around its apex to feed it. */
  readonly cliffSlope: number;
}

const FANS: ConeKind = {
  leastArea: 0.15,
  mostArea: Infinity,
  thickness: 17,
  reach: 700,
  steepestBed: 0.24,
  gentlestFlank: 0.04,
  cliffSlope: 0,
};
const SCREE: ConeKind = {
  leastArea: 0.008,
  mostArea: 0.06,
  thickness: 90,
  reach: 1400,
  steepestBed: 0.62,
  gentlestFlank: 0.5,
  cliffSlope: 0.68,
};

/** The slope that a flank gains over one reach, so that it meets even falling ground. Starved cones end sooner. */
const FLANK_DROOP = 0.012;
/** Metres around an apex from which it is fed. */
const SUPPLY_REACH = 90;
/** Rivers carry the rest of the worn rock out of the world. */
const SETTLING_SHARE = 0.8;
/** A stream with this many square metres of catchment cuts its bed to the full depth. */
const FULL_STREAM_AREA = 2e6;

/** The mean depth of worn rock that has not yet settled anywhere. */
function spareRock(land: Land): number {
  return inWorkspace(() => {
    const wear = difference(land, land.sketch, land.height);
    addTo(land, wear, land.sediment);
    return SETTLING_SHARE * summaryOf(land, wear).meanPositive - summaryOf(land, land.sediment).mean;
  });
}

/** Builds fans and scree along an accumulated drainage, where `welcome` is 1. `amount` scales their thickness. */
export function laySediment(land: Land, drainage: Drainage, amount: number, welcome: Field): void {
  const { columns, rows, height: bed } = land;
  const spare = spareRock(land);
  inWorkspace(() => {
    const { area, order, count } = drainage;
    const height = copyIn(bed);
    const supply = blurInPlace(land, slopesOf(land, bed, newField(land)), SUPPLY_REACH);
    const network = { area, order, count, receivers: drainage.receivers(), frontier: ints(bed.length) };
    for (const kind of [FANS, SCREE]) {
      standCones({
        ...land,
        ...network,
        ...kind,
        height,
        bed,
        supply,
        thickness: amount * kind.thickness,
        droop: FLANK_DROOP / amount ** 2,
      });
    }
    const laid = difference(land, height, bed, height);
    modulate(rows, { field: laid, by: welcome, columns, offset: 0, factor: 1 });
    const share = clamp(spare / (summaryOf(land, laid).mean || 1));
    addTo(land, land.height, laid, share);
    addTo(land, land.sediment, laid, share);
  });
}

export function cutStreamBeds(land: Land, { area }: Drainage, depth: number): void {
  cutBeds(land.rows, { ...land, area, fullArea: FULL_STREAM_AREA / land.cell ** 2, depth });
}
