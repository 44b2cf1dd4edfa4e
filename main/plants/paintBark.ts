// A bark picture, which repeats both ways. There is no normal map, so its relief is shaded into it.
import { toLinear, type Picture } from '../../shared/landscape/picture';
import { BARK_SIZE } from '../../shared/landscape/plantModel';
import { signedRandom } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import type { Bark } from '../../shared/species/look';
import { plainColourOf } from './model/barkColours';
import { BARK_PATTERNS, type BarkPoint } from './model/barkPatterns';
import { toByte } from './model/colourSpace';
import { recent } from './model/recent';

const { width: WIDTH, height: HEIGHT } = BARK_SIZE;
const PIXELS = WIDTH * HEIGHT;
const PALE = toLinear([186, 190, 168]);
/** How much fine grain lightens and darkens the bark. */
const GRAIN = 0.13;
/** The light in the deepest furrow and on a ridge. */
const DEPTH_SHADE = [0.6, 1.12] as const;
/** How much lighter a slope is for facing up, and for facing left, by each unit of relief in two pixels. */
const [TOP_LIGHT, SIDE_LIGHT] = [1.3, 0.6];

interface Layers {
  readonly marks: Float32Array;
  readonly pales: Float32Array;
  readonly lights: Float32Array;
}

function shadeRelief(lights: Float32Array, relief: Float32Array): void {
  for (let at = 0; at < PIXELS; at++) {
    const column = at % WIDTH;
    const start = at - column;
    const facingUp = relief[(at + WIDTH) % PIXELS] - relief[(at + PIXELS - WIDTH) % PIXELS];
    const facingLeft =
      relief[start + ((column + 1) % WIDTH)] - relief[start + ((column + WIDTH - 1) % WIDTH)];
    lights[at] *=
      mix(DEPTH_SHADE[0], DEPTH_SHADE[1], relief[at]) *
      clamp(1 + TOP_LIGHT * facingUp + SIDE_LIGHT * facingLeft, 0.4, 1.6);
  }
}

const layersOf = recent(3, (name: Bark['pattern']): Layers => {
  const pattern = BARK_PATTERNS[name]();
  const [marks, pales, lights, relief] = Array.from({ length: 4 }, () => new Float32Array(PIXELS));
  const point: BarkPoint = { relief: 1, mark: 0, tone: 0, pale: 0 };
  for (let row = 0, at = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++, at++) {
      pattern(column / WIDTH, row / HEIGHT, point);
      marks[at] = point.mark;
      pales[at] = point.pale;
      relief[at] = point.relief;
      lights[at] = 1 + point.tone + GRAIN * signedRandom(column, row >> 1, 1);
    }
  }
  shadeRelief(lights, relief);
  return { marks, pales, lights };
});

export function paintBark(bark: Bark): Picture {
  const { marks, pales, lights } = layersOf(bark.pattern);
  const [plain, marked] = [plainColourOf(bark), toLinear(bark.marks)];
  const rgba = new Uint8Array(4 * PIXELS).fill(255);
  for (let at = 0; at < PIXELS; at++) {
    for (let channel = 0; channel < 3; channel++) {
      const colour = mix(mix(plain[channel], marked[channel], marks[at]), PALE[channel], pales[at]);
      rgba[4 * at + channel] = toByte(colour * lights[at]);
    }
  }
  return { ...BARK_SIZE, rgba };
}
