// The sea's surface as a sum of trochoids, after Hinsinger, Neyret and Cani 2002. A train of amplitude a, wave vector k
// and frequency ω = √(g·|k|) moves the point that rests at x:
//   θ = k·x − ω·t + lag·delay(x) + φ,   K = ∇θ,   up by a·gain·cos θ,   sideways by −chop·a·gain·(K / |k|)·sin θ.
// The delay is how much later the sea's bed lets a wave arrive, so crests slow, bunch and turn in the shallows, and
// K / |k| = 1 / tanh(K·depth) widens their orbits there, which sharpens them. Crests never overturn.
// `shaders/water/waves.glsl` and the importer's `ocean.py` are its twins.
import { columnOf, rowOf, type Grid } from '../landscape/grid';
import { clamp, mix, smoothstep } from '../math/scalar';
import type { Vec3 } from '../math/vector';

export const GRAVITY = 9.81;
export const MOST_TRAINS = 72;
/** The wind's waves, the swell, and one for each Wave train layer. */
export const MOST_FAMILIES = 6;
/** A train fades out as its wavelength falls from the second number of cells to the first. */
export const FADING_CELLS = [2, 4] as const;
/** Past the world's edge, the shore is forgotten over this share of the world's side. */
export const OFFING = 0.2;
/** A keyed wind raises its waves by no more than this. */
const ROUGHEST = 2;

export interface Train {
  /** The wave vector in deep water, in radians a metre. */
  readonly east: number;
  readonly north: number;
  readonly amplitude: number;
  readonly phase: number;
}

/** Trains that meet the shore alike. */
export interface Family {
  /** The longest first. */
  readonly trains: readonly Train[];
  /** A train lags by its own frequency, up to this one. Quicker waves are too short to feel the bed as much. */
  readonly greatestLag: number;
  /** Their gain far from the world, where there is no mask to read. */
  readonly openGain: number;
  /** Four numbers a sample: the delay in seconds, the gain, and the delay's gradient to the east and the north. */
  readonly shore: Float32Array;
}

export interface Ocean {
  readonly layerId: string;
  readonly level: number;
  readonly grid: Grid;
  /** The first is the wind's, and was raised by `windSpeed`. */
  readonly families: readonly Family[];
  readonly windSpeed: number;
  readonly choppiness: number;
  readonly foam: number;
  /** Four numbers a sample: how fully waves break, how high they wet the sand, the depth, and nothing. */
  readonly surf: Float32Array;
}

export const frequencyOf = ({ east, north }: Train): number => Math.sqrt(GRAVITY * Math.hypot(east, north));

/** The mean of the highest third of the waves. */
export const significantHeight = (trains: readonly Train[]): number =>
  4 * Math.sqrt(trains.reduce((sum, { amplitude }) => sum + amplitude ** 2 / 2, 0));

/** What the wind's waves are multiplied by while a keyed wind has some speed. */
export const seaState = ({ windSpeed }: Ocean, speed: number): number =>
  windSpeed > 0 ? Math.min((speed / windSpeed) ** 2, ROUGHEST) : 0;

/**
 * How many standard deviations sharper than usual a crest must be in order to be white. The share of the sea that this
 * leaves is that of Monahan and O'Muircheartaigh 1980, made bolder as the foam asks.
 */
export function whitecapThreshold({ foam }: Ocean, windSpeed: number): number {
  const share = clamp(4.5 * foam * 3.84e-6 * windSpeed ** 3.41, 1e-12, 0.3);
  // The logistic curve stands in for the normal one.
  return Math.log((1 - share) / share) / 1.7;
}

function shoreAt(grid: Grid, { shore, openGain }: Family, x: number, y: number): number[] {
  const [column, row] = [columnOf(grid, x), rowOf(grid, y)];
  const [u, v] = [clamp(column, 0, grid.columns - 1), clamp(row, 0, grid.rows - 1)];
  const [left, top] = [Math.min(Math.floor(u), grid.columns - 2), Math.min(Math.floor(v), grid.rows - 2)];
  const open = clamp(Math.hypot(column - u, row - v) / (OFFING * Math.max(grid.columns, grid.rows)));
  const [delay, gain, east, north] = [0, 1, 2, 3].map((channel) => {
    const line = (i: number): number => mix(shore[4 * i + channel], shore[4 * i + 4 + channel], u - left);
    return mix(line(top * grid.columns + left), line((top + 1) * grid.columns + left), v - top);
  });
  return [delay, mix(gain, openGain, open), (1 - open) * east, (1 - open) * north];
}

/** Where the point that rests at a place is, on a mesh whose cells there are some metres wide. */
export function seaAt(
  ocean: Ocean,
  [x, y]: readonly [number, number],
  seconds: number,
  { cell = 0, windSpeed = ocean.windSpeed } = {},
): Vec3 {
  const point: [number, number, number] = [x, y, ocean.level];
  for (const [index, family] of ocean.families.entries()) {
    const { trains, greatestLag } = family;
    const [delay, gain, ...gradient] = shoreAt(ocean.grid, family, x, y);
    const scale = index === 0 ? gain * seaState(ocean, windSpeed) : gain;
    for (const train of trains) {
      const frequency = frequencyOf(train);
      const lag = Math.min(frequency, greatestLag);
      const [east, north] = [train.east + lag * gradient[0], train.north + lag * gradient[1]];
      const cells = (2 * Math.PI) / Math.max(cell * Math.hypot(east, north), 1e-9);
      const amplitude = scale * train.amplitude * smoothstep(...FADING_CELLS, cells);
      const angle = train.east * x + train.north * y - frequency * seconds + lag * delay + train.phase;
      const sideways =
        (-ocean.choppiness * amplitude * Math.sin(angle)) / Math.hypot(train.east, train.north);
      point[0] += sideways * east;
      point[1] += sideways * north;
      point[2] += amplitude * Math.cos(angle);
    }
  }
  return point;
}
