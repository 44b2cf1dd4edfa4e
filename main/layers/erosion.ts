import type { Field } from '../../shared/landscape/grid';
import { slopeOf } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator } from '../evaluate/evaluator';
import { bearingOf } from '../solvers/climate/sweep';
import { erode, type ErosionState } from '../solvers/erosion/erode';
import type { ErosionSettings } from '../solvers/erosion/settings';
import { paintedField } from '../solvers/fields/paint';

/** The age that the solver's schedule stands for. */
const MATURE_AGE_MYR = 5;

function towards(bearingDeg: number, length: number): { east: number; south: number } {
  const [east, north] = bearingOf(bearingDeg);
  return { east: length * east, south: -length * north };
}

function settingsOf(params: ParamsOf<'erosion'>): ErosionSettings {
  const dip = towards(params.dipBearingDeg, slopeOf(params.dipDeg));
  return {
    maturity: params.age / MATURE_AGE_MYR,
    gullies: params.gullies,
    sediment: params.sediment,
    featureSize: params.featureSize || null,
    hardness: params.hardness,
    glaciers: params.glaciers,
    lakeBasins: params.lakeBasins,
    strata: {
      contrast: params.strata,
      thickness: params.bedThickness,
      dipEast: dip.east,
      dipSouth: dip.south,
      caprock: params.tableland ? params.tableHeight : null,
    },
    rain: towards(params.rainBearingDeg, params.rainBias),
    greatestChange: params.greatestChange || null,
    seaLevel: params.sea ? params.seaLevel : null,
    keepsFlats: params.keepFlats,
    keepsHollows: params.keepBasins,
  };
}

/** Adds the layer's wear and deposit to those below. Older loose material is the first to be worn away. */
function addEarlier(wear: Field, deposit: Field, below: { wear?: Field; deposit?: Field }): void {
  if (below.deposit)
    for (let i = 0; i < wear.length; i++) deposit[i] += Math.max(0, below.deposit[i] - wear[i]);
  if (below.wear) for (let i = 0; i < wear.length; i++) wear[i] += below.wear[i];
}

export const erosion: Evaluator<'erosion', undefined, ErosionState> = {
  revision: 2,
  reads: ['height', 'wear', 'deposit'],
  writes: ['height', 'wear', 'deposit', 'flow', 'hardness'],
  refines: true,
  evaluate({ layer: { params }, grid, key, below, coarser, weight }) {
    const { strokes } = params;
    const hardRock = strokes.length > 0 ? paintedField(grid, { base: 0, strokes }) : null;
    const ground = { height: below.height, weight: weight(), hardRock };
    const { eroded, state } = erode(grid, ground, settingsOf(params), key, coarser);
    addEarlier(eroded.wear, eroded.deposit, below);
    return { parts: eroded, carry: state };
  },
};
