/** sRGB colours with straight alpha, four bytes a pixel, top row first. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** Red, green and blue in sRGB, from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

export function toLinear(colour: Colour): [number, number, number] {
  const decode = (byte: number): number =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  return [decode(colour[0]), decode(colour[1]), decode(colour[2])];
}
