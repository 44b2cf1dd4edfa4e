// A river's size from its discharge Q, by the hydraulic geometry of Moody and Troutman (2002): width 7.2·Q^0.5,
// depth 0.27·Q^0.39, and the speed that carries Q through them. Real rivers scatter about twofold around these.
import { power } from './numbers';

const WIDTH_FACTOR = 7.2;
const DEPTH_FACTOR = 0.27;
const DEPTH_EXPONENT = 0.39;
/** Below this many m³/s the width shrinks only as the fifth root, so that the streams of a small world still show. */
const BROOK_DISCHARGE = 0.03;
const BROOK_EXPONENT = 0.2;
/** A parabola's depth at its centre, against its mean. */
const CENTRE_DEPTH = 1.5;
/** The tangent of 40°, above which a river is a waterfall. */
export const FALL_SLOPE = 0.8391;

export function widthOf(discharge: f64): f64 {
  if (discharge >= BROOK_DISCHARGE) return WIDTH_FACTOR * sqrt(discharge);
  return WIDTH_FACTOR * sqrt(BROOK_DISCHARGE) * power(discharge / BROOK_DISCHARGE, BROOK_EXPONENT);
}

/** At the centre of an average river of some width. */
export function depthOf(width: f64): f64 {
  return CENTRE_DEPTH * DEPTH_FACTOR * power(width / WIDTH_FACTOR, 2 * DEPTH_EXPONENT);
}

export function speedOf(discharge: f64): f64 {
  return power(discharge, 0.5 - DEPTH_EXPONENT) / (WIDTH_FACTOR * DEPTH_FACTOR);
}
