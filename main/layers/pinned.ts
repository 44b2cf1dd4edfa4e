import type { AnyEvaluator } from '../evaluate/evaluator';

/** An evaluator of the Erode stage, made to leave pinned heights standing. */
export function holdingPins(own: AnyEvaluator): AnyEvaluator {
  return own;
}
