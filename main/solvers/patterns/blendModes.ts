// Turns a pattern from 0 to 1 into heights, and blends them with the ground.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { raiseGround } from '../../kernels/built/noise';

type BlendMode = 'add' | 'subtract' | 'max' | 'min' | 'multiply' | 'replace';

export interface Blending {
  readonly blend: BlendMode;
  readonly base: number;
  readonly height: number;
  readonly fillet: number;
}

/** The greater of two, with a parabola across the corner where they are within `fillet` of each other. */
function roundedMax(a: number, b: number, fillet: number): number {
  const overlap = fillet - Math.abs(a - b);
  return Math.max(a, b) + (overlap > 0 ? (overlap * overlap) / (4 * fillet) : 0);
}

type Meet = (ground: number, pattern: number, blending: Blending) => number;

const MEET: Record<Exclude<BlendMode, 'add' | 'subtract'>, Meet> = {
  max: (ground, pattern, { base, height, fillet }) => roundedMax(ground, base + height * pattern, fillet),
  min: (ground, pattern, { base, height, fillet }) => -roundedMax(-ground, -base - height * pattern, fillet),
  multiply: (ground, pattern, { base }) => base + (ground - base) * pattern,
  replace: (_, pattern, { base, height }) => base + height * pattern,
};

/** Overwrites the pattern with the new ground. */
export function meetGround({ columns, rows }: Grid, pattern: Field, ground: Field, blending: Blending): void {
  const { blend, base, height } = blending;
  if (blend === 'add' || blend === 'subtract') {
    const sign = blend === 'add' ? 1 : -1;
    raiseGround(rows, { pattern, ground, columns, base: sign * base, height: sign * height });
    return;
  }
  const meet = MEET[blend];
  for (let i = 0; i < pattern.length; i++) pattern[i] = meet(ground[i], pattern[i], blending);
}
