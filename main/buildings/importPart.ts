// An OBJ or a GLB as a part that rules can insert. As is usual in both, y is up and z is the front.
import { finishOf } from '../../shared/buildings/materials';
import { PART_STRIDE, type Part } from '../../shared/buildings/parts';
import { readGlb } from '../../shared/glb/readGlb';
import { toLinear } from '../../shared/landscape/picture';
import { rangeOf } from '../../shared/math/scalar';
import { cross, normalise, subtract, type Vec3 } from '../../shared/math/vector';
import { messageOf } from '../../shared/protocol/errors';
import { pointYUp } from '../export/gltf/yUp';
import { readObj } from '../formats/obj';
import { gather } from '../plants/imported/gather';

/** A town repeats a part thousands of times. */
const MOST_TRIANGLES = 20_000;
/** Textures are reduced to this many pixels a side, and then to a colour for each vertex. */
const SWATCH = { width: 96, height: 96 };
const PAINT = finishOf('paint');

interface Corner {
  readonly position: Vec3;
  readonly normal?: Vec3;
  /** Without one, it takes the finish of the shape. */
  readonly colour?: Vec3;
}

function cornersOfGlb(file: Uint8Array): Promise<Corner[]> {
  return readGlb(file, ({ pieces }) => {
    if (pieces.length === 0) return [];
    const { vertices, indices, picture } = gather(pieces, SWATCH);
    const isColoured = pieces.some(
      ({ primitive }) => primitive.getMaterial() ?? primitive.getAttribute('COLOR_0'),
    );
    return Array.from(indices, (index): Corner => {
      const { position, normal, uv, colour } = vertices[index];
      const [column, row] = uv.map((share) => Math.floor(SWATCH.width * (share - Math.floor(share))) || 0);
      const [red, green, blue] = picture.rgba.subarray(4 * (row * SWATCH.width + column));
      const texel = toLinear([red, green, blue]);
      return {
        position: pointYUp(position),
        normal: pointYUp(normal),
        colour: isColoured ? [colour[0] * texel[0], colour[1] * texel[1], colour[2] * texel[2]] : undefined,
      };
    });
  });
}

function partOf(name: string, corners: readonly Corner[]): Part {
  if (corners.length === 0) throw new Error('it has no faces');
  if (corners.length > 3 * MOST_TRIANGLES)
    throw new Error(`it has more than ${MOST_TRIANGLES.toLocaleString('en')} triangles. Decimate it first`);
  const ranges = [0, 1, 2].map((axis) => rangeOf(corners.map(({ position }) => position[axis])));
  const [width, height, depth] = ranges.map(([low, high]) => high - low);
  if (!(width > 0 && height > 0))
    throw new Error('it has no width or no height. Its front should face along z, with y up');
  // A flat one is lifted off the wall behind it.
  const size: Vec3 = [width, height, depth || 0.01 * width];
  const vertices = new Float32Array(PART_STRIDE * corners.length);
  for (const [i, { position, normal, colour }] of corners.entries()) {
    const [a, b, c] = corners.slice(i - (i % 3), i - (i % 3) + 3).map((corner) => corner.position);
    const [x, y, z] = normal ?? cross(subtract(b, a), subtract(c, a));
    const place = position.map((value, axis) => 1 - (ranges[axis][1] - value) / size[axis]);
    const facing = normalise([x * size[0], y * size[1], z * size[2]]);
    vertices.set(
      [...place, ...facing, ...(colour ?? PAINT.colour), PAINT.material, Number(!colour)],
      PART_STRIDE * i,
    );
  }
  return { name, vertices, proportions: size };
}

export async function importPart({ file, fileName }: { file: Uint8Array; fileName: string }): Promise<Part> {
  try {
    return partOf(
      fileName,
      /\.obj$/i.test(fileName) ? readObj(file, MOST_TRIANGLES) : await cornersOfGlb(file),
    );
  } catch (error) {
    throw new Error(`${fileName} cannot be used: ${messageOf(error)}`, { cause: error });
  }
}
