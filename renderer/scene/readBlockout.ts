// The shapes and cameras of a GLB, in Fellform's axes.
import type { Node } from '@gltf-transform/core';
import { Matrix4, Vector3 } from 'three';
import { readGlb, Refusal, type Piece } from '../../shared/glb/readGlb';
import { clamp } from '../../shared/math/scalar';
import { cameraSchema, FOCAL_RANGE, type Camera } from '../../shared/world/camera';
import { SENSOR_WIDTH_MM } from '../../shared/world/framing';
import { MOST_BLOCKOUT_CAMERAS } from '../../shared/world/references';

/** glTF has y up and z south. */
const FROM_Y_UP = new Matrix4().makeRotationX(Math.PI / 2);
/** Blender's own, for a camera that gives none. */
const USUAL_ASPECT = 16 / 9;
const TARGET_METRES = 100;
/** The sine of the least roll that is worth a word. */
const LEAST_ROLL = 0.005;

export interface BlockoutModel {
  /** Corners of triangles, three floats each, in metres. */
  readonly triangles: Float32Array;
  readonly cameras: Camera[];
  readonly notes: string[];
}

const placementOf = (node: Node): Matrix4 =>
  new Matrix4().fromArray(node.getWorldMatrix()).premultiply(FROM_Y_UP);

function trianglesOf(pieces: readonly Piece[]): Float32Array {
  const count = pieces.reduce((sum, { corners }) => sum + corners.length, 0);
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

/** It throws a clause that says what is wrong with the file. */
export function readBlockout(bytes: Uint8Array): Promise<BlockoutModel> {
  return readGlb(bytes, ({ nodes, pieces }) => {
    const notes: string[] = [];
    const triangles = trianglesOf(pieces);
    const cameras = camerasOf(nodes, notes).slice(0, MOST_BLOCKOUT_CAMERAS);
    if (!triangles.every(Number.isFinite)) throw new Refusal('it is damaged');
    if (triangles.length === 0 && cameras.length === 0) throw new Refusal('it has no meshes and no cameras');
    return { triangles, cameras, notes };
  });
}
