// The values that `shaders/wind.glsl` and `burning.glsl` declare.
import { Uniform, Vector2, Vector3 } from 'three';
import { BURNING_SECONDS } from '../../../shared/motion/lava';
import { GUST_WAVES, MASK_CORE, MOST_WIND_SOURCES, SWAY, WHIRL, type Air } from '../../../shared/motion/wind';
import { WIND_ACTIONS } from '../../../shared/world/kinds/wind';
import { glslConstants } from '../glslConstants';
import burning from '../shaders/burning.glsl?raw';
import wind from '../shaders/wind.glsl?raw';
import { textureUniform, type WorldUniforms } from '../worldUniforms';

const gustColumns = (['weight', 'along', 'across', 'meander', 'turns'] as const).map(
  (name) => [name, GUST_WAVES.map((wave) => wave[name])] as const,
);

export const WIND_SOURCE = [
  `const int MOST_PUFFS = ${MOST_WIND_SOURCES};`,
  ...WIND_ACTIONS.map((name, index) => `const int ${name.toUpperCase()} = ${index};`),
  glslConstants(Object.fromEntries(gustColumns), 'GUST_'),
  glslConstants(WHIRL, 'WHIRL_'),
  glslConstants(SWAY, 'SWAY_'),
  glslConstants({ maskCore: MASK_CORE, burningSeconds: BURNING_SECONDS }),
  wind,
  burning,
].join('\n');

export class WindUniforms {
  readonly gustFacing = new Uniform(new Vector2(1, 0));
  readonly gusts = new Uniform(new Vector2(0, 1));
  readonly puffs = new Uniform(new Float32Array(8 * MOST_WIND_SOURCES));
  readonly puffCount = new Uniform(0);
  readonly lavaArrivals = textureUniform();
  readonly lavaPlacing = new Uniform(new Vector3());
}

export function showAir(uniforms: WindUniforms & WorldUniforms, air: Air): void {
  uniforms.wind.value.set(...air.velocity);
  uniforms.windTravel.value.set(...air.travel);
  uniforms.gustFacing.value.set(...air.facing);
  uniforms.gusts.value.set(air.gustiness, air.gustSize);
  uniforms.puffCount.value = air.puffs.length;
  for (const [index, { centre, heading, length, radius, speed, action }] of air.puffs.entries())
    uniforms.puffs.value.set(
      [...centre, Math.cos(heading), Math.sin(heading), length, radius, speed, action],
      8 * index,
    );
}
