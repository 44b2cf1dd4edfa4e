// The marks that water leaves on the ground. `scale` is the size of the world against a full one.
import { add, scaled, smoothstep, splat } from '../simd/lanes';
import { log2 } from '../simd/powers';

/** Base 2 logarithms of the discharges, in m³/s, that begin to wash the ground and that wash it clean. */
const TRICKLE: f32 = -13;
const TORRENT: f32 = -8.5;
/** In metres, on a world of full size. */
const DEEP_WEAR: f32 = 150;

/** From 0 on open slopes to 1 in the beds of gullies. */
export function washOf(flow: v128, scale: f32): v128 {
  return smoothstep(TRICKLE, TORRENT, log2(add(scaled(flow, 1 / (scale * scale)), splat(1e-9))));
}

/** From 0 on the old surface to 1 where it has been cut deeply. */
export function wornOf(wear: v128, scale: f32): v128 {
  return smoothstep(0, DEEP_WEAR * scale, wear);
}
