// One implicit step of the stream power law, ∂h/∂t = −K·A^m·S with m = 1/2 (Braun and Willett 2013). Taken from the
// outlets upwards it is h′ = (h + F·h′ᵣ) / (1 + F), where F = K·Δt·A^m / L and the receiver r lies L away across the
// steepest facet (Tarboton 1997). It is stable for any step, but long steps blur knickpoints.
import * as kernels from '../../kernels/built/erosionIncision';
import { copyIn, ints, inWorkspace } from '../../kernels/workspace';
import type { Drainage } from './drainage';
import type { Land } from './land';

export interface Incision {
  /** K·Δt. With m = 1/2 it has no unit, so areas and lengths may be counted in cells. */
  readonly rate: number;
  /** In cells. Larger rivers cut no faster than this, as coarser rungs have already carved their valleys. */
  readonly largestArea: number;
  /** How much soft rock adds to K. */
  readonly gullying: number;
  /** How far soil spares gentle ground, from 0 to 1. */
  readonly mantling: number;
  /** Rise over run above which a face fails, and the share of the excess that falls in one step. */
  readonly slopeLimit: number;
  readonly collapse: number;
}

/** Cuts along a drainage that has been accumulated, and leaves K·Δt·√A in place of its area. */
export function incise(
  land: Land,
  { surface, area, order, count }: Drainage,
  incision: Incision,
  key: number,
): void {
  inWorkspace(() => {
    const courses = ints(area.length);
    kernels.planIncision(land.rows, { ...land, ...incision, surface, area, courses, key });
    kernels.incise({ ...land, order, power: area, courses, count });
  });
}

/** Hillslope diffusion: fastest on sediment, and slowest on mountain rock. */
export function creep(land: Land, pace: number): void {
  inWorkspace(() => kernels.creep(land.rows - 2, { ...land, before: copyIn(land.height), pace }));
}
