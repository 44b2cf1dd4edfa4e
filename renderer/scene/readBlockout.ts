// The shapes and cameras of a GLB, in Fellform's axes. Only the bytes given are read: nothing that they point to is.
import { Logger, Primitive, WebIO, type GLTF, type Node } from '@gltf-transform/core';
import { Matrix4, Vector3 } from 'three';
import { clamp } from '../../shared/math/scalar';
import { cameraSchema, FOCAL_RANGE, type Camera } from '../../shared/world/camera';
import { SENSOR_WIDTH_MM } from '../../shared/world/framing';
import { MOST_BLOCKOUT_CAMERAS } from '../../shared/world/references';

/** glTF has y up and z south. */
const FROM_Y_UP = new Matrix4().makeRotationX(Math.PI / 2);
const HEADER_BYTES = 20;
const MOST_VERTICES = 20e6;
/** Blender's own, for a camera that gives none. */
const USUAL_ASPECT = 16 / 9;
const TARGET_METRES = 100;
/** The sine of the least roll that is worth a word. */
const LEAST_ROLL = 0.005;

const COMPRESSIONS = ['KHR_draco_mesh_compression', 'EXT_meshopt_compression', 'KHR_meshopt_compression'];

export interface BlockoutModel {
  /** Corners of triangles, three floats each, in metres. */
  readonly triangles: Float32Array;
  readonly cameras: Camera[];
  readonly notes: string[];
}

/** A fault that can be named. Any other means that the file is damaged. */
class Refusal extends Error {}

function describedBy(bytes: Uint8Array): GLTF.IGLTF {
  const text = (start: number, length: number): string =>
    new TextDecoder().decode(bytes.subarray(start, start + length));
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
  if (accessors.some(({ count }) => count > MOST_VERTICES))
    throw new Refusal('it has too many triangles for a blockout');
}

const placementOf = (node: Node): Matrix4 =>
  new Matrix4().fromArray(node.getWorldMatrix()).premultiply(FROM_Y_UP);

/** Which vertex each corner of a primitive's triangles is. Points and lines have none. */
function cornersOf(primitive: Primitive): ArrayLike<number> {
  const length = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const listed = primitive.getIndices()?.getArray() ?? Uint32Array.from({ length }, (_, i) => i);
  const mode = primitive.getMode();
  if (mode < Primitive.Mode.TRIANGLES || length === 0) return [];
  if (mode === Primitive.Mode.TRIANGLES) return listed.subarray(0, listed.length - (listed.length % 3));
  const isFan = mode === Primitive.Mode.TRIANGLE_FAN;
  return Array.from(listed.subarray(2)).flatMap((corner, i) => [
    listed[isFan ? 0 : i],
    listed[i + 1],
    corner,
  ]);
}

function trianglesOf(nodes: readonly Node[]): Float32Array {
  const pieces = nodes.flatMap((node) =>
    (node.getMesh()?.listPrimitives() ?? []).map((primitive) => ({
      node,
      primitive,
      corners: cornersOf(primitive),
    })),
  );
  const count = pieces.reduce((sum, { corners }) => sum + corners.length, 0);
  if (count > MOST_VERTICES) throw new Refusal('it has too many triangles for a blockout');
  const triangles = new Float32Array(3 * count);
  const [point, element] = [new Vector3(), [0, 0, 0]];
  let written = 0;
  for (const { node, primitive, corners } of pieces) {
    const [placement, positions] = [placementOf(node), primitive.getAttribute('POSITION')!];
    for (let i = 0; i < corners.length; i++, written += 3)
      point
        .fromArray(positions.getElement(corners[i], element))
        .applyMatrix4(placement)
        .toArray(triangles, written);
  }
  return triangles;
}

function camerasOf(nodes: readonly Node[], notes: string[]): Camera[] {
  return nodes.flatMap((node) => {
    const lens = node.getCamera();
    if (!lens) return [];
    const name = (node.getName() || lens.getName() || 'Camera').slice(0, 200);
    if (lens.getType() !== 'perspective') {
      notes.push(`“${name}” is orthographic, and is left out.`);
      return [];
    }
    const placement = placementOf(node);
    const position = new Vector3().setFromMatrixPosition(placement);
    const target = new Vector3(0, 0, -1)
      .transformDirection(placement)
      .multiplyScalar(TARGET_METRES)
      .add(position);
    if (Math.abs(new Vector3(1, 0, 0).transformDirection(placement).z) > LEAST_ROLL)
      notes.push(`“${name}” is rolled, and is shown level.`);
    const halfWidth = Math.tan(lens.getYFov() / 2) * (lens.getAspectRatio() ?? USUAL_ASPECT);
    const focalLength = clamp(SENSOR_WIDTH_MM / 2 / halfWidth, ...FOCAL_RANGE);
    return [
      cameraSchema.parse({ name, position: position.toArray(), target: target.toArray(), focalLength }),
    ];
  });
}

async function modelOf(bytes: Uint8Array): Promise<BlockoutModel> {
  checkSelfContained(describedBy(bytes));
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  // The reader needs the bytes to start on a word.
  const file = await io.binaryToJSON(new Uint8Array(bytes));
  // Materials are not shown, so the extensions that they need do not matter.
  const root = (await io.readJSON({ ...file, json: { ...file.json, extensionsRequired: [] } })).getRoot();
  const nodes: Node[] = [];
  (root.getDefaultScene() ?? root.listScenes().at(0))?.traverse((node) => nodes.push(node));
  const notes: string[] = [];
  return {
    triangles: trianglesOf(nodes),
    cameras: camerasOf(nodes, notes).slice(0, MOST_BLOCKOUT_CAMERAS),
    notes,
  };
}

/** It throws a clause that says what is wrong with the file. */
export async function readBlockout(bytes: Uint8Array): Promise<BlockoutModel> {
  const model = await modelOf(bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
  });
  if (!model?.triangles.every(Number.isFinite)) throw new Error('it is damaged');
  if (model.triangles.length === 0 && model.cameras.length === 0)
    throw new Error('it has no meshes and no cameras');
  return model;
}
