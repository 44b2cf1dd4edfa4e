// What rocks and logs share: each is an opaque skin, which stands still in the wind and gathers moss.
import type { PlantMesh, PlantPart, PlantShape } from '../../../shared/landscape/plantModel';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix, rangeOf } from '../../../shared/math/scalar';
import { toLinear, type Colour } from '../../../shared/landscape/picture';
import type { Vec3 } from '../../../shared/math/vector';

/** Vertex colours can only darken, so a picture is this much lighter, in linear light, than the plain surface. */
export const HEADROOM = 1.45;
const MOSS = toLinear([62, 73, 34]);

export interface SkinPoint {
  readonly position: Vec3;
  readonly normal: Vec3;
  readonly uv: readonly [number, number];
  readonly colour: Vec3;
  readonly openness: number;
}

/** The ground is at z = 0. */
export interface Skin {
  readonly points: SkinPoint[];
  readonly indices: number[];
}

/** Within ±1, with features about 1 across. */
export function solidNoise([x, y, z]: Vec3, key: number): number {
  const sum =
    valueNoise(x + 0.4 * z, y, key) +
    valueNoise(y + 0.4 * x, z, key + 1) +
    valueNoise(z + 0.4 * y, x, key + 2);
  return clamp(0.55 * sum, -1, 1);
}

/** The vertex colour that gives a surface of some plain colour a tint, and covers a share of it in moss. */
export function coatOf(plain: Colour, tint: Vec3, moss: number): Vec3 {
  const under = toLinear(plain);
  const channel = (i: number): number => clamp(mix(tint[i], MOSS[i] / under[i], moss) / HEADROOM);
  return [channel(0), channel(1), channel(2)];
}

function partOf({ points, indices }: Skin, factor: number): PlantPart {
  const gathered = (read: (point: SkinPoint) => readonly number[]): Float32Array =>
    new Float32Array(points.flatMap(read));
  return {
    positions: gathered(({ position }) => position).map((value) => value * factor),
    normals: gathered(({ normal }) => normal),
    uvs: gathered(({ uv }) => uv),
    colours: gathered(({ colour }) => colour),
    openness: gathered(({ openness }) => [openness]),
    wind: new Float32Array(2 * points.length),
    indices: new Uint32Array(indices),
  };
}

/** Three skins, finest first, scaled to a height of 1. `solidShare` of its radius stops a walker. */
export function debrisShape(skins: readonly Skin[], solidShare: number): PlantShape {
  const [, height] = rangeOf(skins[0].points.map(({ position }) => position[2]));
  const factor = 1 / height;
  const meshOf = (skin: Skin): PlantMesh => ({
    wood: partOf(skin, factor),
    foliage: partOf({ points: [], indices: [] }, 1),
  });
  const reaches = skins.flatMap(({ points }) => points.map(({ position: [x, y] }) => Math.hypot(x, y)));
  const radius = factor * rangeOf(reaches)[1];
  return {
    details: [meshOf(skins[0]), meshOf(skins[1]), meshOf(skins[2])],
    height,
    radius,
    trunkRadius: solidShare * radius,
  };
}
