import { sampleCount, type Field, type Grid } from '../../shared/landscape/grid';
import { slopeOf } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { floats, inWorkspace, keep, resident } from '../kernels/workspace';
import { checkpoint } from '../solvers/checkpoint';
import { addInto, greatestOf, scale } from '../solvers/fields/arithmetic';
import { paintedField } from '../solvers/fields/paint';
import { upsample } from '../solvers/fields/upsample';
import { withBands } from '../solvers/streamPower/bands';
import { layAlluvium, riseAtAge } from '../solvers/streamPower/finish';
import { footprintOf, massifPaint, type Footprint } from '../solvers/streamPower/footprint';
import { steadyRange, type RangeSettings, type SteadyRange } from '../solvers/streamPower/range';

interface Carry {
  /** Before the mask and strength. */
  readonly footprint: Footprint;
  readonly range: SteadyRange;
}
type Context = LayerContext<'uplift', undefined, Carry | undefined>;

const YEARS_PER_MYR = 1e6;
/** When a range of a named height has risen to it. */
const GROWN_YEARS = 5 * YEARS_PER_MYR;
/** The share of a plateau's height at which its shoulders start to round. */
const KNEE = 0.88;
/** How much of the range to come shows through a plateau, as low hills, by the time that it is nearly gone. */
const IMPRINT = 0.35;
/** The mean slope from foot to summit that leaves room for deep valleys, as a share of the steepest. */
const NATURAL_SLOPE = 0.38;
/** A range needs this many cells from its middle to its foot before finer rungs can build on it. */
const LEAST_CELLS = 5;
/** Uplift above this is in the body of the range, not its foothills. */
const CORE_UPLIFT = 0.5;
const LEAST_STRENGTH = 1e-4;

function footprintFor({ layer, grid, size, key, coarser }: Context): Footprint | null {
  if (coarser) {
    const { uplift, halfWidth } = coarser.footprint;
    return { uplift: upsample(grid, uplift, floats(sampleCount(grid))), halfWidth };
  }
  const { strokes, curves } = layer.params;
  const paint = strokes.length > 0 ? paintedField(grid, { base: 0, strokes }) : null;
  if (curves.length > 0) return footprintOf(grid, withBands(grid, paint, curves), key);
  return footprintOf(grid, paint ?? massifPaint(grid, size, key), key);
}

/**
 * Splits weighted uplift into a pattern that peaks at 1, and the greatest weight on the body of the range.
 * Strength then changes how high a range is, but not where its valleys are.
 */
function weighted(grid: Grid, uplift: Field, weight: Field | null): { uplift: Field; strength: number } {
  if (!weight) return { uplift: resident(uplift), strength: 1 };
  const pattern = floats(uplift.length);
  let strength = 0;
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (const end = i + grid.columns; i < end; i++) {
      pattern[i] = uplift[i] * weight[i];
      strength = Math.max(strength, Math.min(weight[i], pattern[i] / CORE_UPLIFT));
    }
  }
  if (strength >= LEAST_STRENGTH) scale(pattern, 1 / greatestOf(grid, pattern));
  return { uplift: pattern, strength };
}

function settingsOf(
  params: ParamsOf<'uplift'>,
  halfWidth: number,
  strength: number,
  key: number,
): RangeSettings {
  const { areaExponent: m, slopeExponent: n } = params;
  const steepest = slopeOf(params.steepestSlopeDeg);
  if (params.heightFrom === 'rates') {
    const upliftRate = (strength * params.upliftRate) / 1000;
    return { law: { upliftRate, erodibility: params.erodibility / 1e6, m, n }, steepest, key };
  }
  const summit = params.peakHeight || NATURAL_SLOPE * steepest * halfWidth;
  const upliftRate = summit / (KNEE * GROWN_YEARS);
  // A first guess, which the solver improves: a small stream is as steep as the range is on the whole.
  const [streamArea, streamSlope] = [(halfWidth / 4) ** 2, Math.min(summit / halfWidth, steepest / 2)];
  const erodibility = upliftRate / (streamArea ** m * streamSlope ** n);
  return { law: { upliftRate, erodibility, m, n }, steepest, summit, key };
}

function raise(context: Context): { height: Field; carry?: Carry } {
  const { layer, grid, key, below, coarser, weight } = context;
  const unchanged = { height: below.height };
  const painted = footprintFor(context);
  if (!painted) return unchanged;
  const { uplift, strength } = weighted(grid, painted.uplift, weight());
  if (strength < LEAST_STRENGTH) return unchanged;

  const { halfWidth } = painted;
  const footprint = { uplift, halfWidth };
  const ground = resident(below.height);
  const settings = settingsOf(layer.params, halfWidth, strength, key);
  const range = steadyRange(grid, footprint, ground, settings, coarser?.range);
  const steady = resident(range.rise);
  const reached = greatestOf(grid, steady);
  if (reached === 0) return unchanged;

  const stretch = (settings.summit ?? reached) / reached;
  const lifted = settings.law.upliftRate * layer.params.age * YEARS_PER_MYR;
  const height = riseAtAge(steady, uplift, lifted / stretch, KNEE);
  const imprint = IMPRINT * Math.min(1, lifted / (stretch * reached));
  addInto(height, 1 - imprint, steady, imprint);
  layAlluvium(grid, height, footprint);
  addInto(height, settings.summit === undefined ? 1 : stretch * strength, ground, 1);
  if (halfWidth < LEAST_CELLS * grid.cell) return { height: keep(height) };
  return { height: keep(height), carry: { footprint: { uplift: keep(painted.uplift), halfWidth }, range } };
}

export const uplift: Evaluator<'uplift', undefined, Carry | undefined> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  refines: true,
  evaluate(context) {
    const { height, carry } = inWorkspace(() => raise(context));
    return { parts: { height }, carry };
  },
};
