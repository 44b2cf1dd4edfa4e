import { encode } from 'fast-png';
import type { Picture } from '../../shared/landscape/picture';

export function encodePng({ width, height, rgba }: Picture): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4, depth: 8 });
}
