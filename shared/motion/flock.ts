// Flocks: what is simulated, and how each animal is posed.
import type { AnimalName, Gait } from '../animals/animals';
import type { Field, Grid } from '../landscape/grid';
import { signedRandom } from '../math/random';
import { mix } from '../math/scalar';
import type { Vec3 } from '../math/vector';
import { placeInFilm } from './film';
import type { SwarmFilm } from './swarm';

/** Where animals can go, over the part of the world that they use. */
export interface Range {
  readonly grid: Grid;
  /** The top of whatever is solid: ground, water, crowns and roofs for birds, and the bed for fish. */
  readonly floor: Field;
  /** For fish, the highest that they may go. */
  readonly ceiling: Field | null;
  /** For fish and herds, the distance to the nearest place that is barred to them. */
  readonly room: Field | null;
}

/** A closed line that some of the flock follow, as x, y and z at even steps. */
export interface Tour {
  readonly points: Float32Array;
  readonly step: number;
  /** How far from it they roam. */
  readonly radius: number;
}

/** In metres, kilograms and seconds. */
export interface FlockRecipe {
  readonly type: 'flock';
  readonly key: number;
  readonly count: number;
  readonly mass: number;
  readonly greatestForce: number;
  readonly cruise: number;
  readonly slowest: number;
  readonly fastest: number;
  /** Animals push apart when they are nearer than this, and heed those within sight. */
  readonly spacing: number;
  readonly sight: number;
  /** The weights of the rules. */
  readonly separation: number;
  readonly alignment: number;
  readonly cohesion: number;
  readonly wander: number;
  /** How far the flock strings out along its tour. */
  readonly straggle: number;
  /** How far it tries to keep from what is solid. */
  readonly clearance: number;
  readonly gait: Gait;
  readonly range: Range;
  readonly tours: readonly Tour[];
  readonly threats: readonly { readonly place: Vec3; readonly radius: number }[];
}

export interface FlockLook {
  readonly type: 'flock';
  readonly key: number;
  readonly animal: AnimalName;
  /** Against life size. */
  readonly size: number;
}

/**
 * Angles are in radians: `yaw` anticlockwise from east, `pitch` nose down, and `roll` to the right. `phase` counts
 * beats or strides, and `effort` is how fully they are made. None wraps round, so all can be interpolated.
 */
export const ANIMAL = { x: 0, y: 1, z: 2, phase: 3, roll: 4, pitch: 5, yaw: 6, effort: 7 } as const;
export const ANIMAL_STRIDE = 8;

/** Animals differ in size by up to this share either way. */
const SIZE_SPREAD = 0.12;

export const sizesOf = ({ size, key }: FlockLook, slots: number): Float32Array =>
  new Float32Array(slots).map((_, slot) => size * (1 + SIZE_SPREAD * signedRandom(slot, 40, key)));

/** Fills rows with every animal's pose at a moment. Past the last frame, that one is shown. */
export function animalsAt(film: SwarmFilm, seconds: number, rows: Float32Array): void {
  const [frame, share] = placeInFilm({ ...film, length: film.frames.length }, seconds);
  const [now, next] = film.frames.slice(frame, frame + 2);
  for (let i = 0; i < now.length; i++) rows[i] = mix(now[i], next[i], share);
}
