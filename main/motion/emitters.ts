// Where a Particles layer gives birth: what is drawn on it, and what it follows in the world.
import { dabsOf } from '../../shared/brushes/stroke';
import { Polygon } from '../../shared/curves/polygon';
import { traceCurve, type Place } from '../../shared/curves/spline';
import { boundsOfWorld } from '../../shared/export/lattice';
import {
  boundsAround,
  enclosingAll,
  sampleCount,
  xOf,
  yOf,
  type Bounds,
  type Grid,
} from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { groundAt, valueAt } from '../../shared/landscape/sampling';
import type { ParamsOf } from '../../shared/world/layer';
import { paintedField } from '../solvers/fields/paint';
import { CROWN_SPREAD, standingIn, treesWithin } from './surroundings';

type Params = ParamsOf<'particles'>;

export interface Spot extends Place {
  readonly z: number;
  readonly radius: number;
  readonly rise: number;
  /** In emitters: the spots of one line or one volume sum to its output. */
  readonly output: number;
}

const SPOTS_ACROSS = { line: 400, volume: 48, paint: 128 };
/** A disc of this radius, in spacings, covers its square of a lattice. */
const COVERING = 0.62;
/** Waves break between these depths, in metres. */
const SURF_DEPTHS = [0.05, 2] as const;
/** So much surf, in square metres, counts as one emitter. */
const SURF_PER_EMITTER = 600;
const SMALLEST_TREE = 4;

function surfaceAt({ grid, parts: { height, water } }: Landscape, x: number, y: number): number {
  return groundAt({ grid, height }, x, y) + (water ? valueAt(grid, water, x, y) : 0);
}

function sharing<T extends { output: number }>(spots: readonly T[], whole: number): T[] {
  const sum = spots.reduce((total, { output }) => total + output, 0);
  return spots.map((spot) => ({ ...spot, output: (whole * spot.output) / sum }));
}

const placesOf = (grid: Grid): Place[] =>
  Array.from({ length: sampleCount(grid) }, (_, i) => ({
    x: xOf(grid, i % grid.columns),
    y: yOf(grid, Math.floor(i / grid.columns)),
  }));

/** All the paint is one emitter. It has a grid of its own, since a stroke may be narrower than the ground's cells. */
function painted({ strokes }: Params): Omit<Spot, 'z' | 'rise'>[] {
  const dabs = strokes.flatMap((stroke) =>
    stroke.brush === 'paint' ? dabsOf(stroke).map(({ x, y }) => boundsAround(x, y, stroke.radius)) : [],
  );
  if (dabs.length === 0) return [];
  const { west, east, south, north } = enclosingAll(dabs);
  const cell = Math.max(east - west, north - south) / SPOTS_ACROSS.paint;
  const grid = {
    west,
    north,
    cell,
    columns: Math.ceil((east - west) / cell) + 1,
    rows: Math.ceil((north - south) / cell) + 1,
  };
  const paint = paintedField(grid, { base: 0, strokes });
  return sharing(
    placesOf(grid).flatMap((place, i) =>
      paint[i] > 0.02 ? [{ ...place, radius: COVERING * cell, output: paint[i] }] : [],
    ),
    1,
  );
}

function drawn(params: Params, landscape: Landscape): Spot[] {
  const [radius, lift, tall] = [params.radius, params.lift, params.tall].map(
    (metres) => metres * params.scale,
  );
  const curves = params.curves.flatMap((curve) => {
    if (curve.kind === 'emitter' || curve.kind === 'line') {
      const length = traceCurve(curve, Infinity).at(-1)!.distance;
      const places = traceCurve(curve, length / SPOTS_ACROSS.line || 1);
      return places.map(({ x, y }) => ({ x, y, radius, rise: 0, output: curve.output / places.length }));
    }
    if (curve.kind !== 'volume' || params.follows !== 'drawn') return [];
    const { places, spacing } = new Polygon(curve).lattice(SPOTS_ACROSS.volume);
    return places.map((place) => ({
      ...place,
      radius: COVERING * spacing,
      rise: tall,
      output: curve.output / places.length,
    }));
  });
  return [...curves, ...painted(params).map((spot) => ({ ...spot, rise: 0 }))].map((spot) => ({
    ...spot,
    z: surfaceAt(landscape, spot.x, spot.y) + lift,
  }));
}

interface Source {
  /** What the layer says if there is none. */
  readonly lack: string;
  /** All of them together count as one emitter. */
  readonly isOne?: boolean;
  readonly find: (landscape: Landscape, radius: number, area: Bounds) => Spot[];
}

const SOURCES: Record<Exclude<Params['follows'], 'drawn'>, Source> = {
  vents: {
    lack: 'There is no lava vent in a layer below this one',
    find: (landscape, radius) =>
      (landscape.parts.lavas ?? []).flatMap(({ mouths, settings }) =>
        mouths.map(({ x, y, rate }) => ({
          x,
          y,
          z: surfaceAt(landscape, x, y) + settings.thickness,
          radius,
          rise: 0,
          output: rate / settings.flowRate,
        })),
      ),
  },
  waterfalls: {
    lack: 'The rivers have no waterfall',
    find: ({ parts: { waters } }, radius) =>
      (waters?.waterfalls ?? []).map(({ x, y, z, drop, width }) => ({
        x,
        y,
        z: z - drop,
        radius: radius + width / 2,
        rise: drop / 2,
        output: 1,
      })),
  },
  surf: {
    lack: 'There is no shore of a sea',
    find({ grid, parts: { waters, height, water } }) {
      const z = waters?.seaLevel ?? null;
      const spots: Spot[] = [];
      const [radius, output] = [COVERING * grid.cell, grid.cell ** 2 / SURF_PER_EMITTER];
      for (let i = 0; z !== null && water && i < water.length; i++) {
        const isShore =
          water[i + 1] === 0 ||
          water[i - 1] === 0 ||
          water[i + grid.columns] === 0 ||
          water[i - grid.columns] === 0;
        if (water[i] > SURF_DEPTHS[0] && height[i] < z && (isShore || water[i] < SURF_DEPTHS[1]))
          spots.push({
            x: xOf(grid, i % grid.columns),
            y: yOf(grid, Math.floor(i / grid.columns)),
            z,
            radius,
            rise: 0.5,
            output,
          });
      }
      return spots;
    },
  },
  crowns: {
    lack: 'There is no tree',
    isOne: true,
    find(landscape, _, area) {
      const trees = treesWithin(landscape, area).trees.filter(({ height }) => height > SMALLEST_TREE);
      const shedding = trees.filter(({ shedsLeaves }) => shedsLeaves);
      return (shedding.length > 0 ? shedding : trees).map(({ x, y, height }) => ({
        x,
        y,
        z: surfaceAt(landscape, x, y) + 0.4 * height,
        radius: CROWN_SPREAD * height,
        rise: 0.45 * height,
        output: height ** 2,
      }));
    },
  },
  chimneys: {
    lack: 'No building has a chimney',
    find: (landscape, radius) =>
      standingIn(landscape).chimneys.map(([x, y, z]) => ({ x, y, z, radius, rise: 0, output: 1 })),
  },
};

export function spotsOf(params: Params, landscape: Landscape): { spots: Spot[]; warning?: string } {
  const own = drawn(params, landscape);
  if (params.follows === 'drawn')
    return {
      spots: own,
      warning:
        own.length === 0 ? 'It has no emitter yet. Place one, or choose what it comes from.' : undefined,
    };
  const { lack, isOne, find } = SOURCES[params.follows];
  const limits = params.curves.filter(({ kind }) => kind === 'volume').map((curve) => new Polygon(curve));
  const area =
    limits.length > 0 ? enclosingAll(limits.map(({ bounds }) => bounds)) : boundsOfWorld(landscape.size);
  const found = find(landscape, params.radius * params.scale, area).filter(
    ({ x, y }) => limits.length === 0 || limits.some((limit) => limit.holds(x, y)),
  );
  const warning =
    found.length === 0 ? `${lack}${limits.length > 0 ? ' within its volumes' : ''}.` : undefined;
  return { spots: [...own, ...(isOne ? sharing(found, 1) : found)], warning };
}
