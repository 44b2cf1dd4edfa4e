// Lays a coarse rung's change over the fine maps on show. See session/rework.ts.
import { Bytes, Floats, ReadonlyBytes, ReadonlyFloats } from './simd/arrays';
import { add, clamp, mix, splat, toFloats, toIntegers } from './simd/lanes';

export function reworkGround(
  first: i32,
  last: i32,
  height: Floats,
  rise: ReadonlyFloats,
  replaced: ReadonlyFloats,
  redone: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    height.setFourUpTo(
      i,
      end,
      mix(add(height.four(i), rise.four(i)), redone.four(i), clamp(replaced.four(i))),
    );
  }
}

/** A sample's four channels. */
function bytesOf(map: ReadonlyBytes, i: i32): v128 {
  return toFloats(map.four(4 * i));
}

/** `redone` is on a grid whose cells are `split` times as wide. Only the first `channels` are changed. */
export function reworkLook(
  first: i32,
  last: i32,
  look: Bytes,
  redone: ReadonlyBytes,
  replaced: ReadonlyFloats,
  columns: i32,
  split: i32,
  channels: i32,
): void {
  const coarseColumns = (columns - 1) / split + 1;
  for (let row = first; row < last; row++) {
    const south = splat(f32(row % split) / f32(split));
    for (let column = 0, i = row * columns; column < columns; column++, i++) {
      if (replaced[i] <= 0) continue;
      const corner = (row / split) * coarseColumns + column / split;
      const east = splat(f32(column % split) / f32(split));
      const upper = mix(bytesOf(redone, corner), bytesOf(redone, corner + 1), east);
      const lower = mix(
        bytesOf(redone, corner + coarseColumns),
        bytesOf(redone, corner + coarseColumns + 1),
        east,
      );
      const mixed = mix(bytesOf(look, i), mix(upper, lower, south), clamp(splat(replaced[i])));
      look.setFourUpTo(4 * i, 4 * i + channels, toIntegers(mixed));
    }
  }
}
