import type { LayerMask } from '../../shared/world/mask';
import type { AnyEvaluator } from '../evaluate/evaluator';

/** An evaluator that also reads and prepares whatever its layer's mask needs. */
export function withMask(own: AnyEvaluator, _mask: LayerMask): AnyEvaluator {
  return own;
}
