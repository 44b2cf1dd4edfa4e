// Stands a skeleton on the ground at a height of 1, as cards and stems.
import type { Skeleton, Stem } from '../../../shared/grammar/skeleton';
import { rangeOf } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';
import { cardsOf, pointOn, type Card } from './cards';
import type { LeafLayout } from './leafLayout';

/** A figure that hangs below its start by more than this share of what rises above it is lifted clear of the ground. */
const DEEPEST = 0.5;
/** One that lies flat counts as this tall, as a share of its reach. */
const FLATTEST = 0.05;
const CARD_SAMPLES = [0, 0.25, 0.5, 0.75, 1];

export interface Standing {
  readonly stems: readonly Stem[];
  readonly cards: readonly Card[];
  /** What it was before. */
  readonly height: number;
}

export function standSkeleton(skeleton: Skeleton, look: Look, layout: LeafLayout): Standing {
  const cards = cardsOf(skeleton, look, layout);
  let [top, reach] = [-Infinity, 0];
  const include = ([x, y, z]: Vec3, radius: number): void => {
    top = Math.max(top, z + radius);
    reach = Math.max(reach, Math.abs(x), Math.abs(y), Math.abs(z));
  };
  const nodes = skeleton.stems.flatMap((stem) => stem.nodes);
  for (const { position, radius } of nodes) include(position, radius);
  for (const card of cards)
    for (const along of CARD_SAMPLES)
      include(pointOn(card, along, 0), (Math.abs(card.left[2]) * card.width) / 4);
  if (reach === 0)
    throw new Error(
      'The plant has no stem or leaf to show at this age. F draws a stem, and L places a leaf.',
    );
  if (!Number.isFinite(top + reach))
    throw new Error('The plant has a length or a radius that is not a finite number.');

  const [lowest] = rangeOf((nodes.length > 0 ? nodes : cards).map(({ position }) => position[2]));
  const lift = lowest < -DEEPEST * top ? -lowest : 0;
  const height = Math.max(top + lift, FLATTEST * reach);
  const stand = ([x, y, z]: Vec3): Vec3 => [x / height, y / height, (z + lift) / height];
  return {
    height,
    stems: skeleton.stems.map((stem) => ({
      ...stem,
      nodes: stem.nodes.map((node) => ({
        ...node,
        position: stand(node.position),
        radius: node.radius / height,
      })),
    })),
    cards: cards.map((card) => ({
      ...card,
      position: stand(card.position),
      length: card.length / height,
      width: card.width / height,
    })),
  };
}
