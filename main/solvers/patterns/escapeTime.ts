// Distances to Julia sets and the Mandelbrot set, from the orbit z ← z² + c and its derivative z′. Once the orbit has
// escaped, |z| ln|z| / |z′| is within a small factor of the distance (Milnor 1989), and unlike a count of steps it
// is continuous. An orbit that has not escaped in 500 steps counts as inside.
import type { Distance } from './slopes';

export interface Complex {
  readonly real: number;
  readonly imaginary: number;
}

export const JULIA_CONSTANTS = {
  branches: { real: -0.54, imaginary: 0.6 },
  dendrite: { real: 0, imaginary: 1 },
  spirals: { real: -0.8, imaginary: 0.156 },
  rabbit: { real: -0.1226, imaginary: 0.7449 },
} satisfies Record<string, Complex>;

export interface View extends Complex {
  readonly width: number;
}

export const MANDELBROT_VIEWS = {
  whole: { real: -0.65, imaginary: 0, width: 2.7 },
  seahorses: { real: -0.7463, imaginary: 0.1102, width: 0.006 },
  elephants: { real: 0.2925, imaginary: 0.0149, width: 0.008 },
  antenna: { real: -0.1011, imaginary: 0.9563, width: 0.07 },
} satisfies Record<string, View>;

const JULIA_WIDTH = 3.2;
const MOST_STEPS = 500;
/** The square of a radius so large that the estimate does not jump from one count of steps to the next. */
const ESCAPED = 1e8;
/** Squares of z′ beyond which an orbit has fallen into a cycle, or is as good as on the set. */
const ATTRACTED = 1e-24;
const REPELLED = 1e40;

/** `drift` is the derivative of c: 1 where the place is c, and 0 where it is only the orbit's start. */
function orbitDistance(x: number, y: number, real: number, imaginary: number, drift: number): number {
  let slopeX = 1;
  let slopeY = 0;
  for (let step = 0; step < MOST_STEPS; step++) {
    const size = x * x + y * y;
    const slope = slopeX * slopeX + slopeY * slopeY;
    if (size > ESCAPED) return 0.5 * Math.sqrt(size / slope) * Math.log(size);
    if (slope < ATTRACTED || slope > REPELLED) return 0;
    const nextSlopeX = 2 * (x * slopeX - y * slopeY) + drift;
    slopeY = 2 * (x * slopeY + y * slopeX);
    slopeX = nextSlopeX;
    const nextX = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = nextX;
  }
  return 0;
}

/** Off the axes, where a derivative of exactly zero would pass for a cycle. */
const NUDGE = 1e-9;

export function juliaDistance({ real, imaginary }: Complex): Distance {
  return (u, v) =>
    orbitDistance(u * JULIA_WIDTH + NUDGE, v * JULIA_WIDTH, real, imaginary, 0) / (2 * JULIA_WIDTH);
}

/** The main cardioid and the disc beside it are nine tenths of the set, and have formulas. */
function isInMainBody(x: number, y: number): boolean {
  const fromCusp = (x - 0.25) ** 2 + y * y;
  return fromCusp * (fromCusp + x - 0.25) <= (y * y) / 4 || (x + 1) ** 2 + y * y <= 1 / 16;
}

export function mandelbrotDistance({ real, imaginary, width }: View): Distance {
  return (u, v) => {
    const x = real + u * width;
    const y = imaginary + v * width;
    return isInMainBody(x, y) ? 0 : orbitDistance(x, y, x, y, 1) / (2 * width);
  };
}
