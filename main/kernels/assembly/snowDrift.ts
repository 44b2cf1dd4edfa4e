// The passes of solvers/snow/drift.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import { add, clamp, greater, linear, mul, only, positive, scaled, splat, sub } from './simd/lanes';
import { exp2 } from './simd/powers';
import { shifted, sweptRow } from './sweeps/upstream';

/** Exposure for each unit of windward slope, and of a crest's sharpness. */
const FACING_GAIN: f32 = 1.1;
const CREST_GAIN: f32 = 2.5;
/** How much more slowly snow settles on fully exposed ground than in full shelter, in halvings. */
const SETTLING_HALVINGS: f32 = 5;
/** A smaller load, in metres, lands at once, or it would dust the whole world downwind. */
const LEAST_LOAD: f32 = 1e-5;

/** Turns hollowness into exposure: 1 on windward crests, 0 on level ground, and -1 in the lee and in hollows. */
export function measureExposure(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  hollowness: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
  fromEast: f32,
  fromNorth: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(height, i, column, columns, cell);
      const south = riseSouth(height, i, row, columns, rows, cell);
      const facing = sub(scaled(south, fromNorth), scaled(east, fromEast));
      const exposure = sub(scaled(facing, FACING_GAIN), scaled(hollowness.four(i), CREST_GAIN));
      hollowness.setFourUpTo(i, end, clamp(exposure, -1, 1));
    }
  }
}

/** `given` is the exposure and `swept` the depth. `settling` is the halvings of the load a row, in full shelter. */
export function blowSnow(
  given: ReadonlyFloats,
  swept: Floats,
  airborne: Floats,
  columns: i32,
  rows: i32,
  way: i32,
  shift: f32,
  scour: f32,
  settling: f32,
): void {
  for (let count = 0; count < rows; count++) {
    const start = sweptRow(count, rows, way) * columns;
    for (let column = 0, i = start; column < columns; column += 4, i += 4) {
      const exposure = given.four(i);
      const arriving = count > 0 ? shifted(airborne, i - way * columns, column, columns, shift) : splat(0);
      const calm = exp2(linear(-SETTLING_HALVINGS / 2, -SETTLING_HALVINGS / 2, exposure));
      const flying = mul(arriving, exp2(scaled(calm, -settling)));
      const settled = sub(arriving, only(greater(flying, splat(LEAST_LOAD)), flying));
      const lifted = mul(swept.four(i), scaled(positive(exposure), scour));
      airborne.setFourUpTo(i, start + columns, add(sub(arriving, settled), lifted));
      swept.setFourUpTo(i, start + columns, add(sub(swept.four(i), lifted), settled));
    }
  }
}
