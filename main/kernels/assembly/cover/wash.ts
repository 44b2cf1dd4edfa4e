import { add, scaled, smoothstep, splat } from '../simd/lanes';
import { log2 } from '../simd/powers';

/** Base 2 logarithms of the discharges, in m³/s, that begin to wash the ground and that wash it clean. */
const TRICKLE: f32 = -13;
const TORRENT: f32 = -8.5;

/** From 0 on open slopes to 1 in the beds of gullies. `scale` is the size of the world against a full one. */
export function washOf(flow: v128, scale: f32): v128 {
  return smoothstep(TRICKLE, TORRENT, log2(add(scaled(flow, 1 / (scale * scale)), splat(1e-9))));
}
