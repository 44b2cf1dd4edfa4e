// A year's sunshine, against that on open, level ground: (1 − d)·v·Σ max(0, n·b) + d·(1 + n_z)/2, for the ground's
// normal n, beams b from the sun's places through the day and the year, the share v of their light that no other
// ground blocks, and the share d that comes from the whole sky. Nothing beyond the grid casts a shadow.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp, RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { addBeam, gatherSunshine, measureRises, shareLight } from '../../kernels/built/climate';
import { floats, inWorkspace } from '../../kernels/workspace';
import { castShadow } from './sweep';

export const SKY_SHARE = 0.2;
/** The share of a beam that passes straight down through the air. */
export const CLEARNESS = 0.75;
/** The sun's declination in the middle of each third of the way from midwinter to midsummer. */
const DECLINATIONS_DEG = [-20.3, 0, 20.3];
const PLACES_A_DAY = 6;
/** Counted as received everywhere, so that ground which no beam faces has a share too. */
const GLIMMER = 0.02;

function beamsOfDay(latitude: number, declination: number): Vec3[] {
  const sunset = Math.acos(clamp(-Math.tan(latitude) * Math.tan(declination), -1, 1));
  return Array.from({ length: PLACES_A_DAY }, (_, place): Vec3 => {
    const hour = sunset * ((2 * place + 1) / PLACES_A_DAY - 1);
    const noonward = Math.cos(declination) * Math.cos(hour);
    const east = -Math.cos(declination) * Math.sin(hour);
    const north = Math.cos(latitude) * Math.sin(declination) - Math.sin(latitude) * noonward;
    const up = Math.sin(latitude) * Math.sin(declination) + Math.cos(latitude) * noonward;
    const energy = up > 0 ? sunset * CLEARNESS ** (1 / up) : 0;
    return [energy * east, energy * north, energy * up];
  });
}

/** Vectors towards the sun, each as long as its energy. Together they give level ground 1. */
export function beamsAt(latitudeDeg: number): Vec3[] {
  const beams = DECLINATIONS_DEG.flatMap((declinationDeg) =>
    beamsOfDay(latitudeDeg * RADIANS_PER_DEGREE, declinationDeg * RADIANS_PER_DEGREE),
  ).filter(([, , up]) => up > 0);
  const onLevel = beams.reduce((sum, [, , up]) => sum + up, 0);
  return beams.map(([east, north, up]) => [east / onLevel, north / onLevel, up / onLevel]);
}

/** Writes the share of the beams' light on each sample that other ground does not block. */
export function measureUnshadowed(grid: Grid, height: Field, beams: readonly Vec3[], received: Field): void {
  inWorkspace(() => {
    const [east, south, shadowTop] = Array.from({ length: 3 }, () => floats(sampleCount(grid)));
    measureRises(grid.rows, { ...grid, height, east, south });
    const possible = floats(sampleCount(grid)).fill(GLIMMER);
    received.fill(GLIMMER);
    for (const [beamEast, beamNorth, beamUp] of beams) {
      castShadow(grid, height, [beamEast, beamNorth], beamUp / Math.hypot(beamEast, beamNorth), shadowTop);
      addBeam(grid.rows, {
        ...grid,
        height,
        east,
        south,
        shadowTop,
        possible,
        received,
        beamEast,
        beamNorth,
        beamUp,
      });
    }
    shareLight(grid.rows, { ...grid, possible, received });
  });
}

export function measureSunshine(
  grid: Grid,
  height: Field,
  beams: readonly Vec3[],
  unshadowed: Field,
  sun: Field,
): void {
  const table = { beams: Float32Array.from(beams.flat()), beamCount: beams.length };
  gatherSunshine(grid.rows, { ...grid, ...table, height, unshadowed, sun, skyShare: SKY_SHARE });
}
