import { ANIMALS, type Animal } from '../../shared/animals/animals';
import { circleAround } from '../../shared/curves/circle';
import { boundsAround, enclosingAll, xOf, yOf } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import type { FlockRecipe } from '../../shared/motion/flock';
import type { Evaluator } from '../evaluate/evaluator';
import { rangeOver } from '../motion/range';
import { SURROUNDING_PARTS } from '../motion/surroundings';
import { filmKey } from '../motion/filmKey';
import { tourOf } from '../motion/tours';

const LACKS = {
  air: 'Its home area encloses nothing.',
  water: 'There is no water deep enough for fish along its routes or in its home areas.',
  land: 'There is no ground that a herd can walk on along its routes or in its home areas.',
};
/** The map reaches this many of the flock's radii past its curves, and as far again as it goes in so many seconds. */
const MARGIN = { radii: 2.5, seconds: 7 };

/** With nothing drawn, fish keep to the deepest water, and others to the middle of the world. */
function usualHome({ grid, parts: { water } }: Landscape, { gait }: Animal): { x: number; y: number } {
  const deepest = gait.medium === 'water' && water ? water.indexOf(rangeOf(water)[1]) : -1;
  return deepest < 0
    ? { x: 0, y: 0 }
    : { x: xOf(grid, deepest % grid.columns), y: yOf(grid, Math.floor(deepest / grid.columns)) };
}

/** The layer only describes the flock. `main/motion/swarmFilm.ts` simulates it, once a frame is asked for. */
export const flock: Evaluator<'flock'> = {
  revision: 1,
  reads: [...SURROUNDING_PARTS, 'ocean', 'swarms'],
  writes: ['swarms'],
  evaluate({ layer: { id, params }, grid, size, key, below, weight }) {
    const landscape = { grid, size, parts: below };
    const animal: Animal = ANIMALS[params.animal];
    const { gait, usual } = animal;
    const [slowest, cruise, fastest] = animal.speeds.map((speed) => speed * params.speed);
    const [spacing, sight, clearance] = [animal.spacing, animal.sight, animal.clearance].map(
      (metres) => metres * params.size,
    );
    const drawn = params.curves.filter(({ kind }) => kind !== 'threat');
    const curves =
      drawn.length > 0
        ? drawn
        : [{ ...circleAround(usualHome(landscape, animal), usual.home), kind: 'home' }];
    const wanted = params.count || usual.count;
    const radius =
      spacing *
      (2 +
        (gait.medium === 'land'
          ? 0.7 * Math.sqrt(wanted / curves.length)
          : 1.1 * Math.cbrt(wanted / curves.length)));
    const margin = MARGIN.radii * radius + MARGIN.seconds * fastest;
    const area = enclosingAll(
      curves.flatMap(({ points }) => points.map(({ x, y }) => boundsAround(x, y, margin))),
    );
    const range = rangeOver(landscape, area, gait.medium, 0.25 * animal.length * params.size);
    const height = gait.medium === 'land' ? 0 : params.height || usual.height;
    const tours = curves.flatMap(
      (curve, i) => tourOf(curve, curve.kind === 'home', { range, height, radius, key: key + i }) ?? [],
    );

    const weights = weight();
    const shares = tours.flatMap(({ points }) =>
      Array.from({ length: points.length / 3 }, (_, i) =>
        weights ? valueAt(grid, weights, points[3 * i], points[3 * i + 1]) : 1,
      ),
    );
    const recipe: FlockRecipe = {
      type: 'flock',
      key,
      slowest,
      cruise,
      fastest,
      spacing,
      sight,
      clearance,
      range,
      tours,
      count: Math.round((wanted * shares.reduce((sum, share) => sum + share, 0)) / (shares.length || 1)),
      mass: animal.mass * params.mass,
      greatestForce: animal.mass * animal.acceleration * params.speed,
      separation: params.separation,
      alignment: params.alignment * animal.sociability,
      cohesion: params.cohesion * animal.sociability,
      wander: 1,
      // Squared, so that the slider is fine where a flock is tight.
      straggle: params.straggle ** 2,
      gait: {
        ...gait,
        beats: (gait.beats * (gait.medium === 'air' ? 1 : params.speed)) / Math.sqrt(params.size),
      },
      threats: params.curves.flatMap(({ kind, points: [{ x, y }], radius: reach }) =>
        kind === 'threat' ? [{ place: [x, y, 0] as const, radius: reach }] : [],
      ),
    };
    const look = { type: 'flock', key, animal: params.animal, size: params.size } as const;
    const own = recipe.count > 0 ? [{ layerId: id, key: filmKey(id, recipe), look, recipe }] : [];
    return {
      parts: { swarms: [...(below.swarms ?? []), ...own] },
      warning: tours.length === 0 ? LACKS[gait.medium] : undefined,
    };
  },
};
