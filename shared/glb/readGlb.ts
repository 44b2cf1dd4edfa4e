// Opens a GLB that an artist has brought. Only the bytes given are read: nothing that they point to is.
import { BufferUtils, Logger, Primitive, WebIO, type GLTF, type Node } from '@gltf-transform/core';

const HEADER_BYTES = 20;
const MOST_VERTICES = 20e6;
const COMPRESSIONS = ['KHR_draco_mesh_compression', 'EXT_meshopt_compression', 'KHR_meshopt_compression'];

/** A fault that can be named. Any other means that the file is damaged. */
export class Refusal extends Error {}

/** A primitive where the scene has it. */
export interface Piece {
  readonly node: Node;
  readonly primitive: Primitive;
  /** Which vertex each corner of its triangles is. */
  readonly corners: ArrayLike<number>;
}

export interface GlbScene {
  readonly nodes: readonly Node[];
  readonly pieces: readonly Piece[];
}

function describedBy(bytes: Uint8Array): GLTF.IGLTF {
  const text = (start: number, length: number): string =>
    BufferUtils.decodeText(bytes.subarray(start, start + length));
  if (bytes.length < HEADER_BYTES || text(0, 4) !== 'glTF')
    throw new Refusal('it is not a binary glTF file (.glb)');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (header.getUint32(8, true) > bytes.length) throw new Refusal('it is cut short');
  return JSON.parse(text(HEADER_BYTES, header.getUint32(12, true))) as GLTF.IGLTF;
}

function checkSelfContained({
  buffers = [],
  images = [],
  accessors = [],
  extensionsRequired = [],
}: GLTF.IGLTF): void {
  const outside = [...buffers, ...images].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
  if (outside)
    throw new Refusal(`it needs another file, “${outside.uri!.slice(0, 80)}”. Export it as one GLB`);
  if (extensionsRequired.some((name) => COMPRESSIONS.includes(name)))
    throw new Refusal('its meshes are compressed with Draco or Meshopt. Export it without compression');
  if (accessors.some(({ count }) => count > MOST_VERTICES)) throw new Refusal('it has too many triangles');
}

/** Points and lines have none. */
function cornersOf(primitive: Primitive): ArrayLike<number> {
  const length = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const listed = primitive.getIndices()?.getArray() ?? Uint32Array.from({ length }, (_, i) => i);
  const mode = primitive.getMode();
  if (mode < Primitive.Mode.TRIANGLES || length === 0) return [];
  if (mode === Primitive.Mode.TRIANGLES) return listed.subarray(0, listed.length - (listed.length % 3));
  const isFan = mode === Primitive.Mode.TRIANGLE_FAN;
  return Array.from(listed.subarray(2)).flatMap((corner, i) => [
    listed[isFan ? 0 : i + (i % 2)],
    listed[isFan ? i + 1 : i + 1 - (i % 2)],
    corner,
  ]);
}

async function sceneOf(bytes: Uint8Array): Promise<GlbScene> {
  checkSelfContained(describedBy(bytes));
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  // The reader needs the bytes to start on a word.
  const file = await io.binaryToJSON(new Uint8Array(bytes));
  // Only shapes and base colours are used, so the extensions that materials need do not matter.
  const root = (await io.readJSON({ ...file, json: { ...file.json, extensionsRequired: [] } })).getRoot();
  const nodes: Node[] = [];
  (root.getDefaultScene() ?? root.listScenes().at(0))?.traverse((node) => nodes.push(node));
  const pieces = nodes.flatMap((node) =>
    (node.getMesh()?.listPrimitives() ?? []).map((primitive) => ({
      node,
      primitive,
      corners: cornersOf(primitive),
    })),
  );
  if (pieces.reduce((sum, { corners }) => sum + corners.length, 0) > MOST_VERTICES)
    throw new Refusal('it has too many triangles');
  return { nodes, pieces: pieces.filter(({ corners }) => corners.length > 0) };
}

/** What `read` makes of a file's scene. It throws a clause that says what is wrong with the file. */
export async function readGlb<T>(bytes: Uint8Array, read: (scene: GlbScene) => T): Promise<T> {
  try {
    return read(await sceneOf(bytes));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('it is damaged', { cause: error });
  }
}
