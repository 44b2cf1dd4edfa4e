// The values that `shaders/plantRange.glsl`, `foliage.glsl` and `plantShade.glsl` declare.
import { Matrix4, Uniform, Vector2, Vector3, Vector4 } from 'three';
import { HEIGHTS_OF_REACH, STATURES } from '../../../shared/landscape/plantReach';
import foliage from '../shaders/foliage.glsl?raw';
import plantRange from '../shaders/plantRange.glsl?raw';
import plantShade from '../shaders/plantShade.glsl?raw';
import { textureUniform } from '../worldUniforms';

const CONSTANTS = `const vec2 FULL_REACHES = vec2(${STATURES.map((height) => HEIGHTS_OF_REACH * height).join()});
`;

export const PLANT_SOURCE = { bothStages: CONSTANTS + plantRange + foliage, fragment: plantShade };

export class PlantUniforms {
  readonly plantShadowMap = textureUniform();
  readonly plantShadowMatrices = new Uniform([new Matrix4(), new Matrix4()]);
  readonly plantShadowSpheres = new Uniform([new Vector4(0, 0, 0, 0), new Vector4(0, 0, 0, 0)]);
  readonly plantShadowTexel = new Uniform(new Vector2());
  readonly meshRange = new Uniform(0);
  readonly plantRange = new Uniform(0);
  readonly plantDetail = new Uniform(1);
  readonly eyeInShade = new Uniform(0);
  readonly needleColour = new Uniform(new Vector3(1, 1, 1));
  readonly leafColour = new Uniform(new Vector3(1, 1, 1));
  readonly leavesTurned = new Uniform(0);
}
