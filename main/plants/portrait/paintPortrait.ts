// A lit picture of one plant, made without a graphics card.
import { toLinear, type Colour, type Picture } from '../../../shared/landscape/picture';
import type { PlantMesh, PlantPart, PlantPictures } from '../../../shared/landscape/plantModel';
import { clamp, mix } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { LINEAR_OF_BYTE, toByte } from '../model/colourSpace';
import {
  FOLIAGE,
  NOTHING,
  project,
  rasterise,
  texelAt,
  viewOfAll,
  type Bearing,
  type Sight,
  type View,
} from './rasterise';

const SUN_LIGHT = [2.5, 2.3, 1.95] as const;
const SKY_LIGHT = [0.85, 0.95, 1.1] as const;
/** The share of the sky's light that comes back up from the ground, and that reaches the most hidden place. */
const BOUNCE = 0.45;
const LEAST_OPENNESS = 0.25;
/** The share of sunlight that a leaf shows whichever way it faces. */
const TRANSLUCENCY = 0.25;
const SHADOW_SIDE = 384;
/** In texels of the shadow map: how far behind the nearest thing a point must be to lie in its shadow. */
const SHADOW_BIAS = 3;
const MARGIN = 0.06;

export interface Portrait extends Partial<Bearing> {
  readonly width: number;
  readonly height: number;
  /** Clear if there is none. */
  readonly background?: Colour;
  /** Samples along each side of a pixel. */
  readonly samples?: number;
  /** By default it is above the viewer's left shoulder. */
  readonly sun?: Bearing;
  /** The point in the middle, and the height that the picture spans. By default the plant fills it. */
  readonly frame?: { readonly centre: Vec3; readonly span: number };
}

interface Surface {
  readonly part: PlantPart;
  readonly picture: Picture;
  /** The part's vertices as the sun sees them. */
  readonly sunward: Float32Array;
}

/** Gives the linear colour of a pixel that sees something. The array is reused. */
function shaderOf(
  mesh: PlantMesh,
  pictures: PlantPictures,
  sight: Sight,
  sun: Bearing,
): (pixel: number) => number[] {
  const sunView = viewOfAll(mesh, sun, SHADOW_SIDE, SHADOW_SIDE, MARGIN);
  const shadows = rasterise(mesh, pictures.leaves, sunView).nearness;
  const bias = SHADOW_BIAS / sunView.pixelsPerUnit;
  const surfaceOf = (part: PlantPart, picture: Picture): Surface => ({
    part,
    picture,
    sunward: project(part.positions, sunView),
  });
  const [wood, foliage] = [surfaceOf(mesh.wood, pictures.bark), surfaceOf(mesh.foliage, pictures.leaves)];
  const colour = [0, 0, 0];

  return (pixel) => {
    const isLeaf = sight.parts[pixel] === FOLIAGE;
    const { part, picture, sunward } = isLeaf ? foliage : wood;
    const first = sight.triangles[pixel];
    const [a, b, c] = [part.indices[first], part.indices[first + 1], part.indices[first + 2]];
    const [ofB, ofC] = [sight.weights[2 * pixel], sight.weights[2 * pixel + 1]];
    const blend = (values: Float32Array, size: number, i: number): number =>
      (1 - ofB - ofC) * values[size * a + i] + ofB * values[size * b + i] + ofC * values[size * c + i];

    const [x, y, z] = [blend(part.normals, 3, 0), blend(part.normals, 3, 1), blend(part.normals, 3, 2)];
    const size = Math.sqrt(x * x + y * y + z * z) || 1;
    const facing = clamp((x * sunView.toEye[0] + y * sunView.toEye[1] + z * sunView.toEye[2]) / size);
    const shadow = shadows[Math.floor(blend(sunward, 3, 1)) * SHADOW_SIDE + Math.floor(blend(sunward, 3, 0))];
    const isShaded = shadow > blend(sunward, 3, 2) + bias;
    const sunlight = isShaded ? 0 : mix(isLeaf ? TRANSLUCENCY : 0, 1, facing);
    const skylight = mix(BOUNCE, 1, (1 + z / size) / 2) * mix(LEAST_OPENNESS, 1, blend(part.openness, 1, 0));
    const texel = texelAt(picture, blend(part.uvs, 2, 0), blend(part.uvs, 2, 1));
    for (let channel = 0; channel < 3; channel++) {
      const albedo = LINEAR_OF_BYTE[picture.rgba[texel + channel]] * blend(part.colours, 3, channel);
      colour[channel] = albedo * (sunlight * SUN_LIGHT[channel] + skylight * SKY_LIGHT[channel]);
    }
    return colour;
  };
}

export function paintPortrait(mesh: PlantMesh, pictures: PlantPictures, portrait: Portrait): Picture {
  const { width, height, background, frame, samples = 3, azimuthDeg = 180, elevationDeg = 8 } = portrait;
  const whole = viewOfAll(mesh, { azimuthDeg, elevationDeg }, width * samples, height * samples, MARGIN);
  const view: View = frame
    ? { ...whole, centre: frame.centre, pixelsPerUnit: whole.height / frame.span }
    : whole;
  const sight = rasterise(mesh, pictures.leaves, view);
  const shade = shaderOf(
    mesh,
    pictures,
    sight,
    portrait.sun ?? { azimuthDeg: azimuthDeg + 50, elevationDeg: 40 },
  );

  // Red, green and blue, each times the share of the pixel that is covered, and that share.
  const sums = new Float32Array(4 * width * height);
  const weight = 1 / samples ** 2;
  for (let sample = 0; sample < sight.parts.length; sample++) {
    if (sight.parts[sample] === NOTHING) continue;
    const row = Math.floor(sample / view.width / samples);
    const at = 4 * (row * width + Math.floor((sample % view.width) / samples));
    const colour = shade(sample);
    for (let channel = 0; channel < 3; channel++) sums[at + channel] += weight * Math.min(1, colour[channel]);
    sums[at + 3] += weight;
  }

  const behind = background && toLinear(background);
  const rgba = new Uint8Array(sums.length);
  for (let at = 0; at < sums.length; at += 4) {
    const cover = sums[at + 3];
    for (let channel = 0; channel < 3; channel++) {
      const sum = sums[at + channel];
      rgba[at + channel] = toByte(behind ? sum + (1 - cover) * behind[channel] : sum / (cover || 1));
    }
    rgba[at + 3] = behind ? 255 : Math.round(255 * cover);
  }
  return { width, height, rgba };
}
