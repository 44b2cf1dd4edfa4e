// The wind at any place and time, after Perbet and Cani 2001: the world's own, with waves of gusts that it carries
// along, plus primitives that are each a moving mask with an action. `shaders/wind.glsl` and the importer's `wind.py`
// are its twins. It is level, and knows nothing of the ground or of shelter.
import { valuesAt } from '../keys/keyedParts';
import type { Track } from '../keys/track';
import { clamp, mix, RADIANS_PER_DEGREE, smoothstep } from '../math/scalar';
import { wind, WIND_ACTIONS, type WindAction, type WindCurve } from '../world/kinds/wind';
import type { World } from '../world/world';

export type Vec2 = readonly [x: number, y: number];

export interface PathPoint {
  readonly x: number;
  readonly y: number;
  readonly distance: number;
  /** The layer's mask times its strength. */
  readonly weight: number;
}

export interface WindSource extends Pick<WindCurve, 'kind' | 'speed' | 'radius' | 'start' | 'repeats'> {
  readonly layerId: string;
  readonly path: readonly PathPoint[];
}

export interface Winds {
  readonly gustiness: number;
  readonly gustSize: number;
  readonly sources: readonly WindSource[];
}

const { gustiness, gustSize } = wind.params.parse({});
/** For a world with no Wind layer. */
export const USUAL_WINDS: Winds = { gustiness, gustSize, sources: [] };

export const MOST_WIND_SOURCES = 16;

/**
 * The waves of gusts. Each is weight · sin(along · u + across · v + meander · sin(turns · v)), where u and v run with
 * the wind and across it, in gust sizes.
 */
export const GUST_WAVES = [
  { weight: 0.62, along: 6.28, across: 0.9, meander: 1.9, turns: 2.3 },
  { weight: 0.34, along: 13.7, across: -3.7, meander: 2.2, turns: 5.1 },
  { weight: 0.5, along: 2.2, across: -1.3, meander: 1.6, turns: 0.83 },
] as const;
/** The share of its radius at which a whirlwind is fastest, and how much it draws inwards. */
export const WHIRL = { core: 0.35, draught: 0.35 } as const;
/** A mask is full within this share of its radii. */
export const MASK_CORE = 0.25;

const WHIRLWIND_PACE = 0.2;
/** The depth of a gust along its path, and of a blast's ring, as shares of their radii. */
const DEPTHS = { gust: 0.45, blast: 0.14 };
const RISING_SECONDS = 0.5;
const TRAVEL_STEPS_PER_SECOND = 12;

/** A primitive at one moment. */
export interface Puff {
  readonly action: number;
  readonly centre: Vec2;
  /** In radians, anticlockwise from east. */
  readonly heading: number;
  /** The radii of its mask, along its heading and across. A blast's are those of its ring, and of the ring's depth. */
  readonly length: number;
  readonly radius: number;
  readonly speed: number;
}

/** All that the wind depends on at one moment. */
export interface Air extends Omit<Winds, 'sources'> {
  readonly velocity: Vec2;
  /** How far the air has come since time 0. */
  readonly travel: Vec2;
  /** The direction that the gusts' waves face. It stays put while a keyed wind turns, or they would swing round. */
  readonly facing: Vec2;
  readonly puffs: readonly Puff[];
}

/** The way that something from a compass bearing goes. */
export const awayFrom = (bearingDeg: number): Vec2 => [
  -Math.sin(bearingDeg * RADIANS_PER_DEGREE),
  -Math.cos(bearingDeg * RADIANS_PER_DEGREE),
];

/** All of a world that its air depends on. */
export interface WindyWorld {
  readonly wind: World['wind'];
  readonly timeline: { readonly tracks: Pick<World['timeline']['tracks'], 'wind'> };
}

export const windyPartOf = ({ wind, timeline: { tracks } }: WindyWorld): WindyWorld => ({
  wind,
  timeline: { tracks: tracks.wind ? { wind: tracks.wind } : {} },
});

function velocityAt({ wind, timeline: { tracks } }: WindyWorld, seconds: number): Vec2 {
  const { fromDeg, speed } = tracks.wind ? valuesAt('wind', tracks.wind, seconds) : wind;
  const [east, north] = awayFrom(fromDeg);
  return [east * speed, north * speed];
}

const travels = new WeakMap<Track, Vec2[]>();

/** A keyed wind is summed in steps, which are kept for as long as its keys are. */
function travelBy(world: WindyWorld, seconds: number): Vec2 {
  const track = world.timeline.tracks.wind;
  const after = ([x, y]: Vec2, from: number, to: number): Vec2 => {
    const [east, north] = velocityAt(world, (from + to) / 2);
    return [x + east * (to - from), y + north * (to - from)];
  };
  if (!track) return after([0, 0], 0, seconds);
  const steps = travels.get(track) ?? [[0, 0]];
  travels.set(track, steps);
  const whole = Math.max(0, Math.floor(seconds * TRAVEL_STEPS_PER_SECOND));
  for (let step = steps.length; step <= whole; step++)
    steps.push(after(steps[step - 1], (step - 1) / TRAVEL_STEPS_PER_SECOND, step / TRAVEL_STEPS_PER_SECOND));
  return after(steps[whole], whole / TRAVEL_STEPS_PER_SECOND, seconds);
}

function along(
  path: readonly PathPoint[],
  metres: number,
): { centre: Vec2; heading: number; weight: number } {
  const next = path.findIndex(({ distance }) => distance > metres);
  const to = path[next < 0 ? path.length - 1 : next];
  const from = path[Math.max(0, (next < 0 ? path.length - 1 : next) - 1)];
  const share = from === to ? 0 : clamp((metres - from.distance) / (to.distance - from.distance || 1));
  return {
    centre: [mix(from.x, to.x, share), mix(from.y, to.y, share)],
    heading: Math.atan2(to.y - from.y, to.x - from.x),
    weight: mix(from.weight, to.weight, share),
  };
}

/** How far a source has got, of a journey that is some metres long, and how fully it is blowing. */
function progressOf({ start, repeats }: WindSource, seconds: number, metres: number, pace: number): Vec2 {
  const life = Math.max(metres / pace, 2 * RISING_SECONDS);
  const age = repeats ? (((seconds - start) % life) + life) % life : seconds - start;
  return [pace * clamp(age, 0, life), smoothstep(0, RISING_SECONDS, Math.min(age, life - age))];
}

type Action = (source: WindSource, seconds: number) => Omit<Puff, 'action'>;

function travelling(paceShare: number, depthShare: number): Action {
  return (source, seconds) => {
    const { path, speed, radius } = source;
    const [metres, force] = progressOf(source, seconds, path.at(-1)!.distance, paceShare * speed);
    const { weight, ...place } = along(path, metres);
    return { ...place, length: depthShare * radius, radius, speed: speed * force * weight };
  };
}

const ACTIONS: Record<WindAction, Action> = {
  breeze({ path, speed, radius, start }, seconds) {
    const [from, to] = [path[0], path.at(-1)!];
    const { centre, weight } = along(path, to.distance / 2);
    return {
      centre,
      heading: Math.atan2(to.y - from.y, to.x - from.x),
      length: radius + Math.hypot(to.x - from.x, to.y - from.y) / 2,
      radius,
      speed: speed * weight * smoothstep(-RISING_SECONDS, 0, seconds - start),
    };
  },
  gust: travelling(1, DEPTHS.gust),
  whirlwind: travelling(WHIRLWIND_PACE, 1),
  blast(source, seconds) {
    const { path, speed, radius } = source;
    const [metres, force] = progressOf(source, seconds, radius, speed);
    const { weight, ...place } = along(path, 0);
    const spent = clamp(metres / radius) ** 2;
    return {
      ...place,
      length: metres,
      radius: DEPTHS.blast * radius,
      speed: speed * force * weight * (1 - spent),
    };
  },
};

export const puffOf = (source: WindSource, seconds: number): Puff => ({
  action: WIND_ACTIONS.indexOf(source.kind),
  ...ACTIONS[source.kind](source, seconds),
});

export function airAt(world: WindyWorld, { sources, ...gusts }: Winds, seconds: number): Air {
  return {
    ...gusts,
    velocity: velocityAt(world, seconds),
    travel: travelBy(world, seconds),
    facing: awayFrom((world.timeline.tracks.wind?.keys[0] ?? world.wind).fromDeg),
    puffs: sources.map((source) => puffOf(source, seconds)).filter(({ speed }) => speed > 0),
  };
}

function blowOf({ action, centre, heading, length, radius, speed }: Puff, x: number, y: number): Vec2 {
  const [east, north] = [x - centre[0], y - centre[1]];
  const range = Math.hypot(east, north);
  if (WIND_ACTIONS[action] === 'blast') {
    const outwards = (speed * Math.exp(-(((range - length) / radius) ** 2))) / (range + radius / 4);
    return [outwards * east, outwards * north];
  }
  if (WIND_ACTIONS[action] === 'whirlwind') {
    const core = WHIRL.core * radius;
    const spin = (speed * Math.exp(0.5 - 0.5 * (range / core) ** 2)) / core;
    return [spin * (-north - WHIRL.draught * east), spin * (east - WHIRL.draught * north)];
  }
  const [cosine, sine] = [Math.cos(heading), Math.sin(heading)];
  const within = Math.hypot((east * cosine + north * sine) / length, (north * cosine - east * sine) / radius);
  const force = speed * smoothstep(1, MASK_CORE, within);
  return [force * cosine, force * sine];
}

/** In metres a second. */
export function windAt(air: Air, x: number, y: number): Vec2 {
  const { velocity, travel, facing } = air;
  const [east, north] = [(x - travel[0]) / air.gustSize, (y - travel[1]) / air.gustSize];
  const [u, v] = [east * facing[0] + north * facing[1], north * facing[0] - east * facing[1]];
  let gust = 0;
  for (const wave of GUST_WAVES)
    gust +=
      wave.weight * Math.sin(wave.along * u + wave.across * v + wave.meander * Math.sin(wave.turns * v));
  const factor = Math.max(0, 1 + air.gustiness * gust);
  return air.puffs.reduce(
    (sum: Vec2, puff): Vec2 => {
      const blow = blowOf(puff, x, y);
      return [sum[0] + blow[0], sum[1] + blow[1]];
    },
    [factor * velocity[0], factor * velocity[1]],
  );
}

/**
 * How plants answer the wind. The top of one that is h metres tall moves by lean · h^0.6 metres for each m/s, up to
 * `mostLean` of its height, and swings about that by `swing` of it, at frequency / √h times a second.
 */
export const SWAY = { lean: 0.014, mostLean: 0.3, swing: 0.5, frequency: 1.4 } as const;

/** The angle in radians by which a whole plant tilts in an export. Its turn about the vertical sets its phase. */
export function leanOf(speed: number, height: number, turn: number, seconds: number): number {
  const swing =
    1 + SWAY.swing * Math.sin(7 * turn + (2 * Math.PI * SWAY.frequency * seconds) / Math.sqrt(height));
  return Math.min(SWAY.mostLean, SWAY.lean * speed * height ** -0.4 * swing);
}
