// Arrays in the workspace. Each is only its address: the caller passes lengths, and nothing checks bounds.
// Every array is followed by padding, so a last group of four may be read or written in full.

@unmanaged
export class Floats {
  [key: number]: f32;

  @operator('[]') get(i: i32): f32 {
    return load<f32>(changetype<usize>(this) + (i << 2));
  }

  @operator('[]=') set(i: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + (i << 2), value);
  }

  four(i: i32): v128 {
    return v128.load(changetype<usize>(this) + (i << 2));
  }

  setFour(i: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (i << 2), values);
  }

  /** Leaves alone whatever lies at or after `end`, such as the next row, which another thread may own. */
  setFourUpTo(i: i32, end: i32, values: v128): void {
    if (i + 4 <= end) {
      this.setFour(i, values);
    } else {
      this[i] = f32x4.extract_lane(values, 0);
      if (i + 1 < end) this[i + 1] = f32x4.extract_lane(values, 1);
      if (i + 2 < end) this[i + 2] = f32x4.extract_lane(values, 2);
    }
  }

  /** The values at four integer indices. */
  gather(indices: v128): v128 {
    const start = changetype<usize>(this);
    let values = v128.load_zero<f32>(start + (i32x4.extract_lane(indices, 0) << 2));
    values = v128.load_lane<f32>(start + (i32x4.extract_lane(indices, 1) << 2), values, 1);
    values = v128.load_lane<f32>(start + (i32x4.extract_lane(indices, 2) << 2), values, 2);
    return v128.load_lane<f32>(start + (i32x4.extract_lane(indices, 3) << 2), values, 3);
  }

  scatter(indices: v128, values: v128): void {
    this[i32x4.extract_lane(indices, 0)] = f32x4.extract_lane(values, 0);
    this[i32x4.extract_lane(indices, 1)] = f32x4.extract_lane(values, 1);
    this[i32x4.extract_lane(indices, 2)] = f32x4.extract_lane(values, 2);
    this[i32x4.extract_lane(indices, 3)] = f32x4.extract_lane(values, 3);
  }
}

@unmanaged
export class Ints {
  [key: number]: i32;

  @operator('[]') get(i: i32): i32 {
    return load<i32>(changetype<usize>(this) + (i << 2));
  }

  @operator('[]=') set(i: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (i << 2), value);
  }

  four(i: i32): v128 {
    return v128.load(changetype<usize>(this) + (i << 2));
  }

  setFour(i: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (i << 2), values);
  }

  setFourUpTo(i: i32, end: i32, values: v128): void {
    changetype<Floats>(this).setFourUpTo(i, end, values);
  }
}

@unmanaged
export class Bytes {
  [key: number]: i32;

  @operator('[]') get(i: i32): i32 {
    return load<u8>(changetype<usize>(this) + i);
  }

  @operator('[]=') set(i: i32, value: i32): void {
    store<u8>(changetype<usize>(this) + i, value);
  }

  sixteen(i: i32): v128 {
    return v128.load(changetype<usize>(this) + i);
  }

  setSixteen(i: i32, values: v128): void {
    v128.store(changetype<usize>(this) + i, values);
  }

  /** Four bytes, widened to integer lanes. */
  four(i: i32): v128 {
    return i32x4.extend_low_i16x8_u(
      i16x8.extend_low_i8x16_u(v128.load_zero<i32>(changetype<usize>(this) + i)),
    );
  }

  /** Stores integer lanes, each held within 0 to 255. */
  setFourUpTo(i: i32, end: i32, values: v128): void {
    const halves = i16x8.narrow_i32x4_s(values, values);
    const word = i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
    if (i + 4 <= end) store<i32>(changetype<usize>(this) + i, word);
    else for (let lane = 0; i + lane < end; lane++) this[i + lane] = word >>> (8 * lane);
  }
}

// A kernel declares with these what it only reads, so that it is not copied back out of the workspace.
export type ReadonlyFloats = Floats;
export type ReadonlyInts = Ints;
export type ReadonlyBytes = Bytes;
