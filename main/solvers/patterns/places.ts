// Lays a pattern on the world. A pattern knows only places in its own plane, whose unit is the feature size,
// so all grids agree wherever they share a sample.
import { sampleCount, xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { floats, inWorkspace } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';

export interface Places {
  readonly us: Field;
  readonly vs: Field;
}

/** Gives the pattern at some places, which it may overwrite. It runs in a workspace scope of its own. */
export type Sampler = (places: Places) => Field;

export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly featureSize: number;
  readonly rotationDeg: number;
  readonly stretch: number;
}

/** Samples taken at once: enough to share among threads, yet a small part of the largest grids. */
const BATCH = 1 << 17;

function placesOf(grid: Grid, placement: Placement, top: number, rows: number): Places {
  const { featureSize, rotationDeg, stretch } = placement;
  const cos = Math.cos(rotationDeg * RADIANS_PER_DEGREE) / featureSize;
  const sin = Math.sin(rotationDeg * RADIANS_PER_DEGREE) / featureSize;
  const [us, vs] = [floats(rows * grid.columns), floats(rows * grid.columns)];
  for (let row = 0, i = 0; row < rows; row++) {
    const north = yOf(grid, top + row) - placement.y;
    for (let column = 0; column < grid.columns; column++, i++) {
      const east = xOf(grid, column) - placement.x;
      us[i] = (cos * east + sin * north) / stretch;
      vs[i] = cos * north - sin * east;
    }
  }
  return { us, vs };
}

export function sampleOnGrid(grid: Grid, placement: Placement, sampler: Sampler): Field {
  const field = new Float32Array(sampleCount(grid));
  const batchRows = Math.ceil(BATCH / grid.columns);
  for (let top = 0; top < grid.rows; top += batchRows) {
    const rows = Math.min(batchRows, grid.rows - top);
    inWorkspace(() => field.set(sampler(placesOf(grid, placement, top, rows)), top * grid.columns));
  }
  return field;
}

/** A sampler that takes one place at a time. */
export function pointwise(valueAt: (u: number, v: number) => number): Sampler {
  return ({ us, vs }) => {
    for (let i = 0; i < us.length; i++) {
      checkpointAt(i);
      us[i] = valueAt(us[i], vs[i]);
    }
    return us;
  };
}

const KNEE = 0.12;

/** Eases a value into 0 to 1. It leaves the middle alone, and cuts no summit flat. */
export function eased(value: number): number {
  const beyond = (Math.abs(value - 0.5) - (0.5 - KNEE)) / KNEE;
  if (beyond <= 0) return value;
  const margin = KNEE / (1 + beyond);
  return value < 0.5 ? margin : 1 - margin;
}
