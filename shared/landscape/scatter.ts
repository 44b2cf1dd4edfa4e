import type { CompoundMask } from '../brushes/compoundMask';
import type { ParamsOf } from '../world/layer';
import type { MaskLimits } from './forest';
import type { Field, Grid } from './grid';
import type { Planting } from './planting';

/** What the lie of the land offers, on one fixed rung, so that a finer build keeps the same rocks. All are 0 to 1. */
export interface ScatterSite {
  readonly grid: Grid;
  /** How far the ground is scree. */
  readonly talus: Field;
  /** How far it lies in the way of what falls from a cliff. */
  readonly cliffFoot: Field;
  /** How far it is clear of deep snow. */
  readonly exposed: Field;
  readonly maskLimits?: MaskLimits;
}

/** Everything needed to fill any tile of one Scatter layer with rocks and logs. */
export interface Scatter extends Planting {
  readonly type: 'scatter';
  readonly site: ScatterSite;
  /** For each species: its amount, and the radius of its widest shape as a share of its height. */
  readonly amounts: readonly number[];
  readonly radii: readonly number[];
  readonly settings: Omit<ParamsOf<'scatter'>, 'things'>;
  readonly mask: CompoundMask | null;
  readonly strength: number;
}
