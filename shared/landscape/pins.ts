import type { Range } from '../skyline/outline';

/** Heights that the layers of the Erode stage must leave standing. */
export interface PinnedLine {
  /** x, y and z of each point, in metres, a cell or two apart. One point alone is a peak. */
  readonly points: Float32Array;
  /** The half width of its landform, in metres. A change too great to fade out within that is held back farther off. */
  readonly reach: number;
  /** On the first line of a skyline’s crest: the outline, which is kept too. */
  readonly range?: Range;
}
