import type { KindName, LayerOf } from '../../shared/world/layer';
import type { Evaluator } from '../evaluate/evaluator';
import { climate } from './climate';
import { ecosystem } from './ecosystem';
import { erosion } from './erosion';
import { heightmap } from './heightmap';
import { noise } from './noise';
import { rain } from './rain';
import { scree } from './scree';
import { sculpt } from './sculpt';
import { snow } from './snow';
import { surface } from './surface';
import { uplift } from './uplift';
import { water } from './water';

/** A kind without an evaluator does not compile. */
const EVALUATORS = {
  heightmap,
  noise,
  sculpt,
  uplift,
  erosion,
  rain,
  scree,
  climate,
  snow,
  water,
  surface,
  ecosystem,
} satisfies {
  [K in KindName]: Pick<Evaluator<K, never, never>, 'revision' | 'reads' | 'writes' | 'earlier'>;
};

/** The engine only hands a kind back its own prepared data and carry, so it need not know their types. */
export function evaluatorOf({
  kind,
}: Pick<LayerOf<KindName>, 'kind'>): Evaluator<KindName, unknown, unknown> {
  return EVALUATORS[kind] as Evaluator<KindName, unknown, unknown>;
}
