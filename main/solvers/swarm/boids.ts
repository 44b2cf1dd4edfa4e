// A flock, after Reynolds 1987: m · dv/dt = F, where F is what `Steering` asks for, up to the animal's greatest force.
// Each animal reads only the step before. Steering avoids nearly everything, and a move that would still end inside
// something is turned back. Animals take no notice of the wind, or of other layers' flocks.
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { ANIMAL, ANIMAL_STRIDE, type FlockRecipe } from '../../../shared/motion/flock';
import { GRAVITY } from '../../../shared/motion/ocean';
import { sumFlockmates } from '../../kernels/built/flock';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { NeighbourGrid, type Points } from '../neighbourGrid';
import { columnsOf, type Simulation } from './simulation';
import { Steering, SUM_STRIDE, type Urge } from './steering';

const COLUMNS = ['x', 'y', 'z', 'east', 'north', 'up', 'phase', 'roll', 'pitch', 'yaw', 'effort'] as const;
/** The cosine of the angle from straight ahead beyond which an animal cannot see. */
export const BLIND_COSINE = -0.75;
/** How long a body takes to follow its course, in seconds. */
const POSE_SECONDS = 0.2;
const STEEPEST_BANK = 1.1;
const PLACES_TRIED = 200;

type Moving = Points & Record<'east' | 'north' | 'up', Float32Array>;

/** The sums of each animal's neighbours, in the order of the grid. */
export function surveyFlock(
  flock: Moving,
  sight: number,
  spacing: number,
): { order: Int32Array; sums: Float32Array } {
  const everyone = ints(flock.x.length);
  for (let i = 0; i < everyone.length; i++) everyone[i] = i;
  const grid = new NeighbourGrid(flock, everyone, Math.max(sight, spacing));
  const [east, north, up] = [flock.east, flock.north, flock.up].map((column) => grid.sorted(column));
  const { x, y, z, rows, columns, starts, rowSteps, rowMask, order } = grid;
  const sums = floats(SUM_STRIDE * order.length);
  sumFlockmates(order.length, {
    x,
    y,
    z,
    east,
    north,
    up,
    rows,
    columns,
    starts,
    rowSteps,
    rowMask,
    sums,
    sight,
    spacing,
    blind: BLIND_COSINE,
  });
  return { order, sums };
}

export class Boids implements Simulation {
  readonly state: Float32Array;
  readonly columns: Record<(typeof COLUMNS)[number], Float32Array>;
  /** Moves that steering did not keep clear. */
  turnedBack = 0;
  private readonly steering: Steering;

  constructor(private readonly recipe: FlockRecipe) {
    [this.state, this.columns] = columnsOf(COLUMNS, recipe.count);
    this.steering = new Steering(recipe);
  }

  /** Each starts near its lure, on a course of its own. */
  begin(): void {
    const { recipe, steering } = this;
    const { x, y, z, east, north, yaw, phase } = this.columns;
    const { key, cruise, clearance, gait } = recipe;
    for (let i = 0; i < recipe.count; i++) {
      const radius = steering.findLure(i, 0);
      const { lure } = steering;
      [x[i], y[i]] = this.openPlaceNear(i, lure, radius / 3);
      const [floor, ceiling] = this.limitsAt(x[i], y[i]);
      const wanted = lure.z + 0.1 * radius * signedRandom(i, 2, key);
      z[i] =
        gait.medium === 'land'
          ? floor
          : Math.min(Math.max(wanted, floor + clearance * (1 + random(i, 5, key))), mix(floor, ceiling, 0.9));
      yaw[i] = 2 * Math.PI * random(i, 3, key);
      [east[i], north[i]] = [cruise * Math.cos(yaw[i]), cruise * Math.sin(yaw[i])];
      phase[i] = random(i, 4, key);
    }
  }

  step(from: number, to: number): void {
    const { recipe, steering } = this;
    const { x, y, z, east, north, up } = this.columns;
    inWorkspace(() => {
      const { order, sums } = surveyFlock(this.columns, recipe.sight, recipe.spacing);
      for (let n = 0; n < order.length; n++) {
        const i = order[n];
        steering.place.set(x[i], y[i], z[i]);
        steering.velocity.set(east[i], north[i], up[i]);
        const urge = steering.steer(i, from, sums, SUM_STRIDE * n);
        this.move(i, urge, to - from);
        this.pose(i, urge, to, to - from);
      }
    });
  }

  frame(): Float32Array {
    const rows = new Float32Array(ANIMAL_STRIDE * this.recipe.count);
    for (const [name, offset] of Object.entries(ANIMAL)) {
      const column = this.columns[name as keyof typeof ANIMAL];
      for (let i = 0; i < column.length; i++) rows[ANIMAL_STRIDE * i + offset] = column[i];
    }
    return rows;
  }

  private isOpen(x: number, y: number): boolean {
    const { grid, room } = this.recipe.range;
    const [column, row] = [columnOf(grid, x), rowOf(grid, y)];
    const isInRange = column > 0 && row > 0 && column < grid.columns - 1 && row < grid.rows - 1;
    return isInRange && (!room || valueAt(grid, room, x, y) > 0.75 * grid.cell);
  }

  private limitsAt(x: number, y: number): [floor: number, ceiling: number] {
    const { grid, floor, ceiling } = this.recipe.range;
    return [valueAt(grid, floor, x, y), ceiling ? valueAt(grid, ceiling, x, y) : Number.MAX_VALUE];
  }

  /** If there is none near its lure, it starts at the head of its tour, which is always open. */
  private openPlaceNear(animal: number, lure: Urge, radius: number): [number, number] {
    const { key, tours, spacing } = this.recipe;
    const [headX, headY] = tours[animal % tours.length].points;
    for (let tried = 0; tried < 2 * PLACES_TRIED; tried++) {
      const [x, y, reach] =
        tried < PLACES_TRIED
          ? [lure.x, lure.y, radius]
          : [headX, headY, 10 * spacing * 0.97 ** (tried - PLACES_TRIED)];
      const [distance, bearing] = [
        reach * Math.sqrt(random(animal, 100 + tried, key)),
        2 * Math.PI * random(animal, -100 - tried, key),
      ];
      const place: [number, number] = [x + distance * Math.cos(bearing), y + distance * Math.sin(bearing)];
      if (this.isOpen(...place)) return place;
    }
    return [headX, headY];
  }

  private move(i: number, urge: Urge, seconds: number): void {
    const { x, y, z, east, north, up } = this.columns;
    const { mass, greatestForce, slowest, fastest, gait, range } = this.recipe;
    const velocity = this.steering.velocity.add(urge.x, urge.y, urge.z, (greatestForce / mass) * seconds);
    const speed = velocity.size;
    const held = speed > 0 ? clamp(speed, slowest, fastest) / speed : 0;
    east[i] = held * velocity.x;
    north[i] = held * velocity.y;
    up[i] = held * velocity.z;
    const [toX, toY, toZ] = [
      Math.fround(x[i] + east[i] * seconds),
      Math.fround(y[i] + north[i] * seconds),
      z[i] + up[i] * seconds,
    ];
    const floor = valueAt(range.grid, range.floor, toX, toY);
    if (this.isOpen(toX, toY) && (gait.medium !== 'air' || toZ >= floor)) {
      x[i] = toX;
      y[i] = toY;
      z[i] = gait.medium === 'land' ? floor : Math.max(floor, toZ);
      if (range.ceiling) z[i] = Math.min(z[i], valueAt(range.grid, range.ceiling, toX, toY));
    } else {
      this.turnedBack++;
      east[i] *= -0.5;
      north[i] *= -0.5;
      up[i] = gait.medium === 'air' ? Math.max(up[i], slowest / 2) : 0;
    }
  }

  /** A bird banks so that its lift lies along gravity and its turn together. */
  private pose(i: number, urge: Urge, now: number, seconds: number): void {
    const { east, north, up, roll, pitch, yaw, phase, effort } = this.columns;
    const { gait, cruise, greatestForce, mass } = this.recipe;
    const level = Math.sqrt(east[i] * east[i] + north[i] * north[i]);
    const [ease, pace] = [Math.min(1, seconds / POSE_SECONDS), level / cruise];
    const turn = Math.atan2(north[i], east[i]) - yaw[i];
    const isBird = gait.medium === 'air';
    yaw[i] += (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))) * ease * Math.min(1, pace * pace * 2);
    if (gait.medium !== 'land') pitch[i] = mix(pitch[i], -Math.atan(up[i] / (level || 1)), ease);
    if (isBird) {
      const rightward = ((urge.x * north[i] - urge.y * east[i]) * greatestForce) / (mass * (level || 1));
      roll[i] = mix(roll[i], clamp(Math.atan(rightward / GRAVITY), -STEEPEST_BANK, STEEPEST_BANK), ease);
    }
    const wanted = isBird
      ? clamp(this.steering.livelinessOf(i, now) + (4 * up[i]) / cruise)
      : clamp(2 * pace - 0.3);
    effort[i] = mix(effort[i], wanted, ease);
    phase[i] +=
      gait.beats * seconds * (isBird ? 0.9 + 0.2 * random(i, 6, this.recipe.key) : Math.min(pace, 3));
  }
}
