import { RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { checkpoint } from '../../solvers/checkpoint';
import { SEATED, SEATED_STRIDE, type Stand } from './stand';

const HEADER = 'species,x,y,z,height,rotation\n';
const LINES_PER_CHUNK = 2048;
const TENTHS_PER_TURN = 3600;

/** From 0.0 to 359.9. */
function degreesOf(radians: number): string {
  const tenths = Math.round((10 * radians) / RADIANS_PER_DEGREE) % TENTHS_PER_TURN;
  return (((tenths + TENTHS_PER_TURN) % TENTHS_PER_TURN) / 10).toFixed(1);
}

function lineOf({ species, rows }: Stand, row: number): string {
  const metres = (offset: number): string => rows[row + offset].toFixed(3);
  const place = `${metres(SEATED.x)},${metres(SEATED.y)},${metres(SEATED.z)}`;
  return `${species},${place},${metres(SEATED.height)},${degreesOf(rows[row + SEATED.rotation])}\n`;
}

/** A CSV file with a line for each plant. */
export function encodePlantTable(stands: readonly Stand[]): Uint8Array {
  const chunks = [Buffer.from(HEADER)];
  for (const stand of stands) {
    for (let start = 0; start < stand.rows.length; start += LINES_PER_CHUNK * SEATED_STRIDE) {
      checkpoint();
      const end = Math.min(stand.rows.length, start + LINES_PER_CHUNK * SEATED_STRIDE);
      let text = '';
      for (let row = start; row < end; row += SEATED_STRIDE) text += lineOf(stand, row);
      chunks.push(Buffer.from(text));
    }
  }
  return Buffer.concat(chunks);
}
