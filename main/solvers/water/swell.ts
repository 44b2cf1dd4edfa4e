// Imagined relief, which leads water over dead-level ground: a dome, creased by folded noise at every scale so that
// streams gather and branch, with an apron that sheds them away from the hills. No height is changed by it.
// Its broad part is the same on every rung, so rivers keep their courses.
import type { Field } from '../../../shared/landscape/grid';
import { sampleAt, type Ground } from '../../../shared/landscape/sampling';
import { rangeOf } from '../../../shared/math/scalar';
import { imagineSwell } from '../../kernels/built/waterSwell';
import { floats } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';

/** The apron has this many samples along each side of the world, and spreads over this many. */
const APRON_SIDE = 25;
const APRON_SPREAD = 2;
/** Against the world's side. */
const APRON_HEIGHT = 1;

function apronOf({ grid, height }: Ground): Field {
  const last = APRON_SIDE - 1;
  const apron = floats(APRON_SIDE ** 2);
  for (let i = 0; i < apron.length; i++) {
    const column = ((i % APRON_SIDE) * (grid.columns - 1)) / last;
    apron[i] = sampleAt(grid, height, column, (Math.floor(i / APRON_SIDE) * (grid.rows - 1)) / last);
  }
  const [lowest, highest] = rangeOf(apron);
  // The root makes foothills count beside peaks.
  for (let i = 0; i < apron.length; i++)
    apron[i] = APRON_HEIGHT * Math.sqrt((apron[i] - lowest) / (highest - lowest || 1));
  return blurInPlace({ ...grid, columns: APRON_SIDE, rows: APRON_SIDE, cell: 1 }, apron, APRON_SPREAD);
}

/** In the workspace. */
export function swellOf(ground: Ground, key: number): Field {
  const { grid, height } = ground;
  const swell = floats(height.length);
  imagineSwell(grid.rows, { ...grid, height, apron: apronOf(ground), apronSide: APRON_SIDE, swell, key });
  return swell;
}
