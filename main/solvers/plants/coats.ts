// Lays a forest's strokes on a window of the map, in order, as coats of paint: one for each thing that a brush changes.
import { beginStroke } from '../../../shared/brushes/apply';
import { enclosing, NOWHERE } from '../../../shared/brushes/block';
import type { Dab } from '../../../shared/brushes/stroke';
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp, mix } from '../../../shared/math/scalar';
import type { ForestStroke, Tended } from '../../../shared/brushes/tending';
import { checkpoint } from '../checkpoint';

/** The seed of a stroke that grows the layer's own biome. */
export const OWN_BIOME = -1;
/** How far strokes can take density and age, in doublings, and moisture, in its own units. */
const DENSITY_RANGE = [-5, Math.log2(3)] as const;
const AGE_RANGE = [-4, 4] as const;
const MOISTURE_RANGE = [-1, 1] as const;
const MOISTURE_PER_STROKE = 0.25;
/** A wood is sheltered in full this far in from its edge, in metres. */
export const EDGE_METRES = 12;

export interface Trace {
  readonly stroke: ForestStroke;
  readonly dabs: readonly Dab[];
  /** Which of the forest's seeds it sows. */
  readonly seed: number;
  /** It paints trees or shrubs, and not just herbs. */
  readonly isWoody: boolean;
}

/**
 * What strokes make of open ground and of wild woods. Paint and erase are affine in the value under them, so these
 * give their effect on any, and the wild noise is needed only where a plant is asked for.
 */
export type OverWild = readonly [overOpen: Field, overWoods: Field];

type Extra = 'anyway' | 'density' | 'age' | 'moisture' | 'burnt' | 'regrowth';

/** The mean of the samples within some distance along one axis. Each sum is made afresh, so no window can change it. */
function meanAlong(field: Field, stride: number, reach: number): Field {
  const means = new Float32Array(field.length);
  for (let i = reach * stride; i < field.length - reach * stride; i++) {
    let sum = 0;
    for (let step = -reach; step <= reach; step++) sum += field[i + step * stride];
    means[i] = sum / (2 * reach + 1);
  }
  return means;
}

export class Coats {
  readonly planted: OverWild;
  /** From 0 at the edge of a wood to 1 within it. It holds from `EDGE_METRES` inside the window. */
  readonly shelter: OverWild;
  /** By seed, the part of `planted` that it has. */
  readonly sown = new Map<number, Field>();
  /** Only those that some stroke has laid. Regrowth is the doublings of age since a fire. */
  readonly extras: Partial<Record<Extra, Field>> = {};
  private readonly woody: OverWild;
  private readonly coverage: Field;

  constructor(
    readonly grid: Grid,
    traces: readonly Trace[],
  ) {
    this.planted = [this.blank(), this.blank().fill(1)];
    this.woody = [this.blank(), this.blank().fill(1)];
    this.coverage = this.blank();
    for (const trace of traces) this.lay(trace);
    this.shelter = [this.shelterOf(this.woody[0]), this.shelterOf(this.woody[1])];
  }

  private blank(): Field {
    return new Float32Array(sampleCount(this.grid));
  }

  private extra(name: Extra): Field {
    return (this.extras[name] ??= this.blank());
  }

  private shelterOf(woody: Field): Field {
    const reach = Math.floor(EDGE_METRES / this.grid.cell);
    if (reach === 0) return woody;
    return meanAlong(meanAlong(woody, 1, reach), this.grid.columns, reach).map((mean) => clamp(2 * mean - 1));
  }

  private lay(trace: Trace): void {
    const { grid, coverage } = this;
    const { stroke, dabs } = trace;
    // Plants build up dab by dab, like any paint. The rest change by the strength, however often the dabs overlap.
    const strength = stroke.tends ? 1 : stroke.strength;
    const touch = beginStroke(grid, coverage, { ...stroke, brush: 'paint', strength });
    const { left, right, top, bottom } = dabs.reduce((all, dab) => enclosing(all, touch(dab)), NOWHERE);
    const apply = stroke.tends ? this.tending(stroke, stroke.tends) : this.planting(trace);
    for (let row = top; row < bottom; row++) {
      for (let i = row * grid.columns + left; i < row * grid.columns + right; i++) {
        if (coverage[i] > 0) apply(i, coverage[i]);
        coverage[i] = 0;
      }
    }
    checkpoint();
  }

  private planting({ stroke, seed, isWoody }: Trace): (i: number, share: number) => void {
    const paints = stroke.brush === 'paint';
    if (seed !== OWN_BIOME && !this.sown.has(seed)) this.sown.set(seed, this.blank());
    const raised = paints
      ? [
          ...this.planted,
          ...(isWoody ? this.woody : []),
          this.sown.get(seed),
          stroke.anyway && this.extra('anyway'),
        ]
      : [];
    const { anyway, burnt } = this.extras;
    const all = [...this.planted, ...this.woody, ...this.sown.values(), anyway, burnt];
    const fields = all.filter((field) => field !== undefined);
    const targets = fields.map((field) => Number(raised.includes(field)));
    return (i, share) => {
      for (let coat = 0; coat < fields.length; coat++)
        fields[coat][i] = mix(fields[coat][i], targets[coat], share);
    };
  }

  private tending({ brush, strength }: ForestStroke, tends: Tended): (i: number, share: number) => void {
    const step = brush === 'paint' ? strength : -strength;
    const adding = (name: Extra, [least, most]: readonly [number, number], gain = 1) => {
      const field = this.extra(name);
      return (i: number, share: number): void =>
        void (field[i] = clamp(field[i] + gain * step * share, least, most));
    };
    if (tends === 'density') return adding('density', DENSITY_RANGE);
    if (tends === 'moisture') return adding('moisture', MOISTURE_RANGE, MOISTURE_PER_STROKE);
    const [burnt, regrowth] = [this.extra('burnt'), this.extra('regrowth')];
    if (tends === 'fire')
      return (i, share) => {
        burnt[i] = mix(burnt[i], Number(step > 0), strength * share);
        regrowth[i] *= 1 - share;
      };
    // Where there has been a fire, time passes for what grows after it, and not for the dead.
    const [living, regrowing] = [adding('age', AGE_RANGE), adding('regrowth', AGE_RANGE)];
    return (i, share) => {
      living(i, share * (1 - burnt[i]));
      regrowing(i, share);
    };
  }
}
