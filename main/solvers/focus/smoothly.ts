import { halved, type FocusWindow } from '../../../shared/landscape/focusWindow';
import type { Field } from '../../../shared/landscape/grid';
import { upsample } from '../fields/upsample';

/** Heights on the fine cells, with no crease at the coarse ones. */
export function smoothly(
  { coarse, halvings }: Pick<FocusWindow, 'coarse' | 'halvings'>,
  height: Field,
): Field {
  let fine = height;
  for (let done = 1; done <= halvings; done++) fine = upsample(halved(coarse, done), fine);
  return fine;
}
