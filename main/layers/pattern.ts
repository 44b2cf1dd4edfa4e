import type { Field, Grid, Size } from '../../shared/landscape/grid';
import { keyOf } from '../../shared/math/random';
import { featureSizeOf, type Pattern, type PatternStyle } from '../../shared/world/pattern';
import { bumps, cracks, plateaus } from '../solvers/patterns/cellular';
import { diamondSquare } from '../solvers/patterns/diamondSquare';
import {
  JULIA_CONSTANTS,
  juliaDistance,
  MANDELBROT_VIEWS,
  mandelbrotDistance,
} from '../solvers/patterns/escapeTime';
import { FIGURES } from '../solvers/patterns/figures';
import { attractorDistance } from '../solvers/patterns/iterated';
import { marble, perlinSum } from '../solvers/patterns/perlin';
import { sampleOnGrid, type Sampler } from '../solvers/patterns/places';
import { pyramid } from '../solvers/patterns/pyramid';
import { reactionPattern, REACTIONS } from '../solvers/patterns/reaction';
import { slopesAround } from '../solvers/patterns/slopes';

const AUTO_FINEST = 1 / 512;

/** `finest` is the smallest feature, as a share of the feature size. */
type Settings = Pattern & { readonly finest: number; readonly key: number };

const SAMPLERS: Record<PatternStyle, (settings: Settings) => Sampler> = {
  fbm: (settings) => perlinSum('fbm', settings),
  turbulence: (settings) => perlinSum('turbulence', settings),
  ridged: (settings) => perlinSum('ridged', settings),
  billow: (settings) => perlinSum('billow', settings),
  marble,
  cells: plateaus,
  cracks,
  bumps,
  diamondSquare,
  pyramid,
  reaction(settings) {
    const { reaction, feed, kill } = settings;
    return reactionPattern(reaction === 'custom' ? { feed, kill, grain: 0 } : REACTIONS[reaction], settings);
  },
  julia(settings) {
    const { julia } = settings;
    return slopesAround(juliaDistance(julia === 'custom' ? settings : JULIA_CONSTANTS[julia]), settings);
  },
  mandelbrot: (settings) => slopesAround(mandelbrotDistance(MANDELBROT_VIEWS[settings.view]), settings),
  iterated: (settings) => slopesAround(attractorDistance(FIGURES[settings.figure]), settings),
};

/** A pattern from 0 to 1, in an array that the caller may write. It is a function of place alone. */
export function drawPattern(grid: Grid, size: Size, pattern: Pattern, key: number): Field {
  const featureSize = featureSizeOf(pattern, size);
  const sampler = SAMPLERS[pattern.style]({
    ...pattern,
    finest: pattern.smallestFeature / featureSize || AUTO_FINEST,
    key: keyOf(key, `variation ${pattern.variation}`),
  });
  return sampleOnGrid(grid, { ...pattern, featureSize }, sampler);
}
