// The values that every shader of the scene shares. `shaders/world.glsl` declares them.
import {
  Matrix4,
  ShaderMaterial,
  Uniform,
  Vector2,
  Vector3,
  Vector4,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { PALETTE } from '../../shared/landscape/palette';
import { toLinear } from '../../shared/landscape/picture';
import { CONTOURS_PER_INDEX } from '../store/analysisChoices';
import { RAMP_STOPS } from './ramps';
import analysis from './shaders/analysis.glsl?raw';
import lighting from './shaders/lighting.glsl?raw';
import world from './shaders/world.glsl?raw';

const texture = (): Uniform<Texture | null> => new Uniform<Texture | null>(null);

export class SceneUniforms {
  readonly heightMap = texture();
  readonly colourMap = texture();
  readonly coverMap = texture();
  readonly overlayMap = texture();
  readonly shadowDepthMap = texture();
  readonly detailMap = texture();
  readonly plantShadowMap = texture();
  readonly plantShadowMatrix = new Uniform(new Matrix4());
  readonly plantShadowTexel = new Uniform(0);
  readonly gridOrigin = new Uniform(new Vector2());
  readonly gridSamples = new Uniform(new Vector2());
  readonly cellSize = new Uniform(1);
  readonly worldSize = new Uniform(new Vector2());
  readonly eye = new Uniform(new Vector3());
  readonly pixelAngle = new Uniform(0.001);
  readonly toSun = new Uniform(new Vector3());
  readonly sunColour = new Uniform(new Vector3());
  readonly hazeDistance = new Uniform(1);
  readonly meshRange = new Uniform(0);
  readonly plantRange = new Uniform(0);
  readonly showsMask = new Uniform(false);
  readonly showsPaint = new Uniform(false);
  readonly maskMap = texture();
  readonly maskPlacing = new Uniform(new Vector4());
  readonly hasMaskMap = new Uniform(false);
  readonly fieldMap = texture();
  readonly fieldPlacing = new Uniform(new Vector4());
  readonly fieldRamp = new Uniform(new Float32Array(3 * RAMP_STOPS));
  readonly showsField = new Uniform(false);
  readonly fieldIsMask = new Uniform(false);
  readonly contourInterval = new Uniform(0);
}

const CONSTANTS = Object.entries(PALETTE)
  .map(([name, colour]) => {
    const constant = name.replace(/[A-Z]/g, '_$&').toUpperCase();
    return `const vec3 ${constant} = vec3(${toLinear(colour).join(', ')});`;
  })
  .join('\n');

const ANALYSIS_CONSTANTS = `const int RAMP_STOPS = ${RAMP_STOPS};
const float CONTOURS_PER_INDEX = float(${CONTOURS_PER_INDEX});`;

/** A material from one source file, which holds both stages under `#ifdef VERTEX` and `#else`. */
export function sceneMaterial(
  source: string,
  shared: SceneUniforms,
  own: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    ...own,
    uniforms: { ...Object.fromEntries(Object.entries(shared)), ...own.uniforms },
    vertexShader: ['#define VERTEX', CONSTANTS, world, source].join('\n'),
    fragmentShader: [CONSTANTS, world, ANALYSIS_CONSTANTS, analysis, lighting, source].join('\n'),
  });
}
