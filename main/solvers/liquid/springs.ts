// Plastic springs between neighbouring particles, after Clavet, Beaudoin and Poulin 2005. One that is stretched or
// squeezed by more than a share of its length gives way, and one that has grown past the kernel's radius is gone.
import { floats, inWorkspace } from '../../kernels/workspace';
import type { Relaxation } from './relaxation';

/** Each belongs to one of its two particles, which has room for this many. */
const SLOTS = 9;
const JOINED_WITHIN = 0.8;
const SNAPS_AT = 1.7;

export interface Elasticity {
  readonly stiffness: number;
  /** γ, the share that it bears, and α, the share of the excess that it yields in a step. */
  readonly bears: number;
  readonly yields: number;
}

export class Springs {
  readonly state: readonly Float32Array[];
  /** The other particle, and the length, which is zero in an empty slot. */
  private readonly partners: Float32Array;
  private readonly lengths: Float32Array;

  constructor(private readonly particles: Relaxation) {
    this.state = [0, 1].map(() => floats(SLOTS * particles.capacity));
    [this.partners, this.lengths] = this.state;
  }

  /** New springs are slack, where the paper's begin at the radius, so that what cannot yield has any. */
  join(): void {
    const { x, y, z } = this.particles;
    const { partners, lengths } = this;
    inWorkspace(() =>
      this.particles.neighbours().forEachPair((a, b) => {
        const gap = Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 + (z[a] - z[b]) ** 2);
        if (gap > JOINED_WITHIN || gap === 0) return;
        const owner = (a + b) % 2 ? Math.min(a, b) : Math.max(a, b);
        let free = -1;
        for (let slot = SLOTS * owner; slot < SLOTS * (owner + 1); slot++) {
          if (lengths[slot] === 0) free = slot;
          else if (partners[slot] === a + b - owner) return;
        }
        if (free < 0) return;
        partners[free] = a + b - owner;
        lengths[free] = gap;
      }, 200),
    );
  }

  pull({ stiffness, bears, yields }: Elasticity): void {
    const { particles, partners, lengths } = this;
    const { x, y, z, alive } = particles;
    for (let slot = 0; slot < lengths.length; slot++) {
      const length = lengths[slot];
      if (length === 0) continue;
      const a = (slot / SLOTS) | 0;
      const b = partners[slot] | 0;
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const dz = z[b] - z[a];
      const gap = Math.sqrt(dx * dx + dy * dy + dz * dz) || 1e-6;
      const rest =
        length + yields * Math.sign(gap - length) * Math.max(0, Math.abs(gap - length) - bears * length);
      lengths[slot] = rest < 1 && gap < SNAPS_AT && alive[a] && alive[b] ? rest : 0;
      if (lengths[slot] === 0) continue;
      const push = (0.5 * stiffness * (1 - rest) * (rest - gap)) / gap;
      particles.nudge(a, -push * dx, -push * dy, -push * dz);
      particles.nudge(b, push * dx, push * dy, push * dz);
    }
  }
}
