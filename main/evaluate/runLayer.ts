import { asPainting } from '../../shared/brushes/compoundMask';
import type { Field } from '../../shared/landscape/grid';
import type { KindName } from '../../shared/world/layer';
import { isAllFinite } from '../kernels/built/finite';
import { evaluatorOf } from '../layers/registry';
import { paintedField } from '../solvers/fields/paint';
import type { LayerInput, LayerResult } from './evaluator';

type AnyInput = LayerInput<KindName, unknown, unknown>;

/** A mask that is more than painting gets its weight from `withMask` instead. */
function weightOf({ layer: { mask, strength }, grid }: AnyInput): Field | null {
  if (mask === null && strength === 1) return null;
  return paintedField(grid, (mask && asPainting(mask)) ?? { base: 1, strokes: [] }, strength);
}

/** Evaluates one layer on one rung, and holds it to its declaration. */
export function runLayer(input: AnyInput): LayerResult & { milliseconds: number } {
  const started = performance.now();
  const { evaluate, writes } = evaluatorOf(input.layer);
  const result = evaluate({ ...input, weight: () => weightOf(input) });
  for (const name of writes) {
    const part = result.parts[name];
    if (part === undefined) throw new Error(`It gave no ${name}`);
    if (part instanceof Float32Array && !isAllFinite({ field: part, count: part.length }))
      throw new Error(`Its ${name} is not finite everywhere`);
  }
  return { ...result, milliseconds: performance.now() - started };
}
