// A building is a list of pieces, each a flat face or a placed part, kept as rows of floats.
import type { Vec3 } from '../math/vector';
import type { Finish } from './materials';

/**
 * A part's x, y and z go along `across`, `up` and `out` from the origin. A face is the parallelogram of the first two,
 * but its top edge runs only between the two shares that `out` begins with, which makes a trapezium or a triangle.
 */
export const PIECE = {
  origin: 0,
  across: 3,
  up: 6,
  out: 9,
  colour: 12,
  material: 15,
  part: 16,
  flags: 17,
} as const;
export const PIECE_STRIDE = 18;
/** In place of the index of a part. */
export const FACE = -1;

/** A piece's flags hold the levels of detail that it belongs to. */
export const DETAILS = { near: 1, middle: 2, far: 4 } as const;
export type Detail = keyof typeof DETAILS;
export const EVERY_DETAIL = DETAILS.near | DETAILS.middle | DETAILS.far;
/** It follows the ground, as a fence does, and not the floor. */
export const DRAPED = 8;

export type Frame = readonly [origin: Vec3, across: Vec3, up: Vec3, out: Vec3];

export class PieceList {
  count = 0;
  rows = new Float32Array(64 * PIECE_STRIDE);

  get filled(): Float32Array {
    return this.rows.subarray(0, this.count * PIECE_STRIDE);
  }

  /** Makes room for a piece, and gives where its row starts. */
  extend(): number {
    if (this.count * PIECE_STRIDE === this.rows.length) {
      const longer = new Float32Array(2 * this.rows.length);
      longer.set(this.rows);
      this.rows = longer;
    }
    return this.count++ * PIECE_STRIDE;
  }

  add(frame: Frame, { colour, material }: Finish, part: number, flags: number): void {
    const start = this.extend();
    const { rows } = this;
    for (let axis = 0; axis < 3; axis++) {
      for (let vector = 0; vector < 4; vector++) rows[start + 3 * vector + axis] = frame[vector][axis];
      rows[start + PIECE.colour + axis] = colour[axis];
    }
    rows[start + PIECE.material] = material;
    rows[start + PIECE.part] = part;
    rows[start + PIECE.flags] = flags;
  }
}

export const vectorAt = (rows: Float32Array, at: number): Vec3 => [rows[at], rows[at + 1], rows[at + 2]];
