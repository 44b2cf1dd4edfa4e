/**
 * An exported plant is a row of floats: these are the offsets within it. Rotation is in radians, anticlockwise
 * from above. Spread is how much wider to draw a crown that stands in for thinned neighbours.
 */
export const SEATED = { x: 0, y: 1, z: 2, height: 3, rotation: 4, spread: 5, variant: 6 } as const;
export const SEATED_STRIDE = 7;

/** The plants of one species in one layer. */
export interface Stand {
  readonly layerId: string;
  readonly layerName: string;
  readonly species: string;
  readonly rows: Float32Array;
}

export interface Plants {
  /** None is empty. */
  readonly stands: readonly Stand[];
  readonly count: number;
  readonly budget: number;
  readonly thinned: boolean;
  /** How many the world holds at true density. It is an estimate if they are thinned. */
  readonly trueCount: number;
  /** How many were kept at true density, and how deep into the forest they reach, in metres. */
  readonly fullCount: number;
  readonly fullReach: number;
}
