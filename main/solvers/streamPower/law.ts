// The stream power law, ∂h/∂t = u − k·A^m·s^n, for a drainage area A and a slope s. Units are metres and years.

export interface StreamPowerLaw {
  /** u where the field of uplift is 1. */
  readonly upliftRate: number;
  readonly erodibility: number;
  readonly m: number;
  readonly n: number;
}

/** The slope at which a river keeps pace with the full rate of uplift. */
export function steadySlope({ upliftRate, erodibility, m, n }: StreamPowerLaw, area: number): number {
  return (upliftRate / (erodibility * area ** m)) ** (1 / n);
}
