// Particles: what is simulated, and how each looks at each age. The importer's `particles.py` is the twin of the looks.
import type { Grid, Field } from '../landscape/grid';
import { toLinear, type Colour } from '../landscape/picture';
import { random, signedRandom } from '../math/random';
import { mix, smoothstep } from '../math/scalar';
import { rotate, type Vec3 } from '../math/vector';
import type { ImportedFile } from '../world/assets';
import { placeInFilm } from './film';
import type { SwarmFilm } from './swarm';

/** A spot gives births within a radius of its place, and up to `rise` above it. `share` is cumulative, and ends at 1. */
export const SPOT = { x: 0, y: 1, z: 2, radius: 3, rise: 4, share: 5 } as const;
export const SPOT_STRIDE = 6;

/** It pulls with an acceleration that fades to nothing at its radius. Below zero, it pushes. */
export interface Magnet {
  readonly place: Vec3;
  readonly radius: number;
  readonly pull: number;
}

export type Contact = 'bounce' | 'stick' | 'die' | 'pass';

/** In metres and seconds. Each spread is a share of its mean, either way. */
export interface ParticleRecipe {
  readonly type: 'particles';
  readonly key: number;
  readonly spots: Float32Array;
  readonly rate: number;
  /** How many are born at once, in one place. */
  readonly burst: number;
  readonly lifetime: number;
  readonly lifetimeSpread: number;
  readonly speed: number;
  readonly speedSpread: number;
  readonly direction: Vec3;
  readonly coneRadians: number;
  readonly gravity: number;
  /** The rate at which a particle takes on the air's velocity. */
  readonly drag: number;
  readonly windShare: number;
  readonly turbulence: number;
  readonly eddySize: number;
  readonly magnets: readonly Magnet[];
  /** Of the spring that ties each to its birthplace, for each unit of mass, and the length at which that is slack. */
  readonly stiffness: number;
  readonly slack: number;
  readonly onGround: Contact;
  readonly onWater: Contact;
  readonly restitution: number;
  /** Zero if they pass through each other. */
  readonly diameter: number;
  readonly land: { readonly grid: Grid; readonly height: Field; readonly water: Field | null };
}

export interface ParticleLook {
  readonly type: 'particles';
  readonly key: number;
  readonly burst: number;
  readonly drawnAs: 'sprite' | 'glow' | 'streak';
  readonly shape: 'puff' | 'dot' | 'leaf' | 'image';
  readonly picture: ImportedFile | null;
  readonly size: number;
  readonly sizeSpread: number;
  /** The size at death, over that at birth. */
  readonly growth: number;
  readonly colour: Colour;
  readonly endColour: Colour;
  readonly shadeSpread: number;
  readonly hueSpread: number;
  readonly opacity: number;
  /** The shares of a life over which it fades in and out. */
  readonly fadeIn: number;
  readonly fadeOut: number;
  /** The light that it gives off. At zero it is lit by the sun and the sky. */
  readonly brightness: number;
  /** How long a streak is, in seconds of travel. */
  readonly shutter: number;
}

/** Age runs from 0 at birth to 1 at death. A slot is empty outside that, and between frames in which its age falls. */
export const PARTICLE = { x: 0, y: 1, z: 2, age: 3 } as const;
export const PARTICLE_STRIDE = 4;

/** What each slot keeps throughout. `turn` is from 0 to 1. */
export const TRAIT = { size: 0, turn: 1, colour: 2, endColour: 5 } as const;
export const TRAIT_STRIDE = 8;

/** A leaf turns over by this many radians for each metre that it goes, and so lies still once it has landed. */
export const TUMBLE_PER_METRE = 2.2;
const GREY: Vec3 = [Math.sqrt(1 / 3), Math.sqrt(1 / 3), Math.sqrt(1 / 3)];

export function traitsOf(look: ParticleLook, slots: number): Float32Array {
  const { key } = look;
  const colours = [look.colour, look.endColour].map(toLinear);
  const traits = new Float32Array(TRAIT_STRIDE * slots);
  for (let slot = 0; slot < slots; slot++) {
    const hue = Math.PI * look.hueSpread * signedRandom(Math.floor(slot / look.burst), 0, key);
    const shade = 1 + look.shadeSpread * signedRandom(slot, 1, key);
    const tints = colours.flatMap((colour) =>
      rotate(colour, GREY, hue).map((channel) => shade * Math.max(0, channel)),
    );
    traits.set(
      [look.size * (1 + look.sizeSpread * signedRandom(slot, 2, key)), random(slot, 3, key), ...tints],
      TRAIT_STRIDE * slot,
    );
  }
  return traits;
}

export const growthAt = ({ growth }: ParticleLook, age: number): number => mix(1, growth, age);

export function opacityAt({ opacity, fadeIn, fadeOut }: ParticleLook, age: number): number {
  return (
    opacity *
    (age < fadeIn ? smoothstep(0, fadeIn, age) : 1) *
    (age > 1 - fadeOut ? smoothstep(1, 1 - fadeOut, age) : 1)
  );
}

/** A living particle, as it is drawn. */
export const SPRITE = { x: 0, size: 3, colour: 4, opacity: 7, velocity: 8, turn: 11 } as const;
export const SPRITE_STRIDE = 12;

/** Fills rows with those that are alive at a moment, and counts them. Past the last frame, that one is shown. */
export function spritesAt(
  film: SwarmFilm,
  look: ParticleLook,
  traits: Float32Array,
  seconds: number,
  rows: Float32Array,
): number {
  const [frame, share] = placeInFilm({ ...film, length: film.frames.length }, seconds);
  const [now, next] = film.frames.slice(frame, frame + 2);
  let count = 0;
  for (let slot = 0; slot < film.slots; slot++) {
    const [at, own, to] = [PARTICLE_STRIDE * slot, TRAIT_STRIDE * slot, SPRITE_STRIDE * count];
    const age = mix(now[at + PARTICLE.age], next[at + PARTICLE.age], share);
    if (!(age >= 0 && age < 1) || next[at + PARTICLE.age] < now[at + PARTICLE.age]) continue;
    for (let axis = 0; axis < 3; axis++) {
      rows[to + axis] = mix(now[at + axis], next[at + axis], share);
      rows[to + SPRITE.velocity + axis] = (next[at + axis] - now[at + axis]) / film.secondsPerFrame;
      rows[to + SPRITE.colour + axis] = mix(
        traits[own + TRAIT.colour + axis],
        traits[own + TRAIT.endColour + axis],
        age,
      );
    }
    rows[to + SPRITE.size] = traits[own + TRAIT.size] * growthAt(look, age);
    rows[to + SPRITE.opacity] = opacityAt(look, age);
    rows[to + SPRITE.turn] = traits[own + TRAIT.turn];
    count++;
  }
  return count;
}
