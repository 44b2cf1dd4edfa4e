// The only place where Fellform's axes (x east, y north, z up) become glTF's (x east, y up, z south), and back.
import type { vec3, vec4 } from '@gltf-transform/core';
import type { Vec3 } from '../../../shared/math/vector';
import type { Aim } from '../view';

export const pointYUp = ([x, y, z]: Vec3): vec3 => [x, z, -y];

export const pointZUp = ([x, y, z]: Vec3): Vec3 => [x, -z, y];

/** Positions or normals, three floats each. The change is a rotation, so triangles keep their winding. */
export function vectorsYUp(vectors: Float32Array): Float32Array<ArrayBuffer> {
  const turned = new Float32Array(vectors.length);
  for (let i = 0; i < vectors.length; i += 3) {
    turned[i] = vectors[i];
    turned[i + 1] = vectors[i + 2];
    turned[i + 2] = -vectors[i + 1];
  }
  return turned;
}

export const quaternionYUp = ([x, y, z, w]: Readonly<vec4>): vec4 => [x, z, -y, w];

/** The quaternion of a camera or a light, which in glTF looks north along the level until it is rotated. */
export function aimYUp({ tilt, turn }: Aim): vec4 {
  const pitch = tilt - Math.PI / 2;
  const [pitchSine, pitchCosine] = [Math.sin(pitch / 2), Math.cos(pitch / 2)];
  const [turnSine, turnCosine] = [Math.sin(turn / 2), Math.cos(turn / 2)];
  return [turnCosine * pitchSine, turnSine * pitchCosine, -turnSine * pitchSine, turnCosine * pitchCosine];
}
