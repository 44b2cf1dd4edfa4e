// The faces of a Wavefront OBJ file. No other file is read, so its materials are passed over.
import type { Vec3 } from '../../shared/math/vector';

export interface ObjCorner {
  readonly position: Vec3;
  readonly normal?: Vec3;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function textOf(bytes: Uint8Array): string {
  const marks: Record<number, string | undefined> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };
  return new TextDecoder(marks[bytes[0]] ?? 'utf-8').decode(bytes);
}

function vectorOf(words: readonly string[]): Vec3 {
  const [x, y, z] = words.slice(0, 3).map((word) => (NUMBER.test(word) ? Math.fround(Number(word)) : NaN));
  if (![x, y, z].every(Number.isFinite)) throw new Error('does not give three numbers');
  return [x, y, z];
}

/** Counting starts at 1, and a negative number counts back from the latest. */
function lookUp(list: readonly Vec3[], word: string): Vec3 {
  const index = /^-?\d+$/.test(word) ? Number(word) : 0;
  const found = index === 0 ? undefined : list.at(index < 0 ? index : index - 1);
  if (!found) throw new Error(`names a point, ${word.slice(0, 20)}, that no line before it gives`);
  return found;
}

/** Three to a triangle. Larger faces are fanned, which is right for convex ones. It stops once it has too many. */
export function readObj(bytes: Uint8Array, mostTriangles: number): ObjCorner[] {
  const [positions, normals, corners]: [Vec3[], Vec3[], ObjCorner[]] = [[], [], []];
  const cornerOf = (word: string): ObjCorner => {
    const [position, , normal] = word.split('/');
    return { position: lookUp(positions, position), normal: normal ? lookUp(normals, normal) : undefined };
  };
  let carried = '';
  for (const [index, line] of textOf(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    const whole = carried + line.split('#')[0].trim();
    carried = whole.endsWith('\\') ? `${whole.slice(0, -1)} ` : '';
    if (carried) continue;
    const [keyword, ...words] = whole.split(/\s+/);
    try {
      if (keyword === 'v') positions.push(vectorOf(words));
      if (keyword === 'vn') normals.push(vectorOf(words));
      if (keyword !== 'f') continue;
      if (words.length < 3) throw new Error('has a face of fewer than three corners');
      const face = words.map(cornerOf);
      for (let i = 2; i < face.length; i++) corners.push(face[0], face[i - 1], face[i]);
    } catch (error) {
      throw new Error(`line ${index + 1} ${(error as Error).message}`, { cause: error });
    }
    if (corners.length > 3 * mostTriangles) break;
  }
  return corners;
}
