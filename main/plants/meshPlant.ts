// Turns a skeleton into triangles, at three levels of detail: a tube for each limb, and a card for each spray of leaves.
import type { Skeleton } from '../../shared/grammar/skeleton';
import { MOST_TRIANGLES, type PlantMesh, type PlantShape } from '../../shared/landscape/plantModel';
import type { Look } from '../../shared/species/look';
import type { LeafLayout } from './model/leafLayout';
import { limbsOf } from './model/limbs';
import { crownOf, meshFoliage, trianglesOf } from './model/meshFoliage';
import { meshWood } from './model/meshWood';
import { reachOf } from './model/reach';
import { standSkeleton } from './model/standSkeleton';

/** For each level of detail: the share of its triangles that wood can always have, and how coarse it is at best. */
const LEVELS = [
  { woodShare: 0.42, coarseness: 1 },
  { woodShare: 0.3, coarseness: 4 },
  { woodShare: 0.2, coarseness: 12 },
] as const;
/** Errors that are not worth triangles even close by: in metres, so that herbs stay cheap, and as a share of the height. */
const WOOD_ERROR = { metres: 0.0015, share: 0.00015 };
const CARD_ERROR = { metres: 0.005, share: 0.001 };
/** However small a plant is in its grammar's lengths, it is meshed as if it were this tall. */
const LEAST_HEIGHT_M = 0.5;
/** A walker pushes through stems that are thinner. */
const STIFF_RADIUS_M = 0.03;

export function meshPlant(skeleton: Skeleton, look: Look, layout: LeafLayout, key: number): PlantShape {
  const { stems, cards, height } = standSkeleton(skeleton, look, layout);
  const limbs = limbsOf(stems, look.bark, key);
  const crown = crownOf(cards);
  const [woodError, cardError] = [WOOD_ERROR, CARD_ERROR].map(({ metres, share }) =>
    Math.max(share, metres / Math.max(height, LEAST_HEIGHT_M)),
  );
  const [near, middling, far] = LEVELS.map(({ woodShare, coarseness }, level): PlantMesh => {
    const budget = MOST_TRIANGLES[level];
    const forWood = Math.max(woodShare * budget, budget - trianglesOf(cards, coarseness * cardError));
    const wood = meshWood({ limbs, bark: look.bark, height }, crown, forWood, coarseness * woodError);
    return {
      wood,
      foliage: meshFoliage(cards, crown, look, budget - wood.indices.length / 3, coarseness * cardError),
    };
  });
  const details = [near, middling, far] as const;
  const footRadius = limbs.find(({ isRooted }) => isRooted)?.knots[0].radius ?? 0;
  return {
    details,
    height,
    radius: reachOf(details),
    trunkRadius: footRadius * height < STIFF_RADIUS_M ? 0 : footRadius,
  };
}
