// When, where and how fast each particle is born. All of it follows from its number, and none from the length of a step.
import { random, signedRandom } from '../../../shared/math/random';
import { cross, normalise, type Vec3 } from '../../../shared/math/vector';
import { SPOT, SPOT_STRIDE, type ParticleRecipe } from '../../../shared/motion/particles';

/** A slot rests this many seconds between lives, so that no two of them meet in one frame of a film. */
export const REST_SECONDS = 0.35;

type Schedule = Pick<ParticleRecipe, 'rate' | 'burst' | 'lifetime' | 'lifetimeSpread'>;

export const longestLife = ({ lifetime, lifetimeSpread }: Schedule): number =>
  lifetime * (1 + lifetimeSpread);

/** Particle n lives in slot n modulo this, which is a whole number of bursts. */
export const slotsFor = (schedule: Schedule): number =>
  schedule.burst * Math.ceil((schedule.rate * (longestLife(schedule) + REST_SECONDS)) / schedule.burst);

/** The greatest rate that a pool of some size can keep up. */
export const rateWithin = (pool: number, schedule: Schedule): number =>
  (0.999_999 * schedule.burst * Math.max(1, Math.floor(pool / schedule.burst))) /
  (longestLife(schedule) + REST_SECONDS);

export class Births {
  /** Of the particle that was last drawn. */
  readonly place = [0, 0, 0];
  readonly velocity = [0, 0, 0];
  lifetime = 0;
  private readonly axes: readonly Vec3[];

  constructor(private readonly recipe: ParticleRecipe) {
    const { direction } = recipe;
    const aside = normalise(cross(direction, Math.abs(direction[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]));
    this.axes = [aside, cross(direction, aside), direction];
  }

  /** How many are born before a time. */
  countBefore(seconds: number): number {
    const { rate, burst } = this.recipe;
    return burst * Math.ceil((seconds * rate) / burst);
  }

  timeOf(particle: number): number {
    const { rate, burst } = this.recipe;
    return (burst * Math.floor(particle / burst)) / rate;
  }

  draw(particle: number): void {
    const { recipe, place, velocity, axes } = this;
    const { spots, key } = recipe;
    const group = Math.floor(particle / recipe.burst);
    const spot = this.spotAt(random(group, 0, key));
    const reach = spots[spot + SPOT.radius] * Math.sqrt(random(group, 1, key));
    const bearing = 2 * Math.PI * random(group, 2, key);
    place[0] = spots[spot + SPOT.x] + reach * Math.cos(bearing);
    place[1] = spots[spot + SPOT.y] + reach * Math.sin(bearing);
    place[2] = spots[spot + SPOT.z] + spots[spot + SPOT.rise] * random(group, 3, key);

    // Even in the cosine, which is even over the cap of the cone.
    const along = 1 - (1 - Math.cos(recipe.coneRadians)) * random(particle, 4, key);
    const [off, round] = [Math.sqrt(1 - along * along), 2 * Math.PI * random(particle, 5, key)];
    const speed = recipe.speed * (1 + recipe.speedSpread * signedRandom(particle, 6, key));
    const [first, second] = [off * Math.cos(round), off * Math.sin(round)];
    for (let axis = 0; axis < 3; axis++)
      velocity[axis] = speed * (first * axes[0][axis] + second * axes[1][axis] + along * axes[2][axis]);
    this.lifetime = recipe.lifetime * (1 + recipe.lifetimeSpread * signedRandom(particle, 7, key));
  }

  private spotAt(share: number): number {
    const { spots } = this.recipe;
    let [low, high] = [0, spots.length / SPOT_STRIDE - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (spots[SPOT_STRIDE * middle + SPOT.share] > share) high = middle;
      else low = middle + 1;
    }
    return SPOT_STRIDE * low;
  }
}
