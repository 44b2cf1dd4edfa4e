import { rasteriseMask } from '../../shared/brushes/mask';
import type { Field } from '../../shared/landscape/grid';
import type { KindName } from '../../shared/world/layer';
import { evaluatorOf } from '../layers/registry';
import { checkpoint } from '../solvers/checkpoint';
import type { LayerInput, LayerResult } from './evaluator';

type AnyInput = LayerInput<KindName, unknown, unknown>;

function weightOf({ layer, grid }: AnyInput): Field | null {
  if (layer.mask === null && layer.strength === 1) return null;
  const weight = rasteriseMask(grid, layer.mask, checkpoint);
  for (let i = 0; i < weight.length; i++) weight[i] *= layer.strength;
  return weight;
}

function isFinite(field: Field): boolean {
  let sum = 0;
  for (let i = 0; i < field.length; i++) sum += field[i];
  return Number.isFinite(sum);
}

/** Evaluates one layer on one rung, and holds it to its declaration. */
export function runLayer(input: AnyInput): LayerResult & { milliseconds: number } {
  const started = performance.now();
  const { evaluate, writes } = evaluatorOf(input.layer);
  const result = evaluate({ ...input, weight: () => weightOf(input) });
  for (const name of writes) {
    const part = result.parts[name];
    if (part === undefined) throw new Error(`It gave no ${name}`);
    if (part instanceof Float32Array && !isFinite(part))
      throw new Error(`Its ${name} is not finite everywhere`);
  }
  return { ...result, milliseconds: performance.now() - started };
}
