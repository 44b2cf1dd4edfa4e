// The values and the functions that every shader of the scene shares.
import { ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { OUTLAND } from '../../shared/landscape/outland';
import { GROUND_PALETTES, PALETTE } from '../../shared/landscape/palette';
import { toLinear } from '../../shared/landscape/picture';
import { QUALITIES, type Quality } from '../../shared/protocol/messages';
import { CONTOURS_PER_INDEX } from '../store/analysisChoices';
import { FocusUniforms } from './ground/focusTextures';
import { LIGHT_SOURCE, LightUniforms } from './light/lightUniforms';
import { PLANT_SOURCE, PlantUniforms } from './plants/plantUniforms';
import { RAMP_STOPS } from './ramps';
import analysis from './shaders/analysis.glsl?raw';
import finish from './shaders/finish.glsl?raw';
import outland from './shaders/outland.glsl?raw';
import world from './shaders/world.glsl?raw';
import { WorldUniforms } from './worldUniforms';
import { glslConstants } from './glslConstants';
import { WIND_SOURCE, WindUniforms } from './motion/windUniforms';

/** The quality is no uniform: shaders are compiled for it, and test `QUALITY` against `LOW`, `MEDIUM` and `HIGH`. */
export type SceneUniforms = WorldUniforms &
  FocusUniforms &
  LightUniforms &
  WindUniforms &
  PlantUniforms & { readonly quality: Quality };

export function makeUniforms(quality: Quality): SceneUniforms {
  const ground = Object.assign(new WorldUniforms(), new FocusUniforms(), new WindUniforms());
  return Object.assign(ground, new LightUniforms(), new PlantUniforms(), { quality });
}

const LEVELS = Object.fromEntries(QUALITIES.map((name, level) => [name.toUpperCase(), level]));

// The ground's own colours come from its palette instead.
const COLOURS = Object.entries(PALETTE)
  .filter(([name]) => !(name in GROUND_PALETTES.alpine) || name === 'forestFloor')
  .map(([name, colour]) => [name, toLinear(colour)] as const);

const CONSTANTS = glslConstants(Object.fromEntries(COLOURS)) + glslConstants(OUTLAND, 'OUTLAND_');

const ANALYSIS_CONSTANTS = `const int RAMP_STOPS = ${RAMP_STOPS};
const float CONTOURS_PER_INDEX = float(${CONTOURS_PER_INDEX});`;

const BOTH_STAGES = [
  CONSTANTS,
  world,
  outland,
  WIND_SOURCE,
  LIGHT_SOURCE.bothStages,
  PLANT_SOURCE.bothStages,
];
const FRAGMENT = [ANALYSIS_CONSTANTS, analysis, LIGHT_SOURCE.fragment, PLANT_SOURCE.fragment, finish];

/** A material from one source, which holds both stages under `#ifdef VERTEX` and `#else`. */
export function sceneMaterial(
  source: string,
  { quality, ...shared }: SceneUniforms,
  own: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    ...own,
    defines: { ...LEVELS, QUALITY: QUALITIES.indexOf(quality), ...own.defines },
    uniforms: { ...shared, ...own.uniforms },
    vertexShader: ['#define VERTEX', ...BOTH_STAGES, source].join('\n'),
    fragmentShader: [...BOTH_STAGES, ...FRAGMENT, source].join('\n'),
  });
}
