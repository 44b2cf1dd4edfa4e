import type { Field } from '../../shared/landscape/grid';
import type { KindName } from '../../shared/world/layer';
import { evaluatorOf } from '../layers/registry';
import { checkpoint } from '../solvers/checkpoint';
import { paintedField } from '../solvers/fields/paint';
import type { LayerInput, LayerResult } from './evaluator';

type AnyInput = LayerInput<KindName, unknown, unknown>;

function weightOf({ layer, grid }: AnyInput): Field | null {
  if (layer.mask === null && layer.strength === 1) return null;
  return paintedField(grid, layer.mask ?? { base: 1, strokes: [] }, layer.strength);
}

function isFinite(field: Field): boolean {
  // Only the largest exponent, which marks infinities and NaN, carries into the sign bit when it is raised by one.
  const words = new Int32Array(field.buffer, field.byteOffset, field.length);
  let carries = 0;
  for (let i = 0; i < words.length; i++) carries |= (words[i] & 0x7f800000) + 0x00800000;
  return carries >= 0;
}

/** Evaluates one layer on one rung, and holds it to its declaration. */
export function runLayer(input: AnyInput): LayerResult & { milliseconds: number } {
  const started = performance.now();
  const { evaluate, writes } = evaluatorOf(input.layer);
  const result = evaluate({ ...input, weight: () => weightOf(input) });
  for (const name of writes) {
    checkpoint();
    const part = result.parts[name];
    if (part === undefined) throw new Error(`It gave no ${name}`);
    if (part instanceof Float32Array && !isFinite(part))
      throw new Error(`Its ${name} is not finite everywhere`);
  }
  return { ...result, milliseconds: performance.now() - started };
}
