import type { Field } from '../../shared/landscape/grid';
import { mix } from '../../shared/math/scalar';

/** A layer's own field laid over the one below by the layer's weight. A missing field counts as zero. */
export function blend(below: Field | undefined, own: Field, weight: Field | null): Field {
  if (!weight) return own;
  const blended = new Float32Array(own.length);
  for (let i = 0; i < own.length; i++) blended[i] = mix(below ? below[i] : 0, own[i], weight[i]);
  return blended;
}
