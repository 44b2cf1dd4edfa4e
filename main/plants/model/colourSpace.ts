// Between the bytes of an sRGB picture and linear light, by tables.
import { toLinear } from '../../../shared/landscape/picture';
import { clamp } from '../../../shared/math/scalar';

const LEVELS = 4095;

export const LINEAR_OF_BYTE = Float32Array.from({ length: 256 }, (_, byte) => toLinear([byte, 0, 0])[0]);

const BYTE_OF_LEVEL = Uint8Array.from({ length: LEVELS + 1 }, (_, level) => {
  const linear = level / LEVELS;
  return Math.round(255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055));
});

export const toByte = (linear: number): number => BYTE_OF_LEVEL[Math.round(LEVELS * clamp(linear))];
