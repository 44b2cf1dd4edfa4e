import { expect, test } from 'vitest';
import { reworkGround, reworkLook } from '../../main/kernels/built/rework';
import { sampleAt } from '../../shared/landscape/sampling';
import { clamp, mix } from '../../shared/math/scalar';
import { greatestGap, gridOf, scattered } from '../support/agreement';

const [coarse, fine, split] = [gridOf(8, 5), gridOf(29, 17), 4];
const replaced = scattered(fine, -0.5, 1.5, 1);

test('patched ground is the old ground, moved, and mixed with the new', () => {
  const [old, rise, redone] = [2, 3, 4].map((key) => scattered(fine, -100, 100, key));
  const height = old.slice();
  reworkGround(fine.rows, { height, rise, replaced, redone, columns: fine.columns });
  expect(
    greatestGap(
      height,
      old.map((z, i) => mix(z + rise[i], redone[i], clamp(replaced[i]))),
    ),
  ).toBeLessThan(1e-4);
});

test('patched colours are mixed with the coarse ones between their samples, in the channels asked for', () => {
  const bytesOn = ({ columns, rows }: typeof fine, key: number) =>
    Uint8Array.from(scattered(gridOf(4 * columns, rows), 0, 256, key));
  const [old, redone] = [bytesOn(fine, 5), bytesOn(coarse, 6)];
  const channels = [0, 1].map((channel) => Float32Array.from(redone.filter((_, i) => i % 4 === channel)));
  const expected = Array.from(old, (byte, at) => {
    const [i, channel] = [at >> 2, channels[at % 4]];
    return channel
      ? mix(
          byte,
          sampleAt(coarse, channel, (i % fine.columns) / split, Math.floor(i / fine.columns) / split),
          clamp(replaced[i]),
        )
      : byte;
  });
  const look = old.slice();
  reworkLook(fine.rows, { look, redone, replaced, columns: fine.columns, split, channels: 2 });
  expect(greatestGap(Float32Array.from(look), expected)).toBeLessThan(0.51);
});
