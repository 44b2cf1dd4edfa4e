/** Heights that the layers of the Erode stage must leave standing. */
export interface PinnedLine {
  /** x, y and z of each point, in metres, no more than a cell apart. One point alone is a peak. */
  readonly points: Float32Array;
  /** How far from the line, in metres, the ground may be moved to hold them. */
  readonly reach: number;
}
