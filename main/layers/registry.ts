import type { KindName, LayerBasics, LayerOf } from '../../shared/world/layer';
import type { AnyEvaluator, Evaluator } from '../evaluate/evaluator';
import { climate } from './climate';
import { ecosystem } from './ecosystem';
import { erosion } from './erosion';
import { filter } from './filter';
import { flock } from './flock';
import { frozenEvaluator } from './frozen';
import { generator } from './generator';
import { heightmap } from './heightmap';
import { liquid } from './liquid';
import { withMask } from './masked';
import { noise } from './noise';
import { particles } from './particles';
import { path } from './path';
import { holdingPins } from './pinned';
import { rain } from './rain';
import { scatter } from './scatter';
import { scree } from './scree';
import { sculpt } from './sculpt';
import { settlement } from './settlement';
import { sketch } from './sketch';
import { skyline } from './skyline';
import { snow } from './snow';
import { stamp } from './stamp';
import { surface } from './surface';
import { uplift } from './uplift';
import { water } from './water';
import { weathering } from './weathering';
import { basalt } from './basalt';
import { grass } from './grass';
import { lava } from './lava';
import { ocean } from './ocean';
import { waves } from './waves';
import { wind } from './wind';

/** A kind without an evaluator does not compile. */
const EVALUATORS = {
  heightmap,
  noise,
  generator,
  sketch,
  skyline,
  stamp,
  filter,
  sculpt,
  basalt,
  uplift,
  erosion,
  rain,
  scree,
  weathering,
  climate,
  snow,
  water,
  path,
  settlement,
  surface,
  ecosystem,
  scatter,
  grass,
  wind,
  ocean,
  waves,
  lava,
  particles,
  flock,
  liquid,
} satisfies {
  [K in KindName]: Pick<Evaluator<K, never, never>, 'revision' | 'reads' | 'writes' | 'earlier'>;
};

/** What computes a layer: its kind's evaluator, within whatever its stage, its mask or its freezing adds. */
export function evaluatorOf(layer: Pick<LayerOf<KindName>, 'kind'> & Partial<LayerBasics>): AnyEvaluator {
  const own = EVALUATORS[layer.kind] as AnyEvaluator;
  if (layer.frozen) return frozenEvaluator(own, layer.frozen);
  const held = layer.stage === 'erode' ? holdingPins(own) : own;
  return layer.mask ? withMask(held, layer.mask) : held;
}
