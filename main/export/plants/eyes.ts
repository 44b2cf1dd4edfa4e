import { PLANT_TILE_METRES } from '../../../shared/landscape/forest';
import type { Vec3 } from '../../../shared/math/vector';
import type { World } from '../../../shared/world/world';
import { animationOf } from '../animation';
import type { Terrain } from '../terrain';

/** A long flight is followed more loosely, so that planning its tiles stays quick. */
const MOST_EYES = 128;

/** Some of the places, no nearer to each other than a gap, or than a wider one if they would be too many. */
export function spaced(places: readonly Vec3[], gap: number): Vec3[] {
  const kept: Vec3[] = [];
  for (const place of places) {
    if (kept.every(([x, y]) => Math.hypot(x - place[0], y - place[1]) >= gap)) kept.push(place);
    if (kept.length > MOST_EYES) return spaced(places, 2 * gap);
  }
  return kept;
}

/** The places from which an export is seen: every camera, and points along the paths of those that are keyed. */
export function eyesOf(world: World, terrain: Terrain): Vec3[] {
  const { cameras } = animationOf(world, terrain);
  const flown = cameras.flatMap(({ samples }) => samples.map(({ position }) => position));
  return [...cameras.map(({ position }) => position), ...spaced(flown, PLANT_TILE_METRES / 4)];
}
