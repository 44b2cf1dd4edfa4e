// Small worlds with particles, flocks and buildings.
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { inWorkspace } from '../../main/kernels/workspace';
import { SwarmShoot } from '../../main/motion/swarmFilm';
import { Boids } from '../../main/solvers/swarm/boids';
import { circleAround } from '../../shared/curves/circle';
import type { FlockRecipe } from '../../shared/motion/flock';
import { USUAL_WINDS } from '../../shared/motion/wind';
import type { World } from '../../shared/world/world';
import { inlineEngine, worldOf } from './engine';
import { pointsOf } from './moving';

export const around = (kind: string, x: number, y: number, radius: number) => ({
  kind,
  ...circleAround({ x, y }, radius),
});
export const at = (kind: string, x: number, y: number, more = {}) => ({
  kind,
  points: pointsOf([x, y]),
  ...more,
});
export const streetOf = (...places: [number, number][]) => ({ kind: 'street', points: pointsOf(...places) });

export const smallWorld = (layers: Record<string, unknown>[], rest = {}) =>
  worldOf(layers, { size: [400, 400], wind: { speed: 0 }, ...rest });

export async function swarmOf(world: World, engine = inlineEngine()) {
  const { landscape, outcomes } = await evaluateWorld(engine, world);
  const { swarms = [], winds = USUAL_WINDS } = landscape.parts;
  const film = () => new SwarmShoot(engine, swarms[0], world, winds, 10).whole();
  return { ...swarms[0], landscape, outcome: outcomes.at(-1)!, film };
}

/** Steps a flock 24 times a second, and shows it after each step. */
export function fly(recipe: FlockRecipe, steps: number, watch: (boids: Boids, step: number) => void) {
  inWorkspace(() => {
    const boids = new Boids(recipe);
    boids.begin();
    for (let step = 0; step < steps; step++) {
      boids.step(step / 24, (step + 1) / 24);
      watch(boids, step);
    }
  });
}
