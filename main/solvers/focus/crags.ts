// Breaks bare bedrock into blocks, which are the cells of a Voronoi diagram (Worley 1996). It is one in space, not
// on the map, so that a cliff does not stretch them. By chance each stands in or out, is tilted, and leans back,
// which leaves a ledge on top and a wall below.
import { hash } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { originOf, type FineRung } from './rung';

/** A block's width in cells. The other lengths are in blocks. */
const BLOCK_CELLS = 16;
const BLOCK_HEIGHT = 0.5;
const JITTER = 0.36;
const JOINT = 0.1;
const STANDING = 0.022;
const TILT = 0.11;
/** The most of the slope that a block gives up. */
const LEANING = 0.5;
/** Beds dip by this much, so that ledges are not contours. */
const DIP = 0.12;
const STEEPEST = 2;

/** One of the four bytes of a hash, from -1 to 1. */
const signedByte = (bits: number, byte: number): number => ((bits >>> (8 * byte)) & 255) / 127.5 - 1;

/** How far the rock rises at a point, in blocks. `lift` is the rise for each unit that a face stands out. */
function riseAt(u: number, v: number, w: number, lift: number, key: number): number {
  let least = Infinity;
  let second = Infinity;
  let rise = 0;
  let nextRise = 0;
  for (let corner = 0; corner < 8; corner++) {
    const i = Math.floor(u) + (corner & 1);
    const j = Math.floor(v) + ((corner >> 1) & 1);
    const k = Math.floor(w) + (corner >> 2);
    const place = hash(i, j, key + k);
    const du = u - i - JITTER * signedByte(place, 0);
    const dv = v - j - JITTER * signedByte(place, 1);
    const dw = w - k - JITTER * signedByte(place, 2);
    const squared = du * du + dv * dv + dw * dw;
    if (squared >= second) continue;
    const form = hash(place, k, key);
    const out = STANDING * signedByte(form, 0) + TILT * (du * signedByte(form, 1) + dv * signedByte(form, 2));
    const own = lift * out - LEANING * BLOCK_HEIGHT * dw * signedByte(form, 3) ** 2;
    nextRise = squared < least ? rise : own;
    second = Math.max(least, squared);
    if (squared >= least) continue;
    rise = own;
    least = squared;
  }
  return mix(nextRise, rise, 0.5 + 0.5 * smoothstep(0, JOINT, Math.sqrt(second) - Math.sqrt(least)));
}

export function breakCrags({ grid, height, slope, bedrock, vigour, key }: FineRung): void {
  const [east, south] = originOf(grid);
  const metres = BLOCK_CELLS * grid.cell;
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = (south + row) / BLOCK_CELLS;
    for (let column = 0; column < grid.columns; column++, i++) {
      if (bedrock[i] === 0) continue;
      const x = (east + column) / BLOCK_CELLS;
      const bed = (height[i] / metres + DIP * x) / BLOCK_HEIGHT;
      const lift = Math.sqrt(1 + Math.min(STEEPEST, slope[i]) ** 2);
      // The lattice is turned, so that joints do not follow the grid.
      const rise = riseAt(0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y, bed, lift, key + 1);
      height[i] += vigour[i] * bedrock[i] * metres * rise;
    }
  }
}
