// Randomness is keyed to a place and a purpose, so results do not depend on order, tiling or threads.

/** 32 well-mixed bits, as a signed integer, from three integers. */
export function hash(x: number, y: number, key: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(key, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Uniform in [0, 1). */
export function random(x: number, y: number, key: number): number {
  return (hash(x, y, key) >>> 8) / 0x1000000;
}

/** Uniform in [-1, 1). */
export function signedRandom(x: number, y: number, key: number): number {
  return hash(x, y, key) / 0x80000000;
}

/** A key for one named use of a seed. It is small enough to stay an unboxed integer when offset. */
export function keyOf(seed: number, name: string): number {
  let key = hash(seed, name.length, 1);
  for (let i = 0; i < name.length; i++) key = hash(key, name.charCodeAt(i), i);
  return key >>> 3;
}

/** Numbers in [0, 1) for a process that is sequential by nature, such as one plant's growth. */
export function randomSequence(key: number): () => number {
  let drawn = 0;
  return () => random(drawn++, 0x51ed, key);
}
