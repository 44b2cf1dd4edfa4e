// What one rung of the ladder gives.
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import type { Layer } from '../../shared/world/layer';

export interface LayerOutcome {
  readonly layer: Layer;
  readonly key: string;
  /** The same, but for the layer's local parameters. */
  readonly basis: string;
  /** Time spent on this rung and those before, when it was computed. */
  readonly milliseconds: number;
  /** It had to be computed, not being in the cache. */
  readonly fresh: boolean;
  /** Why the layer was left out of the landscape, or stands in it as it last worked. */
  readonly error: string | null;
  readonly warning?: string;
  /** The landscape as this layer leaves it. It is kept only on the coarsest rung. */
  readonly preview: Landscape | null;
}

export interface Evaluation {
  readonly level: number;
  readonly landscape: Landscape;
  /** The recipe of each part: equal keys mean equal bits. */
  readonly keys: Partial<Record<PartName, string>>;
  readonly outcomes: readonly LayerOutcome[];
}
