// What a stroke is drawn on.
import type { Field, Grid } from '../landscape/grid';
import type { Flip } from './mirror';
import type { Stroke } from './stroke';

/** What some brushes need to know besides the field that they change. */
export interface Backdrop {
  /** The field as the stroke found it. It must stay so while the stroke is drawn. */
  readonly before: Field;
  /** The ground without the layer's sculpting, which `restore` goes back to. */
  readonly below: Field;
  /** For keyed randomness. */
  readonly key: number;
}

/** One image of a stroke, on its way onto a field. */
export interface Canvas extends Backdrop {
  readonly grid: Grid;
  readonly field: Field;
  readonly stroke: Stroke;
  /** Noise is read through the mirror, so that it too is symmetric. */
  readonly flip: Flip;
  /** Working memory as large as the field, which holds anything at first. */
  readonly spare: () => Field;
  /** Lets a long job be interrupted. */
  readonly afterRow: (() => void) | undefined;
}
