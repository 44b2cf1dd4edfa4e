import { hash, signedRandom } from './random';
import { mix } from './scalar';

const DIRECTIONS = 32;
const gradientAngle = (index: number): number => ((index + 0.5) * 2 * Math.PI) / DIRECTIONS;
// Scaled so that the noise spans -1 to 1.
const GRADIENT_X = Float64Array.from(
  { length: DIRECTIONS },
  (_, i) => Math.SQRT2 * Math.cos(gradientAngle(i)),
);
const GRADIENT_Y = Float64Array.from(
  { length: DIRECTIONS },
  (_, i) => Math.SQRT2 * Math.sin(gradientAngle(i)),
);

const quintic = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
const cubic = (t: number): number => t * t * (3 - 2 * t);

function ramp(bits: number, dx: number, dy: number): number {
  return GRADIENT_X[bits & (DIRECTIONS - 1)] * dx + GRADIENT_Y[bits & (DIRECTIONS - 1)] * dy;
}

/** Perlin's gradient noise: within ±1, and zero on the unit lattice. */
export function perlin(x: number, y: number, key: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const dx = x - i;
  const dy = y - j;
  const across = quintic(dx);
  const near = mix(ramp(hash(i, j, key), dx, dy), ramp(hash(i + 1, j, key), dx - 1, dy), across);
  const far = mix(
    ramp(hash(i, j + 1, key), dx, dy - 1),
    ramp(hash(i + 1, j + 1, key), dx - 1, dy - 1),
    across,
  );
  return mix(near, far, quintic(dy));
}

/** Value noise within ±1, on a lattice turned 37° so that it does not line up with a grid. */
export function valueNoise(x: number, y: number, key: number): number {
  const u = 0.8 * x - 0.6 * y;
  const v = 0.6 * x + 0.8 * y;
  const i = Math.floor(u);
  const j = Math.floor(v);
  const across = cubic(u - i);
  const near = mix(signedRandom(i, j, key), signedRandom(i + 1, j, key), across);
  const far = mix(signedRandom(i, j + 1, key), signedRandom(i + 1, j + 1, key), across);
  return mix(near, far, cubic(v - j));
}
