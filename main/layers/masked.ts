import { activeSources, asPainting } from '../../shared/brushes/compoundMask';
import type { MaskLimits } from '../../shared/landscape/forest';
import type { Field } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import type { LayerMask } from '../../shared/world/mask';
import type { AnyEvaluator } from '../evaluate/evaluator';
import {
  decodeImages,
  maskField,
  maskReads,
  sourceLimits,
  type MaskImages,
  type MaskInput,
} from './maskField';

type Prepared = [own: unknown, images: MaskImages];

function weightOf(input: MaskInput, strength: number): Field {
  const field = maskField(input);
  for (let i = 0; i < field.length; i++) field[i] *= strength;
  return field;
}

function limitsOf(input: MaskInput): MaskLimits {
  if (input.mask.feather === 0) return sourceLimits(input);
  const whole = maskField(input);
  return { overNone: whole, overAll: whole };
}

/** An evaluator that also reads and prepares whatever its layer's mask needs. The kind sees none of that. */
export function withMask(own: AnyEvaluator, mask: LayerMask): AnyEvaluator {
  if (asPainting(mask)) return own;
  const hasLimits = mask.feather > 0 || activeSources(mask).length > 0;
  return {
    ...own,
    reads: [...new Set([...own.reads, ...maskReads(mask)])],
    prepare: (layer, engine, catalogue): Promise<Prepared> =>
      Promise.all([own.prepare?.(layer, engine, catalogue), decodeImages(mask, engine)]),
    evaluate(context) {
      const { layer, grid, size, key, below } = context;
      const [prepared, images] = context.prepared as Prepared;
      const input = { mask, below: { grid, size, parts: below }, key, images };
      return own.evaluate({
        ...context,
        prepared,
        below: Object.fromEntries(own.reads.map((name) => [name, below[name]])) as Landscape['parts'],
        weight: () => weightOf(input, layer.strength),
        maskLimits: hasLimits ? () => limitsOf(input) : undefined,
      });
    },
  };
}
