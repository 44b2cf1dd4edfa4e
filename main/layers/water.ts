import { columnOf, isInside, rowOf, type Field, type Grid, type Size } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { keyOf } from '../../shared/math/random';
import { clamp } from '../../shared/math/scalar';
import type { Spring } from '../../shared/world/kinds/water';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { copyIn, floats, inWorkspace, keep } from '../kernels/workspace';
import type { LakeRules } from '../solvers/water/basins';
import { layBeaches } from '../solvers/water/beaches';
import { drain } from '../solvers/water/drainage';
import { layDrawnRivers } from '../solvers/water/drawnRivers';
import { moistureOf } from '../solvers/water/moisture';
import { proportionsOf } from '../solvers/water/proportions';
import { runRivers } from '../solvers/water/rivers';
import { runoffOf, SECONDS_PER_YEAR } from '../solvers/water/runoff';

const SQUARE_METRES_PER_HECTARE = 10_000;

/** Smaller catchments trace the grid rather than the ground. */
const FEWEST_CATCHMENT_CELLS = 40;
const FEWEST_OPEN_SAMPLES = 12;
/** Against the world's short side. */
const GREATEST_RIVER_WIDTH = 0.125;
const GREATEST_SPACING = 0.1;
/** Against the side of the smallest river's catchment. */
const SOURCE_SPACING = 1.1;

function lakeRulesOf(
  { smallestLake, shallowestLake, evaporation }: ParamsOf<'water'>,
  size: Size,
): LakeRules {
  return {
    smallestArea: smallestLake * SQUARE_METRES_PER_HECTARE || proportionsOf(size).lakeArea,
    smallestDepth: shallowestLake || proportionsOf(size).lakeDepth,
    fewestOpenSamples: FEWEST_OPEN_SAMPLES,
    evaporation,
  };
}

function smallestDischargeOf({ layer, grid, size, weather }: LayerContext<'water'>): number {
  const shedBy = (area: number): number => (area * weather.rainfall) / SECONDS_PER_YEAR;
  const wanted = layer.params.smallestRiver || shedBy(proportionsOf(size).catchment);
  return Math.max(wanted, shedBy(FEWEST_CATCHMENT_CELLS * grid.cell ** 2), Number.MIN_VALUE);
}

function spacingOf(context: LayerContext<'water'>): number {
  const catchment = (smallestDischargeOf(context) * SECONDS_PER_YEAR) / context.weather.rainfall;
  return Math.min(SOURCE_SPACING * Math.sqrt(catchment), GREATEST_SPACING * Math.min(...context.size));
}

/** In the workspace. */
function rainOf({ below, weather }: LayerContext<'water'>, weight: Field | null): Field {
  const rain = below.rainfall ? copyIn(below.rainfall) : floats(below.height.length).fill(weather.rainfall);
  if (weight) for (let i = 0; i < rain.length; i++) rain[i] *= weight[i];
  return rain;
}

/** Adds the springs to the runoff, and returns them by the samples that they feed, which are never on the edge. */
function openSprings(
  grid: Grid,
  size: Size,
  springs: readonly Spring[],
  runoff: Field,
  weight: Field | null,
): Map<number, Spring> {
  const nearest = (place: number, side: number): number =>
    Math.max(0, clamp(Math.round(place), 1, Math.ceil(side / grid.cell) - 1));
  const opened = new Map<number, Spring>();
  for (const spring of springs.filter(({ x, y }) => isInside(size, x, y))) {
    const sample =
      nearest(rowOf(grid, spring.y), size[1]) * grid.columns + nearest(columnOf(grid, spring.x), size[0]);
    runoff[sample] += spring.discharge * (weight?.[sample] ?? 1);
    opened.set(sample, spring);
  }
  return opened;
}

export const water: Evaluator<'water'> = {
  revision: 2,
  reads: ['height', 'rainfall', 'sun', 'warmth'],
  writes: [
    'height',
    'water',
    'flow',
    'velocity',
    'velocityEast',
    'velocityNorth',
    'moisture',
    'beach',
    'waters',
  ],
  feels: ['weather'],
  evaluate: (context) =>
    inWorkspace(() => {
      const { layer, grid, size, key, below } = context;
      const { params } = layer;
      const weight = context.weight();
      const height = copyIn(below.height);
      const seaLevel = params.sea ? Math.fround(params.seaLevel) : DRY;
      const beach =
        params.sea && params.beachWidth > 0
          ? layBeaches(grid, height, {
              seaLevel,
              width: params.beachWidth,
              grading: params.beachGrading,
              weight,
            })
          : new Float32Array(new SharedArrayBuffer(height.byteLength));

      const reaches = layDrawnRivers({ grid, height }, params.curves, { size, seaLevel, key, weight });
      const rain = rainOf(context, weight);
      const runoff = runoffOf(grid, size, rain);
      const springs = openSprings(grid, size, [...params.springs, ...reaches], runoff, weight);
      const drainage = drain(
        { grid, size, height, runoff, seaLevel, key, reaches },
        lakeRulesOf(params, size),
      );
      const { depth, speed, eastward, northward, ...network } = runRivers({ grid, height }, drainage, {
        size,
        springs,
        smallestDischarge: smallestDischargeOf(context),
        spacing: spacingOf(context),
        widening: params.riverWidth,
        greatestWidth: GREATEST_RIVER_WIDTH * Math.min(...size),
        meander: params.meander,
        reaches,
        key: keyOf(key, 'meanders'),
      });
      const { seepageHeight } = proportionsOf(size);
      return {
        parts: {
          height: keep(height),
          water: keep(depth),
          flow: keep(drainage.flow),
          velocity: speed,
          velocityEast: eastward,
          velocityNorth: northward,
          moisture: moistureOf({
            grid,
            height,
            depth,
            rain,
            sun: below.sun,
            warmth: below.warmth,
            seepageHeight,
          }),
          beach,
          waters: {
            layerId: layer.id,
            seaLevel: params.sea ? seaLevel : null,
            level: keep(drainage.level),
            ...network,
          },
        },
      };
    }),
};
