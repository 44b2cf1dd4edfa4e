// The values that `shaders/world.glsl`, `outland.glsl`, `analysis.glsl`, `water/boxes.glsl` and `finish.glsl` declare.
import { Uniform, Vector2, Vector3, Vector4, type Texture } from 'three';
import { MOST_BLENDED } from '../../shared/motion/liquid';
import { RAMP_STOPS } from './ramps';

export const textureUniform = (): Uniform<Texture | null> => new Uniform<Texture | null>(null);

export class WorldUniforms {
  readonly heightMap = textureUniform();
  readonly colourMap = textureUniform();
  readonly coverMap = textureUniform();
  readonly materialsMap = textureUniform();
  readonly overlayMap = textureUniform();
  readonly detailMap = textureUniform();
  readonly gridOrigin = new Uniform(new Vector2());
  readonly gridSamples = new Uniform(new Vector2());
  readonly cellSize = new Uniform(1);
  readonly worldSize = new Uniform(new Vector2());
  readonly heightRange = new Uniform(new Vector2());
  readonly hasHorizon = new Uniform(false);
  readonly outlandMargins = new Uniform(new Vector4());
  readonly eye = new Uniform(new Vector3());
  readonly pixelAngle = new Uniform(0.001);
  readonly seconds = new Uniform(0);
  readonly wind = new Uniform(new Vector2());
  readonly windTravel = new Uniform(new Vector2());
  readonly boxPlacings = new Uniform(Array.from({ length: MOST_BLENDED }, () => new Vector4()));
  readonly boxSizes = new Uniform(Array.from({ length: MOST_BLENDED }, () => new Vector3()));
  readonly showsAids = new Uniform(false);
  readonly showsMask = new Uniform(false);
  readonly showsPaint = new Uniform(false);
  readonly maskMap = textureUniform();
  readonly maskPlacing = new Uniform(new Vector4());
  readonly hasMaskMap = new Uniform(false);
  readonly fieldMap = textureUniform();
  readonly fieldPlacing = new Uniform(new Vector4());
  readonly fieldRamp = new Uniform(new Float32Array(3 * RAMP_STOPS));
  readonly showsField = new Uniform(false);
  readonly fieldIsMask = new Uniform(false);
  readonly contourInterval = new Uniform(0);
}
