// The contract between the engine and a kind of layer.
import type { MaskLimits } from '../../shared/landscape/forest';
import type { Field, Grid, Size } from '../../shared/landscape/grid';
import type { Landscape, PartName, Parts } from '../../shared/landscape/landscape';
import type { Species } from '../../shared/species/species';
import type { KindName, LayerOf } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import type { Engine } from './engine';

export interface LayerResult<Carry = unknown> {
  readonly parts: Partial<Parts>;
  /** The layer's own working state, which only its next rung or its next stroke sees. */
  readonly carry?: Carry;
  /** A fault that it has worked round. The parts are shown, but not exported. */
  readonly error?: string;
  /** Why it gives less than the artist may expect. */
  readonly warning?: string;
}

/** All that a layer may depend on. Every array in it is shared with other threads and must not be written. */
export interface LayerInput<K extends KindName, Prepared = undefined, Carry = undefined> {
  readonly layer: LayerOf<K>;
  readonly grid: Grid;
  readonly level: number;
  readonly size: Size;
  /** For keyed randomness: a hash of the world's seed and the layer's id. */
  readonly key: number;
  readonly weather: World['weather'];
  readonly wind: World['wind'];
  /** The parts named in `reads`, as far as the layers below have written them. */
  readonly below: Landscape['parts'];
  readonly prepared: Prepared;
  /** The carry of the rung before, for a kind that `refines`. */
  readonly coarser: Carry | undefined;
  /** The carry of this layer as it was `earlier`, if the cache has it. After a split, `layer` is only the rest. */
  readonly earlier: Carry | undefined;
}

export interface LayerContext<K extends KindName, Prepared = undefined, Carry = undefined> extends LayerInput<
  K,
  Prepared,
  Carry
> {
  /** Mask times strength at each sample, or null where that is 1 everywhere. */
  readonly weight: () => Field | null;
  /** For a kind that draws its mask later and more finely: the part that has to be computed now, if any does. */
  readonly maskLimits?: () => MaskLimits;
}

export interface Evaluator<K extends KindName, Prepared = undefined, Carry = undefined> {
  /** Raised whenever the same recipe would give a different result. */
  readonly revision: number;
  readonly reads: readonly PartName[];
  readonly writes: readonly PartName[];
  /** The world's settings that it depends on. */
  readonly feels?: readonly ('weather' | 'wind' | 'species')[];
  /** Parameters that only the viewport reads. Changing them computes nothing. */
  readonly ignores?: readonly string[];
  /**
   * Parameters that have only local effects, and none on what finer rungs build on. When nothing else has changed,
   * the layer is handed its last carry as `earlier`.
   */
  readonly local?: readonly string[];
  /** The parts that `local` parameters leave as they were, so that their readers are not computed again. */
  readonly spares?: readonly PartName[];
  /** Each rung builds on the layer's own result for the rung before. */
  readonly refines?: boolean;
  /** The first level that a finer one builds on, if the coarsest rungs play no part. */
  readonly refinesFrom?: number;
  /** Work that all rungs share. It runs on the engine's thread, so anything slow goes to the pool. */
  readonly prepare?: (
    layer: LayerOf<K>,
    engine: Engine,
    catalogue: readonly Species[],
    signal?: AbortSignal,
  ) => Promise<Prepared>;
  /**
   * Splits of the layer into a part that may have been computed and the rest, longest first. From the carry of the one,
   * evaluating the other gives the same outcome as the whole.
   */
  readonly earlier?: (layer: LayerOf<K>) => Iterable<[done: LayerOf<K>, rest: LayerOf<K>]>;
  /** Parts that follow from its parameters alone, on any rung. They are quick to make, and no layer reads them. */
  readonly declares?: (layer: LayerOf<K>, below: Landscape['parts']) => Partial<Parts>;
  /** A pure function, run in a worker. */
  readonly evaluate: (context: LayerContext<K, Prepared, Carry>) => LayerResult<Carry>;
}

/** The engine only hands a kind back its own prepared data and carry, so it need not know their types. */
export type AnyEvaluator = Evaluator<KindName, unknown, unknown>;
