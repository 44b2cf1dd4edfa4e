// Packs the base colour textures of an imported model into the one picture that its wood or its foliage has.
import type { Texture } from '@gltf-transform/core';
import { convertIndexedToRgb, decode as decodePng } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';
import { Refusal } from '../../../shared/glb/readGlb';
import type { Picture } from '../../../shared/landscape/picture';
import { clamp } from '../../../shared/math/scalar';

const LONGEST_SIDE = 8192;
/** Pixels around each texture of several, which filtering reads in place of its neighbour. */
const GUTTER = 2;

export const WHITE: Picture = { width: 1, height: 1, rgba: new Uint8Array([255, 255, 255, 255]) };

function fromPng(bytes: Uint8Array): Picture {
  const png = decodePng(bytes);
  const { width, height, palette } = png;
  if (!palette && png.depth < 8) throw new Refusal('a texture has fewer than 8 bits a channel');
  const data = palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (width * height);
  const shift = data instanceof Uint16Array ? 8 : 0;
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let i = 0; i < 3; i++)
      rgba[4 * pixel + i] = data[channels * pixel + (channels < 3 ? 0 : i)] >> shift;
    if (channels % 2 === 0) rgba[4 * pixel + 3] = data[channels * (pixel + 1) - 1] >> shift;
  }
  return { width, height, rgba };
}

export function pictureOf(texture: Texture): Picture {
  const [bytes, type] = [texture.getImage(), texture.getMimeType()];
  if (!bytes || !['image/png', 'image/jpeg'].includes(type))
    throw new Refusal('it has a texture that is neither PNG nor JPEG');
  if (texture.getSize()?.some((side) => side > LONGEST_SIDE))
    throw new Refusal(`it has a texture of more than ${LONGEST_SIDE} pixels a side`);
  if (type === 'image/png') return fromPng(bytes);
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1536 });
  return { width, height, rgba: data };
}

/** The mean colour and alpha within a rectangle given in shares of the picture. Clear pixels lend no colour. */
function meanOf(
  { width, height, rgba }: Picture,
  u: number,
  v: number,
  across: number,
  down: number,
): number[] {
  const [left, top] = [
    clamp(Math.floor(u * width), 0, width - 1),
    clamp(Math.floor(v * height), 0, height - 1),
  ];
  const right = clamp(Math.round((u + across) * width), left + 1, width);
  const bottom = clamp(Math.round((v + down) * height), top + 1, height);
  const sums = [0, 0, 0];
  let weights = 0;
  for (let row = top; row < bottom; row++) {
    for (let at = 4 * (row * width + left); at < 4 * (row * width + right); at += 4) {
      const weight = rgba[at + 3] + 1e-3;
      for (let i = 0; i < 3; i++) sums[i] += weight * rgba[at + i];
      weights += weight;
    }
  }
  return [...sums.map((sum) => sum / weights), weights / ((right - left) * (bottom - top))].map(Math.round);
}

export const meanColourOf = (picture: Picture): number[] => meanOf(picture, 0, 0, 1, 1);

export interface Atlas {
  readonly picture: Picture;
  /** Where a place on one of the pictures has gone. */
  readonly place: (index: number, u: number, v: number) => [u: number, v: number];
}

/** One picture fills the atlas and may repeat. Several share it equally, and cannot. */
export function packAtlas(pictures: readonly Picture[], { width, height }: Omit<Picture, 'rgba'>): Atlas {
  const columns = Math.max(1, Math.round(Math.sqrt((pictures.length * width) / height)));
  const rows = Math.max(1, Math.ceil(pictures.length / columns));
  const [wide, tall] = [Math.floor(width / columns), Math.floor(height / rows)];
  const gutter = pictures.length > 1 ? GUTTER : 0;
  const [across, down] = [1 / (wide - 2 * gutter), 1 / (tall - 2 * gutter)];
  const cornerOf = (index: number): [number, number] => [
    (index % columns) * wide,
    Math.floor(index / columns) * tall,
  ];

  const rgba = new Uint8Array(4 * width * height);
  for (const [index, picture] of pictures.entries()) {
    const [left, top] = cornerOf(index);
    for (let row = 0; row < tall; row++) {
      for (let column = 0; column < wide; column++) {
        const mean = meanOf(picture, (column - gutter) * across, (row - gutter) * down, across, down);
        rgba.set(mean, 4 * ((top + row) * width + left + column));
      }
    }
  }
  const place: Atlas['place'] = (index, u, v) => {
    if (gutter === 0) return [u, v];
    const [left, top] = cornerOf(index);
    return [(left + gutter + clamp(u) / across) / width, (top + gutter + clamp(v) / down) / height];
  };
  return { picture: { width, height, rgba }, place };
}
