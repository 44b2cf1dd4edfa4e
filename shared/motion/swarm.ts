// Particles and flocks are both swarms: a fixed number of slots, each with a track through the frames of a film.
import type { Film } from './film';
import type { FlockLook, FlockRecipe } from './flock';
import type { ParticleLook, ParticleRecipe } from './particles';

export type SwarmLook = ParticleLook | FlockLook;
export type SwarmRecipe = ParticleRecipe | FlockRecipe;

export interface Swarm {
  readonly layerId: string;
  /** Names its recipe, but not its look: another colour plays the same film. */
  readonly key: string;
  readonly look: SwarmLook;
  readonly recipe: SwarmRecipe;
}

/** A frame has `stride` numbers for each slot, which begin with x, y and z. */
export interface SwarmFilm extends Film<Float32Array> {
  readonly slots: number;
  readonly stride: number;
}
