// The shaders of the sea and the wind, run in a real browser, against the formulas that they mirror.
import { chromium, type Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { showAir, WIND_SOURCE, WindUniforms } from '../../renderer/scene/motion/windUniforms';
import { shoreLayers, WAVE_CONSTANTS, waveValues } from '../../renderer/scene/water/waveUniforms';
import { WorldUniforms } from '../../renderer/scene/worldUniforms';
import { signedRandom } from '../../shared/math/random';
import { seaAt } from '../../shared/motion/ocean';
import { airAt, windAt } from '../../shared/motion/wind';
import { worldOf } from '../support/engine';
import { BROWSER, CHROMIUM_FLAGS } from '../support/hosts';
import { CONE, pointsOf } from '../support/moving';
import { landscapeOf } from '../support/terrain';

interface Trial {
  /** It gives a `vec3` from `vec3 given`. */
  expression: string;
  source: string;
  uniforms: Record<string, number[]>;
  maps?: { width: number; height: number; layers: number; values: number[] };
  given: number[][];
}

/** Runs in the page. */
function runShader({ expression, source, uniforms, maps, given }: Trial) {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  const program = gl.createProgram();
  const main = `in vec3 given; out vec3 found; void main() { found = ${expression}; }`;
  for (const [type, text] of [
    [gl.VERTEX_SHADER, source + main],
    [gl.FRAGMENT_SHADER, 'void main() {}'],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, `#version 300 es\n${text}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader)!);
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ['found'], gl.SEPARATE_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  const setters = {
    [gl.INT]: 'uniform1iv',
    [gl.FLOAT]: 'uniform1fv',
    [gl.FLOAT_VEC2]: 'uniform2fv',
    [gl.FLOAT_VEC3]: 'uniform3fv',
    [gl.FLOAT_VEC4]: 'uniform4fv',
  } as Record<number, 'uniform1fv' | undefined>;
  for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const { name, type } = gl.getActiveUniform(program, i)!;
    if (setters[type])
      gl[setters[type]](gl.getUniformLocation(program, name), uniforms[name.replace('[0]', '')]);
  }
  if (maps) {
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
    gl.texImage3D(
      gl.TEXTURE_2D_ARRAY,
      0,
      gl.RGBA32F,
      maps.width,
      maps.height,
      maps.layers,
      0,
      gl.RGBA,
      gl.FLOAT,
      new Float32Array(maps.values),
    );
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D_ARRAY, filter, gl.NEAREST);
  }
  const values = new Float32Array(given.flat());
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, values.byteLength, gl.STATIC_READ);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, given.length);
  gl.endTransformFeedback();
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, values);
  return given.map((_, i) => Array.from(values.subarray(3 * i, 3 * i + 3)));
}

const scattered = (reach: number) =>
  Array.from({ length: 2000 }, (_, i) => [
    reach * signedRandom(i, 0, 0),
    reach * signedRandom(i, 1, 0),
    3 * (i % 3),
  ]);
const worstGap = (found: number[][], wanted: number[][]) =>
  Math.max(...found.map((point, i) => Math.hypot(...point.map((part, axis) => part - wanted[i][axis]))));

describe.skipIf(!BROWSER)('the shader', () => {
  let browser: Browser;
  beforeAll(
    async () => void (browser = await chromium.launch({ executablePath: BROWSER, args: CHROMIUM_FLAGS })),
  );
  afterAll(() => browser.close());
  const run = async (trial: Trial) => (await browser.newPage()).evaluate(runShader, trial);

  test.each([2.5, 3500])('of the sea is within 1 cm of the formula after %d s', async (seconds) => {
    const layers = [...CONE, { kind: 'ocean', params: { realism: 1, swellHeight: 3 } }, { kind: 'waves' }];
    const { ocean } = (await landscapeOf(worldOf(layers, { size: [1000, 1000], wind: { speed: 14 } }), 0))
      .parts;
    const [eye, given, maps] = [[-300, 120, 9], scattered(900), shoreLayers(ocean)];
    const values = Object.entries({ ...waveValues(ocean, eye, seconds, 12), eye });
    const found = await run({
      expression: 'seaAt(given.xy - eye.xy, given.z).offset + vec3(given.xy, 0.0)',
      source: `uniform vec3 eye;\n${WAVE_CONSTANTS}${readFileSync('renderer/scene/shaders/water/waves.glsl', 'utf8')}`,
      uniforms: Object.fromEntries(
        values.map(([name, value]) => [name, typeof value === 'number' ? [value] : [...value]]),
      ),
      maps: { width: 65, height: 65, layers: maps.length, values: maps.flatMap((map) => [...map]) },
      given,
    });
    expect(Math.max(...found.map(([, , z]) => z))).toBeGreaterThan(2);
    expect(
      worstGap(
        found,
        given.map(([x, y, cell]) => [...seaAt(ocean, [x, y], seconds, { cell, windSpeed: 12 })]),
      ),
    ).toBeLessThan(0.01);
  });

  test('of the wind is within 1 cm/s of the formula', async () => {
    const curves = ['breeze', 'gust', 'whirlwind', 'blast'].map((kind, i) => ({
      kind,
      radius: 60,
      points: pointsOf([30 * i - 60, -40], [40, 25 * i]),
    }));
    const world = worldOf([{ kind: 'wind', params: { curves } }], { wind: { fromDeg: 200 } });
    const air = airAt(world, (await landscapeOf(world, 0)).parts.winds, 2);
    const uniforms = Object.assign(new WorldUniforms(), new WindUniforms());
    showAir(uniforms, air);
    const names = ['wind', 'windTravel', 'gustFacing', 'gusts', 'puffs'] as const;
    const given = scattered(100);
    const found = await run({
      expression: 'vec3(windAt(given.xy), 0.0)',
      source: `uniform vec2 wind, windTravel; uniform float seconds;\n${WIND_SOURCE}`,
      uniforms: {
        ...Object.fromEntries(names.map((name) => [name, [...uniforms[name].value]])),
        puffCount: [uniforms.puffCount.value],
      },
      given,
    });
    expect(air.puffs).toHaveLength(4);
    expect(
      worstGap(
        found,
        given.map(([x, y]) => [...windAt(air, x, y), 0]),
      ),
    ).toBeLessThan(0.01);
  });
});
