// Lava as a film: key frames of its surface and its crust, between which the viewport and Blender both interpolate.
import { sampleCount, type Field, type Grid } from '../landscape/grid';
import type { ParamsOf } from '../world/layer';
import type { Film } from './film';

/** All that an eruption depends on. */
export interface LavaFlow {
  readonly layerId: string;
  /** Changes whenever the rest does. */
  readonly key: string;
  readonly settings: Omit<ParamsOf<'lava'>, 'curves'>;
  readonly ground: { readonly grid: Grid; readonly height: Field; readonly water: Field | null };
  /** Each gives some cubic metres a second. A fissure is a row of them. */
  readonly mouths: readonly { readonly x: number; readonly y: number; readonly rate: number }[];
}

/** The surface is meshed in square tiles, which are numbered as the lava first touches them. */
export const TILE_CELLS = 8;
export const TILE_SIDE = TILE_CELLS + 1;
export const TILE_VERTICES = TILE_SIDE ** 2;

/** A vertex of the surface: its height over the ground in centimetres, its heat in °C, and its slopes in thousandths. */
export const VERTEX = { rise: 0, heat: 1, slopeEast: 2, slopeNorth: 3 } as const;
export const VERTEX_STRIDE = 4;
export const RISES_PER_METRE = 100;
export const SLOPE_STEPS = 1000;
/** Where there is no lava, the surface lies this many cells under the ground. */
const BURIED_CELLS = 0.5;
/** One particle in this many bears a scale of the crust. */
export const PARTICLES_PER_SCALE = 4;
/** In °C. Colder lava is rock. */
export const SOLID_BELOW = 840;
/** The time of what the lava does not reach. */
export const NEVER = 1e6;
/** A plant takes this many seconds to burn down. */
export const BURNING_SECONDS = 0.8;

export interface LavaFrame {
  /** For the tiles that there were by then. */
  readonly surface: Int16Array;
  /** The x and y of each scale's particle, from the film's origin. Later frames have more, at the end. */
  readonly scales: Float32Array;
}

export interface LavaFilm extends Film<LavaFrame> {
  readonly origin: readonly [x: number, y: number];
  /** Of the mesh, in metres. It is also the usual distance between particles. */
  readonly cell: number;
  /** The column and row of each tile, counted east and north from the origin. */
  readonly tiles: Int32Array;
  /** For each vertex, when on the timeline the lava's fringe first came to it. */
  readonly arrivals: Float32Array;
  /** How far the head start has got, until the first frame is ready. */
  readonly preview: LavaFrame | null;
}

/** The x and y of every vertex, from the film's origin. */
export function placesOf({ tiles, cell }: Pick<LavaFilm, 'tiles' | 'cell'>): Float32Array {
  const places = new Float32Array(tiles.length * TILE_VERTICES);
  for (let vertex = 0; 2 * vertex < places.length; vertex++) {
    const tile = Math.floor(vertex / TILE_VERTICES);
    const within = vertex % TILE_VERTICES;
    places[2 * vertex] = cell * (TILE_CELLS * tiles[2 * tile] + (within % TILE_SIDE));
    places[2 * vertex + 1] = cell * (TILE_CELLS * tiles[2 * tile + 1] + Math.floor(within / TILE_SIDE));
  }
  return places;
}

/** Anticlockwise from above. */
export function trianglesOf(tileCount: number): Uint32Array {
  const corners = [0, 1, TILE_SIDE + 1, 0, TILE_SIDE + 1, TILE_SIDE];
  return new Uint32Array(tileCount * TILE_CELLS ** 2 * corners.length).map((_, i) => {
    const cell = Math.floor(i / corners.length);
    const row = Math.floor(cell / TILE_CELLS);
    const first =
      TILE_VERTICES * Math.floor(row / TILE_CELLS) + TILE_SIDE * (row % TILE_CELLS) + (cell % TILE_CELLS);
    return first + corners[i % corners.length];
  });
}

export const buriedRise = (cell: number): number =>
  Math.max(-32_000, -Math.ceil(RISES_PER_METRE * BURIED_CELLS * cell));

/** A frame's surface over all of a film's tiles, with no lava on those that it lacks. */
export function surfaceOver(film: LavaFilm, { surface }: LavaFrame, into?: Int16Array): Int16Array {
  const whole = into ?? new Int16Array((VERTEX_STRIDE * TILE_VERTICES * film.tiles.length) / 2);
  whole.fill(0, surface.length).set(surface);
  for (let at = surface.length; at < whole.length; at += VERTEX_STRIDE)
    whole[at + VERTEX.rise] = buriedRise(film.cell);
  return whole;
}

export interface Raster {
  readonly grid: Grid;
  readonly values: Field;
}

/** Lays a value for each vertex of some films on one grid, keeping the least wherever several meet. Null if there are none. */
export function rasterOf(
  films: readonly LavaFilm[],
  valuesOf: (film: LavaFilm) => ArrayLike<number>,
  { elsewhere, mostSamples }: { elsewhere: number; mostSamples: number },
): Raster | null {
  const laid = films
    .filter(({ tiles }) => tiles.length > 0)
    .map((film) => ({ film, places: placesOf(film) }));
  if (laid.length === 0) return null;
  const [low, high] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const { film, places } of laid) {
    for (let i = 0; i < places.length; i++) {
      low[i & 1] = Math.min(low[i & 1], film.origin[i & 1] + places[i]);
      high[i & 1] = Math.max(high[i & 1], film.origin[i & 1] + places[i]);
    }
  }
  const cell = Math.max(
    ...laid.map(({ film }) => film.cell),
    ...high.map((end, axis) => (end - low[axis]) / (mostSamples - 3)),
  );
  // A border of one sample keeps `elsewhere` for all that lies beyond.
  const [columns, rows] = high.map((end, axis) => Math.round((end - low[axis]) / cell) + 3);
  const grid = { columns, rows, cell, west: low[0] - cell, north: high[1] + cell };
  const values = new Float32Array(sampleCount(grid)).fill(elsewhere);
  for (const { film, places } of laid) {
    const own = valuesOf(film);
    for (let vertex = 0; vertex < own.length; vertex++) {
      const column = Math.round((film.origin[0] + places[2 * vertex] - grid.west) / cell);
      const row = Math.round((grid.north - film.origin[1] - places[2 * vertex + 1]) / cell);
      values[row * columns + column] = Math.min(values[row * columns + column], own[vertex]);
    }
  }
  return { grid, values };
}

/** When the lava reaches each place, which is when a plant there dies. It is read at the nearest sample. */
export const arrivalsOf = (films: readonly LavaFilm[]): Raster | null =>
  rasterOf(films, ({ arrivals }) => arrivals, { elsewhere: NEVER, mostSamples: 1024 });

/**
 * The glow of lava at 1150 °C, in linear red, green and blue. At another temperature each is multiplied by a power of
 * the ratio of black bodies' red light: green and blue fall faster, as in Wien's law, and all less fast than in life.
 */
export const GLOW = { colour: [4.6, 0.78, 0.02], powers: [0.56, 0.76, 1] } as const;
