// What one animal wants, after Reynolds 1987 and 1999. Urges are shares of its greatest force. Those that keep it from
// harm come first, and the others get what is left.
import { valueAt } from '../../../shared/landscape/sampling';
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import type { FlockRecipe } from '../../../shared/motion/flock';

/** Where each lies among an animal's sums. `kernels/assembly/flock.ts` defines them. */
export const SUM = { count: 0, offset: 1, velocity: 4, away: 7 } as const;
export const SUM_STRIDE = 10;

const GAINS = {
  separation: 0.55,
  alignment: 1.3,
  cohesion: 0.5,
  lure: 0.75,
  pace: 0.8,
  wander: 0.22,
  level: 0.9,
  flight: 2,
};
/** The lure goes round at this share of cruising speed, so that the flock can keep up and wheel about it. */
const LURE_PACE = 0.6;
/** The times ahead, in seconds, at which it looks for what is in the way. */
const FORESIGHT = [0.35, 0.9, 1.8];
/**
 * An animal that sees this many has no wish for more company, and in a thicker crowd makes for its edge.
 */
const CROWD = 24;
/** The share of its radius that a flock fills, and its height against its width. */
const [SPREAD, FLATNESS] = [0.9, 0.5];
const WANDER_SECONDS = 7;
const REST_SECONDS = 11;

/** A vector that is added to in place, as a flock makes millions of them. */
export class Urge {
  x = 0;
  y = 0;
  z = 0;

  get size(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  add(x: number, y: number, z: number, weight: number): this {
    return this.set(this.x + weight * x, this.y + weight * y, this.z + weight * z);
  }

  limit(most: number): this {
    const { size } = this;
    return size > most
      ? this.set((this.x * most) / size, (this.y * most) / size, (this.z * most) / size)
      : this;
  }
}

/** A smooth wave within ±1 that is each animal's own, for one purpose. */
function mood(animal: number, purpose: number, key: number, turns: number): number {
  const within = Math.abs(
    ((turns * (0.6 + 0.8 * random(animal, purpose, key)) + random(animal, purpose + 1, key)) % 1) * 2 - 1,
  );
  return 2 * smoothstep(0, 1, within) - 1;
}

export class Steering {
  /** Of the animal in hand. */
  readonly place = new Urge();
  readonly velocity = new Urge();
  readonly lure = new Urge();
  private readonly wish = new Urge();
  private readonly caution = new Urge();
  private readonly part = new Urge();

  constructor(private readonly recipe: FlockRecipe) {}

  /** From 0 while it glides or stands, to 1. */
  livelinessOf(animal: number, seconds: number): number {
    const { key, gait } = this.recipe;
    const turns = (seconds / REST_SECONDS) * (gait.medium === 'air' ? gait.beats : 1);
    return gait.resting > 0 ? smoothstep(-0.3, 0.3, mood(animal, 20, key, turns) + 1 - 2 * gait.resting) : 1;
  }

  /** Puts `lure` where an animal's part of the flock should be, and gives how far from that it may roam. */
  findLure(animal: number, seconds: number): number {
    const { tours, cruise, straggle, key, gait } = this.recipe;
    const { points, step, radius } = tours[animal % tours.length];
    const count = points.length / 3;
    const pace = LURE_PACE * cruise * (gait.medium === 'land' ? 1 - gait.resting : 1);
    const along = (pace * seconds) / step + count * straggle * random(animal, 22, key);
    const [from, to] = [3 * (Math.floor(along) % count), 3 * ((Math.floor(along) + 1) % count)];
    const share = along % 1;
    this.lure.set(
      mix(points[from], points[to], share),
      mix(points[from + 1], points[to + 1], share),
      mix(points[from + 2], points[to + 2], share),
    );
    // Each has its own place round it, or the whole flock would make for one point.
    const east = signedRandom(animal, 23, key);
    const north = signedRandom(animal, 24, key);
    const up = signedRandom(animal, 25, key);
    const rounding =
      Math.max(Math.abs(east), Math.abs(north), Math.abs(up)) /
      Math.sqrt(east * east + north * north + up * up);
    this.lure.add(east, north, gait.medium === 'air' ? FLATNESS * (up + 0.5) : 0, SPREAD * radius * rounding);
    return radius;
  }

  /** `place` and `velocity` have to be set. The result is overwritten by the next call. */
  steer(animal: number, seconds: number, sums: Float32Array, at: number): Urge {
    const { wish, caution, recipe } = this;
    const { medium } = recipe.gait;
    wish.set(0, 0, 0);
    caution.set(0, 0, 0);
    this.heedFlockmates(sums, at);
    const longing = recipe.tours.length > 0 ? this.followLure(animal, seconds) : 0;
    const alarm = this.flee();
    this.roam(
      animal,
      seconds,
      medium === 'land' ? Math.max(longing, alarm, this.livelinessOf(animal, seconds)) : 1,
      alarm,
    );
    if (medium !== 'land') this.keepOffFloor();
    if (recipe.range.room) this.keepToRoom(recipe.range.room);
    wish.limit(1 - caution.limit(1).size).add(caution.x, caution.y, caution.z, 1);
    if (medium === 'land') wish.z = 0;
    return wish;
  }

  private heedFlockmates(sums: Float32Array, at: number): void {
    const { wish, part, velocity, recipe } = this;
    const count = sums[at + SUM.count];
    const offset = at + SUM.offset;
    const theirs = at + SUM.velocity;
    const away = at + SUM.away;
    part.set(sums[away], sums[away + 1], sums[away + 2]).limit(3);
    wish.add(part.x, part.y, part.z, GAINS.separation * recipe.separation);
    if (count === 0) return;
    wish.add(
      sums[offset],
      sums[offset + 1],
      sums[offset + 2],
      (GAINS.cohesion * Math.max(-4, recipe.cohesion - count / CROWD)) / (count * recipe.sight),
    );
    part.set(
      sums[theirs] / count - velocity.x,
      sums[theirs + 1] / count - velocity.y,
      sums[theirs + 2] / count - velocity.z,
    );
    wish.add(part.x, part.y, part.z, (GAINS.alignment * recipe.alignment) / recipe.cruise);
  }

  /** Gives how far it has strayed, from 0 to 1. */
  private followLure(animal: number, seconds: number): number {
    const { wish, part, place, lure, velocity, recipe } = this;
    const radius = this.findLure(animal, seconds);
    const onLand = recipe.gait.medium === 'land';
    // Flocks are flatter than they are wide.
    part.set(lure.x - place.x, lure.y - place.y, onLand ? 0 : 2.5 * (lure.z - place.z));
    const distance = part.size || 1;
    const longing = smoothstep(0.1 * radius, 1.4 * radius, distance);
    wish.add(part.x, part.y, part.z, (GAINS.lure * longing) / distance);
    wish.add(velocity.x, velocity.y, velocity.z, (-0.6 * GAINS.lure * longing) / recipe.cruise);
    return longing * longing;
  }

  /** Gives how alarmed it is, from 0 to 1. */
  private flee(): number {
    const { place, wish } = this;
    let alarm = 0;
    for (const { place: threat, radius } of this.recipe.threats) {
      const [east, north] = [place.x - threat[0], place.y - threat[1]];
      const distance = Math.sqrt(east * east + north * north) || 1;
      const fear = smoothstep(1.6 * radius, 0.9 * radius, distance);
      wish.add(east, north, 0, (GAINS.flight * fear) / distance);
      alarm = Math.max(alarm, fear);
    }
    return alarm;
  }

  private roam(animal: number, seconds: number, liveliness: number, alarm: number): void {
    const { wish, velocity } = this;
    const { key, cruise, fastest, wander } = this.recipe;
    const speed = velocity.size || 1;
    const turns = seconds / WANDER_SECONDS;
    wish.add(
      mood(animal, 10, key, turns),
      mood(animal, 12, key, turns),
      0.4 * mood(animal, 14, key, turns),
      GAINS.wander * wander * liveliness,
    );
    const wanted = mix(cruise * liveliness, fastest, 0.6 * alarm);
    wish.add(
      velocity.x,
      velocity.y,
      velocity.z,
      (GAINS.pace * (2.5 - 1.5 * liveliness) * (wanted - speed)) / (cruise * speed),
    );
    wish.z -= ((GAINS.level * velocity.z * Math.abs(velocity.z)) / (cruise * cruise)) * 2;
  }

  /** It climbs over what lies ahead, and turns towards the side on which that is lower. */
  private keepOffFloor(): void {
    const { place, velocity, caution } = this;
    const { range, clearance } = this.recipe;
    const { grid, floor, ceiling } = range;
    let [lack, when] = [0, 0];
    for (const seconds of FORESIGHT) {
      const ahead = valueAt(grid, floor, place.x + velocity.x * seconds, place.y + velocity.y * seconds);
      const short = (ahead + clearance - place.z - velocity.z * seconds) / (clearance * (0.6 + seconds));
      if (short > lack) [lack, when] = [short, seconds];
    }
    if (ceiling) {
      const over =
        place.z + velocity.z * FORESIGHT[1] + clearance / 2 - valueAt(grid, ceiling, place.x, place.y);
      caution.z += 0.3 * (clamp(lack) - clamp(over / clearance));
    } else if (lack > 0) {
      const [east, north] = [velocity.x * when, velocity.y * when];
      const leftLower =
        valueAt(grid, floor, place.x + east + 0.5 * north, place.y + north - 0.5 * east) -
        valueAt(grid, floor, place.x + east - 0.5 * north, place.y + north + 0.5 * east);
      const veer = clamp(leftLower / clearance, -1, 1) / (velocity.size || 1);
      caution.add(-velocity.y * veer, velocity.x * veer, 1, 1.5 * lack);
    }
  }

  private keepToRoom(room: Float32Array): void {
    const { place, velocity, caution, part } = this;
    const { grid } = this.recipe.range;
    const [x, y] = [place.x + velocity.x * FORESIGHT[1], place.y + velocity.y * FORESIGHT[1]];
    const crowding = 1 - valueAt(grid, room, x, y) / (2 * this.recipe.clearance + grid.cell / 2);
    if (crowding <= 0) return;
    const riseOver = (east: number, north: number): number =>
      valueAt(grid, room, place.x + east, place.y + north) -
      valueAt(grid, room, place.x - east, place.y - north);
    part.set(riseOver(grid.cell, 0), riseOver(0, grid.cell), 0);
    caution.add(part.x, part.y, 0, (0.9 * crowding * crowding) / (part.size || 1));
  }
}
