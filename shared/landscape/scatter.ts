import type { Planting } from './planting';

/** Everything needed to fill any tile of one Scatter layer with rocks and logs. */
export interface Scatter extends Planting {
  readonly type: 'scatter';
}
