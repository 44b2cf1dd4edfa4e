// What keeps a forest's plants from one place.
import type { Forest } from '../../shared/landscape/forest';
import { boundsAround } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { slopeAt } from '../../shared/landscape/sampling';
import type { Bareness } from '../../shared/protocol/forest';
import type { Species } from '../../shared/species/species';
import type { Seed } from '../../shared/brushes/tending';
import { obstacleTest } from '../solvers/plants/footing';
import { Grower } from '../solvers/plants/growth';
import { CELL_METRES } from '../solvers/plants/plots';
import { whyBare, whyUnfit } from '../solvers/plants/stands';
import { plantedWith } from './growFloras';

/** A place that keeps less than this share of its plants looks bare. */
const LEAST_KEPT = 0.1;

export interface Question {
  readonly x: number;
  readonly y: number;
  /** A stroke that is about to be made there. */
  readonly painting?: { readonly sows?: Seed; readonly anyway: boolean };
}

/** The pointer asks many times of one forest, whose strokes are laid out once. */
const growers = new WeakMap<Forest, Grower>();

/** Null if something does grow, or would. */
export function whyNothingGrows(
  landscape: Landscape,
  forest: Forest,
  { x, y, painting }: Question,
  catalogue: readonly Species[],
): Bareness | null {
  const area = boundsAround(x, y, CELL_METRES);
  const obstacle = obstacleTest(landscape, area)(x, y);
  if (obstacle) return obstacle;
  const grower = growers.get(forest) ?? new Grower(forest);
  growers.set(forest, grower);
  if (grower.paintwork.allowedAt(x, y) < LEAST_KEPT) return 'masked out';
  const treatment = grower.paintwork.over(area, CELL_METRES)(x, y);
  const tended = treatment ? grower.localOf(treatment) : {};
  const local = painting ? { wetter: tended.wetter, anyway: painting.anyway } : tended;
  const slope = slopeAt({ grid: landscape.grid, height: landscape.parts.height }, x, y);
  if (slope > forest.steepestSlope && !local.anyway) return 'too steep';

  const sows = painting?.sows;
  if (sows && !('patch' in sows)) {
    // Its plots may not have been grown yet, so its tolerances speak for it.
    const { ids, climate } = plantedWith(sows, forest.floras[0].climate, false);
    const traits = catalogue.filter(({ id }) => ids.includes(id)).map((species) => species.traits);
    return local.anyway ? null : whyUnfit(forest, x, y, local, traits, climate);
  }
  const isPlanted = painting !== undefined || (treatment?.planted ?? 0) >= LEAST_KEPT;
  return whyBare(forest, x, y, local) ?? (isPlanted ? null : 'not planted');
}
