// What roads look like. A surface's picture spans the road and both verges, and repeats along it.
import { valueNoise } from '../math/noise';
import { signedRandom } from '../math/random';
import { mix, smoothstep } from '../math/scalar';
import type { Colour, Picture } from './picture';
import { vergeOf, type RoadSurface } from './roads';

/** The length of one repeat, in road widths, and the share of the picture's width that each verge takes. */
export const ROAD_PICTURE_LENGTH = 4;
export const VERGE_SHARE = vergeOf(1) / (1 + 2 * vergeOf(1));

export const ROAD_COLOURS = {
  asphalt: [84, 84, 85],
  gravel: [146, 139, 124],
  dirt: [128, 108, 82],
  banks: [108, 100, 82],
  bridges: [150, 147, 139],
} as const satisfies Record<string, Colour>;

const PAINT: Colour = [214, 212, 202];
const WEEDS: Colour = [88, 96, 60];
const [WIDTH, HEIGHT] = [256, 512];

/** A place on the picture, in road widths from the centreline and along it. */
interface Spot {
  readonly across: number;
  readonly along: number;
  /** Noise within ±1, with features of some size across and along. */
  readonly noise: (wide: number, long?: number) => number;
}

const blend = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];
const shade = (colour: Colour, change: number): Colour => blend(colour, [0, 0, 0], -change);
/** 1 on a line along the road and on its mirror image, and 0 farther than `reach` from both. */
const stripe = (across: number, middle: number, reach: number, core = 0): number =>
  smoothstep(reach, core, Math.abs(Math.abs(across) - middle));

function asphalt({ across, along, noise }: Spot): Colour {
  const polish = stripe(across, 0.12, 0.08) + stripe(across, 0.35, 0.08);
  const tar = shade(ROAD_COLOURS.asphalt, 0.1 * polish + 0.05 * noise(0.08, 1.2) + 0.04 * noise(0.3));
  const isDash = along % 2 < 0.7;
  const lines = stripe(across, 0.455, 0.014, 0.008) + Number(isDash) * stripe(across, 0, 0.013, 0.007);
  const marked = blend(tar, PAINT, lines * (0.85 + 0.15 * noise(0.05)));
  const shoulder = shade(ROAD_COLOURS.gravel, -0.16 + 0.1 * noise(0.04));
  return blend(marked, shoulder, smoothstep(0.495, 0.51, Math.abs(across) + 0.008 * noise(0.06)));
}

function gravel({ across, noise }: Spot): Colour {
  const ruts = stripe(across + 0.025 * noise(2), 0.22, 0.15, 0.03);
  const stones = shade(
    ROAD_COLOURS.gravel,
    0.17 * ruts - 0.12 + 0.06 * noise(0.05, 0.9) + 0.06 * noise(0.02),
  );
  return blend(stones, WEEDS, 0.55 * stripe(across, 0, 0.1) * smoothstep(-0.4, 0.5, noise(0.07, 0.2)));
}

function dirt({ across, noise }: Spot): Colour {
  const trodden = stripe(across + 0.08 * noise(1.5), 0, 0.5, 0.1);
  const stones = smoothstep(0.72, 0.85, noise(0.045));
  const earth = shade(ROAD_COLOURS.dirt, 0.2 * trodden - 0.14 + 0.08 * noise(0.14, 0.5) + 0.04 * noise(0.03));
  return blend(earth, ROAD_COLOURS.gravel, 0.7 * stones);
}

/** For each surface: its colour, how far out it gives way to the ground, and how raggedly, in road widths. */
const LOOKS = {
  asphalt: { colourAt: asphalt, edge: 0.6, fraying: 0.04 },
  gravel: { colourAt: gravel, edge: 0.53, fraying: 0.08 },
  dirt: { colourAt: dirt, edge: 0.48, fraying: 0.13 },
};

function spotAt(column: number, row: number): Spot {
  const across = ((column + 0.5) / WIDTH - 0.5) / (1 - 2 * VERGE_SHARE);
  const along = ((row + 0.5) / HEIGHT) * ROAD_PICTURE_LENGTH;
  // The end fades into what comes before the start, so that the repeat has no seam.
  const seam = smoothstep(0.8, 1, along / ROAD_PICTURE_LENGTH);
  const noise = (wide: number, long = wide): number => {
    const at = (place: number): number => valueNoise(across / wide, place / long, 1);
    return seam === 0 ? at(along) : mix(at(along), at(along - ROAD_PICTURE_LENGTH), seam);
  };
  return { across, along, noise };
}

/** Alpha falls to nothing where the verge gives way to the ground. The colour there is that of weeds and earth. */
export function paintRoad(surface: RoadSurface): Picture {
  const { colourAt, edge, fraying } = LOOKS[surface];
  const rgba = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const spot = spotAt(i % WIDTH, Math.floor(i / WIDTH));
    const out = Math.abs(spot.across) + fraying * (0.6 * spot.noise(0.4) + 0.4 * spot.noise(0.05));
    const cover = smoothstep(edge + 0.04, edge - 0.04, out);
    const colour = blend(blend(WEEDS, ROAD_COLOURS.banks, 0.5), colourAt(spot), cover);
    rgba.set([...shade(colour, 0.07 * signedRandom(i, 0, 2)), 255 * cover], 4 * i);
  }
  return { width: WIDTH, height: HEIGHT, rgba: new Uint8Array(rgba.buffer) };
}
