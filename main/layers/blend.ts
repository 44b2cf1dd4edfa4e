import type { Field } from '../../shared/landscape/grid';
import { blendFields } from '../kernels/built/paint';
import { copyIn, floats, inWorkspace, keep } from '../kernels/workspace';

/** A layer's own field laid over the one below by the layer's weight. A missing field counts as zero. */
export function blend(below: Field | undefined, own: Field, weight: Field | null): Field {
  if (!weight) return own;
  return inWorkspace(() => {
    const blended = below ? copyIn(below) : floats(own.length);
    blendFields(Math.ceil(own.length / 4), { below: blended, own, weight });
    return keep(blended);
  });
}
