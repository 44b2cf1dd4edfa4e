// Reference pictures, sprites and blockouts, decoded from the project's assets. The page keeps the latest of each.
import { messageOf } from '../../shared/protocol/errors';
import type { ImportedFile } from '../../shared/world/assets';
import { readBlockout } from '../scene/readBlockout';
import { engine } from './connection';

/** Larger pictures are shown at this many pixels, which any canvas can hold. */
const LONGEST_SIDE = 4096;

async function decodePicture(bytes: Uint8Array, options: ImageBitmapOptions = {}): Promise<ImageBitmap> {
  const whole = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), options).catch(() => {
    throw new Error('it is damaged, or is not a PNG, JPEG or WebP picture');
  });
  const shrink = LONGEST_SIDE / Math.max(whole.width, whole.height);
  if (shrink >= 1) return whole;
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.ceil(side * shrink));
  return createImageBitmap(whole, { ...options, resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(
    () => whole.close(),
  );
}

function loader<T>(decode: (bytes: Uint8Array) => Promise<T>): (file: ImportedFile) => Promise<T> {
  let latest: { asset: string; decoded: T } | null = null;
  return async ({ asset, fileName }) => {
    if (latest?.asset === asset) return latest.decoded;
    try {
      const bytes = await engine.request('readAsset', asset);
      if (!bytes) throw new Error('the project does not hold it');
      latest = { asset, decoded: await decode(bytes) };
      return latest.decoded;
    } catch (error) {
      throw new Error(`Cannot show ${fileName}: ${messageOf(error)}.`, { cause: error });
    }
  };
}

export const loadPicture = loader(decodePicture);
export const loadBlockout = loader(readBlockout);
export const loadSprite = loader((bytes) => decodePicture(bytes, { premultiplyAlpha: 'none' }));
