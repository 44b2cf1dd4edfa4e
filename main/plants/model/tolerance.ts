/** Tolerances are shares of a plant's height. Nothing is finer than the first, or needs more than the second. */
const [FINEST, COARSEST] = [1e-6, 100];
const HALVINGS = 12;

/** The least tolerance at which a count of triangles, which falls as the tolerance grows, is within a budget. */
export function toleranceWithin(budget: number, trianglesAt: (tolerance: number) => number): number {
  if (trianglesAt(FINEST) <= budget) return FINEST;
  let [tooFine, fitting] = [FINEST, COARSEST];
  for (let i = 0; i < HALVINGS; i++) {
    const between = Math.sqrt(tooFine * fitting);
    if (trianglesAt(between) <= budget) fitting = between;
    else tooFine = between;
  }
  return fitting;
}
