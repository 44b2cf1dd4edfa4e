// What the viewport is told of plants, and which of its tiles an edit has left alone.
import type { Bounds } from '../../shared/landscape/grid';
import { speciesIn } from '../../shared/landscape/planting';
import type { ForestView } from '../../shared/protocol/view';
import { isSame } from '../../shared/math/isSame';
import { TENDING_PARAMS } from '../../shared/brushes/tending';
import type { Evaluation, LayerOutcome } from '../evaluate/evaluation';
import { touchedBetween } from '../solvers/plants/touched';
import { MOTION_PARTS } from '../../shared/motion/motion';
import { evaluatorOf } from '../layers/registry';

export const forestKeyOf = ({ keys }: Evaluation): string =>
  [keys.forests, keys.scatters, keys.height, keys.waters, keys.settlements].join();

function untended({ layer }: LayerOutcome): unknown {
  return {
    ...layer,
    params: Object.entries(layer.params).filter(([name]) => !TENDING_PARAMS.includes(name)),
  };
}

const plantsNothing = ({ layer }: LayerOutcome): boolean =>
  evaluatorOf(layer).writes.every((part) => MOTION_PARTS.some((name) => name === part));

/** Where forests were tended, if nothing else has changed. A forest over a tended one has a new basis too. */
function tendedBetween(before: Evaluation, after: Evaluation): Bounds[] | null {
  if (before.outcomes.length !== after.outcomes.length) return null;
  const areas: Bounds[][] = [];
  for (const [index, now] of after.outcomes.entries()) {
    const then = before.outcomes[index];
    if (now.key === then.key || (plantsNothing(now) && plantsNothing(then))) continue;
    const isAlike = areas.length === 0 ? now.basis === then.basis : isSame(untended(now), untended(then));
    if (!isAlike || !('heroes' in now.layer.params && 'heroes' in then.layer.params)) return null;
    areas.push(touchedBetween(then.layer.params, now.layer.params));
  }
  return areas.length > 0 ? areas.flat() : null;
}

/** The plants after an edit that only tended them, or null after any other. `plants` is their count before it. */
export function tendedForest(before: Evaluation, after: Evaluation, plants: number): ForestView | null {
  const outside = tendedBetween(before, after);
  const sameAs = outside && { key: forestKeyOf(before), outside };
  return sameAs && { key: forestKeyOf(after), plants, species: speciesIn(after.landscape), sameAs };
}
