/** A road or a trail as it is built. */
export interface Road {
  readonly layerId: string;
  readonly points: Float32Array;
}
