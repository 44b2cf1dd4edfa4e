// One particle's flight. Its lifetime is the unit of time, and within each of a few steps its acceleration is
// constant, so x += v·Δt + a·Δt²/2 is exact: unbuffeted, it follows the parabola.
import { signedRandom } from '../../math/random';
import { add, length, scale, subtract, type Vec3 } from '../../math/vector';

export interface Moment {
  readonly time: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** The length of the path from the root. */
  readonly distance: number;
}

export interface Launch extends Omit<Moment, 'time'> {
  readonly acceleration: Vec3;
  /** The greatest random acceleration along each axis. */
  readonly buffeting: number;
  readonly steps: number;
  readonly key: number;
}

/** The launch, the end of each whole step, and the moment at `until`. A longer flight passes the same points. */
export function fly(launch: Launch, until: number): Moment[] {
  const { acceleration, buffeting, steps, key } = launch;
  let last: Moment = {
    time: 0,
    position: launch.position,
    velocity: launch.velocity,
    distance: launch.distance,
  };
  const moments = [last];
  for (let step = 1; last.time < until; step++) {
    const time = Math.min(until, step / steps);
    const span = time - last.time;
    const gust: Vec3 = [signedRandom(key, step, 0), signedRandom(key, step, 1), signedRandom(key, step, 2)];
    const velocity = add(last.velocity, scale(add(acceleration, scale(gust, buffeting)), span));
    const position = add(last.position, scale(add(last.velocity, velocity), span / 2));
    last = { time, position, velocity, distance: last.distance + length(subtract(position, last.position)) };
    moments.push(last);
  }
  return moments;
}

/** The point at a time on the straight pieces between moments, where a stem is drawn, and the moment before it. */
export function momentAt(moments: readonly Moment[], time: number): Moment & { readonly joint: number } {
  const next = Math.max(
    1,
    moments.findIndex((moment, i) => moment.time >= time || i === moments.length - 1),
  );
  const [from, to] = [moments[next - 1], moments[next]];
  const share = (time - from.time) / (to.time - from.time);
  const between = (a: Vec3, b: Vec3): Vec3 => add(a, scale(subtract(b, a), share));
  return {
    time,
    position: between(from.position, to.position),
    velocity: between(from.velocity, to.velocity),
    distance: from.distance + share * (to.distance - from.distance),
    joint: share < 1 ? next - 1 : next,
  };
}
