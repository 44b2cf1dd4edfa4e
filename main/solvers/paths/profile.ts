// A way's heights z, as near the ground g as its limits allow:
//
//   minimise ∫ (z − g)² + ℓ⁴ (z″)² ds   with |z′| ≤ the grade limit and lowest ≤ z ≤ highest.
//
// Where no bound on z binds, ∫ (z − g) ds = 0: cut and fill balance. The second term rounds each change of grade
// over a few ℓ. It is solved by a primal-dual interior-point method, each of whose steps is one banded system.
import { clamp } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { FiveBands } from './fiveBands';

export interface ProfileProblem {
  readonly distances: readonly number[];
  readonly ground: Float64Array;
  /** Infinite, or themselves within the grade limit, so that there is always an answer. */
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
  readonly gradeLimit: number;
  /** ℓ, in metres. */
  readonly stiffness: number;
}

/** Bounds on height are eased by this many metres, so that there is room inside them. The last pass takes it back. */
const EASING = 1e-4;
const ROUNDING = 1e-9;
const MOST_STEPS = 80;
/** Each step aims at this share of the duality gap, and goes this far towards the nearest limit. */
const CENTRING = 0.15;
const STEP_TO_LIMIT = 0.99;
const GAP_TOLERANCE = 1e-7;

/** sign × (z[to] − z[from]) ≤ bound. A `from` of −1 stands for zero. */
class Limit {
  slack = 1;
  force = 1;
  slackStep = 0;
  forceStep = 0;

  constructor(
    readonly from: number,
    readonly to: number,
    readonly sign: number,
    readonly bound: number,
  ) {}

  measure(z: Float64Array): number {
    return this.sign * (z[this.to] - (this.from < 0 ? 0 : z[this.from]));
  }

  residual(z: Float64Array): number {
    return this.measure(z) + this.slack - this.bound;
  }
}

/** A bound on height is left out where a neighbour's and the grade limit imply it. */
function limitsOf({ distances, lowest, highest, gradeLimit }: ProfileProblem): Limit[] {
  const limits: Limit[] = [];
  const riseBetween = (a: number, b: number): number => gradeLimit * Math.abs(distances[a] - distances[b]);
  for (const sign of [1, -1]) {
    const ceilings = sign > 0 ? highest : lowest.map((height) => -height);
    const implies = (other: number, i: number): boolean =>
      ceilings[other] < ceilings[i] && ceilings[other] + riseBetween(other, i) < ceilings[i] + ROUNDING;
    for (let i = 0; i < distances.length; i++) {
      if (i > 0) limits.push(new Limit(i - 1, i, sign, riseBetween(i - 1, i)));
      if (ceilings[i] === Infinity || (i > 0 && implies(i - 1, i))) continue;
      if (i === distances.length - 1 || !implies(i + 1, i))
        limits.push(new Limit(-1, i, sign, ceilings[i] + EASING));
    }
  }
  return limits;
}

/** Starts a Newton step: the objective's Hessian goes in `system`, and its downhill gradient is returned. */
function objectiveAt(z: Float64Array, problem: ProfileProblem, system: FiveBands): Float64Array {
  const { distances, ground, stiffness } = problem;
  const downhill = new Float64Array(z.length);
  const bending = stiffness ** 4;
  system.clear();
  for (let i = 0; i < z.length; i++) {
    const before = i > 0 ? distances[i] - distances[i - 1] : 0;
    const after = i < z.length - 1 ? distances[i + 1] - distances[i] : 0;
    const length = (before + after) / 2;
    system.addSquare(i, length, 1);
    downhill[i] += length * (ground[i] - z[i]);
    if (before === 0 || after === 0) continue;
    const weight = bending / length;
    const bend = (z[i + 1] - z[i]) / after - (z[i] - z[i - 1]) / before;
    system.addSquare(i - 1, weight, 1 / before, -1 / before - 1 / after, 1 / after);
    downhill[i - 1] -= (weight * bend) / before;
    downhill[i] += weight * bend * (1 / before + 1 / after);
    downhill[i + 1] -= (weight * bend) / after;
  }
  return downhill;
}

/** Moves towards the point at which slack × force is `target` for every limit. */
function newtonStep(
  z: Float64Array,
  problem: ProfileProblem,
  limits: Limit[],
  system: FiveBands,
  target: number,
): void {
  const downhill = objectiveAt(z, problem, system);
  for (const limit of limits) {
    const { from, to, sign, slack, force } = limit;
    const push = (sign * (target + force * limit.residual(z))) / slack;
    downhill[to] -= push;
    if (from < 0) system.addSquare(to, force / slack, 1);
    else {
      system.addSquare(from, force / slack, -1, 1);
      downhill[from] += push;
    }
  }
  const step = system.solve(downhill);
  let share = 1;
  for (const limit of limits) {
    const { slack, force } = limit;
    limit.slackStep = -limit.residual(z) - limit.measure(step);
    limit.forceStep = (target - force * (slack + limit.slackStep)) / slack;
    if (limit.slackStep < 0) share = Math.min(share, (-STEP_TO_LIMIT * slack) / limit.slackStep);
    if (limit.forceStep < 0) share = Math.min(share, (-STEP_TO_LIMIT * force) / limit.forceStep);
  }
  // Rounding can spoil the very last steps, by when the answer is known.
  if (!Number.isFinite(step[0])) return;
  for (let i = 0; i < z.length; i++) z[i] += share * step[i];
  for (const limit of limits) {
    limit.slack += share * limit.slackStep;
    limit.force += share * limit.forceStep;
  }
}

/** Brings heights within the grade limit exactly, in place. If they lie within bounds that keep it, they stay so. */
export function holdGrade(z: Float64Array, distances: readonly number[], gradeLimit: number): Float64Array {
  for (let i = 1; i < z.length; i++) {
    const rise = gradeLimit * (distances[i] - distances[i - 1]);
    z[i] = clamp(z[i], z[i - 1] - rise, z[i - 1] + rise);
  }
  return z;
}

export function fitProfile(problem: ProfileProblem): Float64Array {
  const { distances, ground, lowest, highest, gradeLimit } = problem;
  const bounded = (z: Float64Array): Float64Array =>
    z.map((height, i) => clamp(height, lowest[i], highest[i]));
  const z = holdGrade(bounded(ground), distances, gradeLimit);
  const limits = limitsOf(problem);
  // The forces on a long ramp grow with its length and depth, and the method is quickest if it starts above them.
  const pull = z.reduce((sum, height, i) => sum + Math.abs(height - ground[i]), 1 + problem.stiffness ** 4);
  for (const limit of limits) {
    limit.slack = Math.max(1, limit.bound - limit.measure(z));
    limit.force = pull / limit.slack;
  }
  const system = new FiveBands(z.length);
  for (let step = 0; step < MOST_STEPS; step++) {
    checkpoint();
    let gap = 0;
    for (const { slack, force } of limits) gap += (slack * force) / limits.length;
    if (gap < GAP_TOLERANCE) break;
    newtonStep(z, problem, limits, system, CENTRING * gap);
  }
  return holdGrade(bounded(z), distances, gradeLimit);
}
