// How a plant's height and shape follow its years.
import { clamp } from '../math/scalar';
import type { Traits } from './traits';

/** What old age adds to the age of a grown plant's shape. */
const OLD_AGE = 0.6;

/** Share of its full height at a maturity from 0 to 1, which is years over `growthYears` when nothing is short. */
export const grownShare = (maturity: number): number => maturity * (2 - maturity);

/** The age that picks a shape: the share of its height that a plant has, and up to 1.6 by halfway to its lifespan. */
export function shapeAgeOf(
  { growthYears, lifespanYears }: Traits,
  years: number,
  grown = grownShare(clamp(years / growthYears)),
): number {
  return (
    grown * (1 + OLD_AGE * clamp((2 * (years - growthYears)) / Math.max(1, lifespanYears - growthYears)))
  );
}

/** The years at which an unhindered plant has a shape's age. */
export function yearsAt({ growthYears, lifespanYears }: Traits, age: number): number {
  if (age <= 1) return growthYears * (1 - Math.sqrt(1 - age));
  return growthYears + (((age - 1) / OLD_AGE) * Math.max(1, lifespanYears - growthYears)) / 2;
}
