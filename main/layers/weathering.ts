import type { Field, Grid } from '../../shared/landscape/grid';
import { keyOf } from '../../shared/math/random';
import { clamp, RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { wearAfter } from '../solvers/debris/earthwork';
import { regrid } from '../solvers/fields/regrid';
import { HEALING_YEARS } from '../solvers/weathering/fire';
import { layersOf, weather } from '../solvers/weathering/weather';

/** Events run on this rung and on coarser ones. Finer rungs take their outcome, so that a build has the same fires. */
const FINEST_LEVEL = 3;
/** The wind, in metres a second, that drives a fire hardest. */
const GALE = 12;

/** Changes of the height and of the scree, and the state of life. */
type Aftermath = Record<'rise' | 'rockfall' | 'humus' | 'vegetation' | 'burnt', Field> & {
  readonly grid: Grid;
};

function simulate({
  layer,
  grid,
  key,
  below,
  weather: { rainfall },
  wind,
  weight,
}: LayerContext<'weathering', undefined, Aftermath>): Aftermath {
  const { years, variation, growth } = layer.params;
  const [from, force] = [wind.fromDeg * RADIANS_PER_DEGREE, clamp(wind.speed / GALE)];
  const settings = {
    ...layer.params,
    rainfall,
    wind: [-force * Math.sin(from), force * Math.cos(from)] as const,
    key: keyOf(key, String(variation)),
  };
  const land = layersOf(grid, { ...below, weight: weight() }, settings);
  weather(land, settings);
  // Where plants are kept from growing, nothing has grown back either.
  const barrenness = 1 - clamp(4 * growth);
  return {
    grid,
    rise: below.height.map((height, i) => land.surface[i] - height),
    rockfall: Float32Array.from(land.rock, (depth, i) => depth - (below.scree?.[i] ?? 0)),
    humus: Float32Array.from(land.humus),
    vegetation: land.regrowth.map((share, i) => share * (1 - barrenness * land.weight[i])),
    burnt: land.burntYear.map((year) => clamp(1 - (years - year) / HEALING_YEARS)),
  };
}

const plus = (before: Field | undefined, change: Field): Field =>
  change.map((added, i) => Math.max(0, (before?.[i] ?? 0) + added));

export const weathering: Evaluator<'weathering', undefined, Aftermath> = {
  revision: 2,
  reads: ['height', 'deposit', 'scree', 'wear', 'vegetation', 'burnt'],
  writes: ['height', 'deposit', 'scree', 'wear', 'humus', 'vegetation', 'burnt'],
  feels: ['weather', 'wind'],
  refines: true,
  refinesFrom: FINEST_LEVEL,
  evaluate(context) {
    const { grid, below, coarser } = context;
    const aftermath = coarser ?? simulate(context);
    const [rise, rockfall, humus, vegetation, burnt] = (
      ['rise', 'rockfall', 'humus', 'vegetation', 'burnt'] as const
    ).map((name) => (coarser ? regrid(coarser[name], coarser.grid, grid, 'linear') : aftermath[name]));
    const scree = plus(below.scree, rockfall);
    return {
      parts: {
        height: rise.map((change, i) => below.height[i] + change),
        deposit: plus(below.deposit, rise).map((depth, i) => Math.max(depth, scree[i])),
        scree,
        wear: wearAfter(grid, below.wear, rise),
        humus,
        vegetation: vegetation.map((share, i) => Math.min(share, below.vegetation?.[i] ?? 1)),
        burnt: burnt.map((share, i) => Math.max(share, below.burnt?.[i] ?? 0)),
      },
      carry: aftermath,
    };
  },
};
