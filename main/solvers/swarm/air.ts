// The air that particles drift in: the wind on a coarse lattice, and eddies that neither gather nor spread them.
import type { Bounds } from '../../../shared/landscape/grid';
import { random, signedRandom } from '../../../shared/math/random';
import { cross, normalise, scale, type Vec3 } from '../../../shared/math/vector';
import type { ParticleRecipe } from '../../../shared/motion/particles';
import type { Vec2 } from '../../../shared/motion/wind';

/** The wind at some time since the beginning. */
export type Blowing = (seconds: number) => (x: number, y: number) => Vec2;

const WIND_SIDE = 16;
const EDDIES = 9;
/** Each eddy is this much smaller than the one before. */
const EDDY_RATIO = 1.17;
/** How quickly the pattern changes, against the time that an eddy takes to turn over. */
const RESTLESSNESS = 0.45;

export interface WindLattice {
  readonly windEast: Float32Array;
  readonly windNorth: Float32Array;
  readonly windSide: number;
  readonly windWest: number;
  readonly windSouth: number;
  readonly windCellX: number;
  readonly windCellY: number;
}

export function windLattice(
  windAt: ReturnType<Blowing>,
  share: number,
  { west, east, south, north }: Bounds,
): WindLattice {
  const [windCellX, windCellY] = [east - west, north - south].map(
    (side) => Math.max(side, 1) / (WIND_SIDE - 1),
  );
  const [windEast, windNorth] = [new Float32Array(WIND_SIDE ** 2), new Float32Array(WIND_SIDE ** 2)];
  for (let i = 0; share > 0 && i < windEast.length; i++) {
    const wind = windAt(west + (i % WIND_SIDE) * windCellX, south + Math.floor(i / WIND_SIDE) * windCellY);
    [windEast[i], windNorth[i]] = [share * wind[0], share * wind[1]];
  }
  return { windEast, windNorth, windSide: WIND_SIDE, windWest: west, windSouth: south, windCellX, windCellY };
}

/** Plane waves whose velocities lie across their wave vectors, so that their sum has no divergence (Kraichnan 1970). */
export function eddiesAt({ key, turbulence, eddySize }: ParticleRecipe, seconds: number): Float32Array {
  const anyWay = (eddy: number, use: number): Vec3 =>
    normalise([
      signedRandom(eddy, use, key),
      signedRandom(eddy, use + 1, key),
      signedRandom(eddy, use + 2, key),
    ]);
  const eddies = Array.from({ length: turbulence > 0 ? EDDIES : 0 }, (_, eddy) => {
    const [size, heading] = [eddySize / EDDY_RATIO ** eddy, anyWay(eddy, 10)];
    const speed = turbulence * Math.sqrt(3 / EDDIES) * Math.cbrt(size / eddySize);
    const phase = (random(eddy, 16, key) + (RESTLESSNESS * turbulence * seconds) / size) % 1;
    return [...scale(heading, 1 / size), phase, ...scale(normalise(cross(heading, anyWay(eddy, 13))), speed)];
  });
  return Float32Array.from(eddies.flat());
}
