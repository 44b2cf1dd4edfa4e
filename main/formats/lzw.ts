// TIFF's LZW (TIFF 6.0, section 13). geotiff's own decoder can loop until memory runs out on a damaged stream.

const CLEAR = 256;
const END = 257;
const FIRST_PHRASE = 258;
const FEWEST_BITS = 9;
const MOST_BITS = 12;

function codeAt(stream: Uint8Array, bit: number, width: number): number {
  const byte = Math.floor(bit / 8);
  const window = (stream[byte] << 16) | (stream[byte + 1] << 8) | (stream[byte + 2] ?? 0);
  return (window >> (24 - width - (bit % 8))) & ((1 << width) - 1);
}

/** Unpacks a stream to at most some length. Every phrase is a stretch of the output so far. */
export function unpackLzw(stream: Uint8Array, mostBytes: number): Uint8Array {
  const output = new Uint8Array(mostBytes);
  // Phrase n is what code n after a clear wrote and one byte more, so it is enough to know where each began.
  const starts: number[] = [];
  let length = 0;
  for (let bit = 0; length < mostBytes;) {
    const width = Math.min(MOST_BITS, Math.max(FEWEST_BITS, 32 - Math.clz32(FIRST_PHRASE + starts.length)));
    const code = bit + width <= 8 * stream.length ? codeAt(stream, bit, width) : END;
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      starts.length = 0;
      continue;
    }
    starts.push(length);
    if (code < CLEAR) {
      output[length++] = code;
      continue;
    }
    const phrase = code - FIRST_PHRASE;
    if (phrase + 1 >= starts.length) throw new Error('An LZW code names a phrase that does not exist');
    for (let from = starts[phrase]; from <= starts[phrase + 1]; from++) output[length++] = output[from];
  }
  return output.subarray(0, length);
}
