// Fewer, larger cards that fill the same crown. Neighbours are grouped, and one of each group grows to the area of all of
// them, as far as it can without leaving the crown (after Cook and others' stochastic simplification, 2007).
import { add, scale, type Vec3 } from '../../../shared/math/vector';
import type { Crown } from '../openness';
import { areaOf, pointOn, type Card } from './cards';

/** Cards grow in this many steps, and those at the crown's edge leave what they cannot take to the others. */
const STEPS = 6;
/** A card covers at most this many times the area of its group. */
const MOST_EXCESS = 1.7;

interface Member {
  readonly card: Card;
  readonly middle: Vec3;
  readonly area: number;
}

const totalArea = (members: readonly Member[]): number => members.reduce((sum, { area }) => sum + area, 0);

function centreOf(members: readonly Member[]): number[] {
  const centre = [0, 0, 0];
  for (const { middle } of members) for (let i = 0; i < 3; i++) centre[i] += middle[i] / members.length;
  return centre;
}

/** Halves the members across their widest spread, again and again. */
function grouped(members: Member[], count: number): Member[][] {
  if (count === 1) return [members];
  const centre = centreOf(members);
  const spreads = centre.map((mean, i) =>
    members.reduce((sum, { middle }) => sum + (middle[i] - mean) ** 2, 0),
  );
  const axis = spreads.indexOf(Math.max(...spreads));
  members.sort((a, b) => a.middle[axis] - b.middle[axis]);
  const half = count >> 1;
  const split = Math.round((members.length * half) / count);
  return [...grouped(members.slice(0, split), half), ...grouped(members.slice(split), count - half)];
}

function mostCentral(members: readonly Member[]): Card {
  const [x, y, z] = centreOf(members);
  const distance = ({ middle }: Member): number =>
    (middle[0] - x) ** 2 + (middle[1] - y) ** 2 + (middle[2] - z) ** 2;
  return members.reduce((best, member) => (distance(member) < distance(best) ? member : best)).card;
}

/** Grows a card by up to a factor in area, on each side where there is still crown. */
function grown(card: Card, factor: number, crown: Crown): Card {
  const gain = (Math.sqrt(factor) - 1) / 2;
  const room = (along: number, aside: number): number =>
    card.isBloom || crown.holds(pointOn(card, along, aside)) ? gain : 0;
  const [back, forth] = [
    card.position[2] > gain * card.length ? room(0.1 - gain, 0) : 0,
    room(0.95 + gain, 0),
  ];
  const [left, right] = [room(0.5, 0.8 + 2 * gain), room(0.5, -0.8 - 2 * gain)];
  const shift = add(
    scale(card.heading, -back * card.length),
    scale(card.left, ((left - right) * card.width) / 2),
  );
  return {
    ...card,
    position: add(card.position, shift),
    length: card.length * (1 + back + forth),
    width: card.width * (1 + left + right),
  };
}

function thinKind(cards: readonly Card[], count: number, crown: Crown): Card[] {
  if (count >= cards.length) return [...cards];
  if (count === 0) return [];
  const members = cards.map((card) => ({ card, middle: pointOn(card, 0.5, 0), area: areaOf(card) }));
  const groups = grouped(members, count);
  const [wanted, whole] = [groups.map(totalArea), totalArea(members)];
  let kept = groups.map(mostCentral);
  for (let step = 0; step < 2 * STEPS; step++) {
    const lack = whole / kept.reduce((sum, card) => sum + areaOf(card), 0);
    if (lack <= 1) break;
    kept = kept.map((card, i) => {
      const short = wanted[i] / areaOf(card);
      const factor = step < STEPS ? short ** (1 / (STEPS - step)) : Math.min(lack, MOST_EXCESS * short, 1.3);
      return factor > 1 ? grown(card, factor, crown) : card;
    });
  }
  return kept;
}

/** Leaves and blooms are thinned apart, so that both keep their share of the colour. */
export function thinCards(cards: readonly Card[], count: number, crown: Crown): Card[] {
  const blooms = cards.filter(({ isBloom }) => isBloom);
  const leaves = cards.filter(({ isBloom }) => !isBloom);
  const ofBlooms =
    Math.min(Math.ceil((count * blooms.length) / cards.length), count - Math.sign(leaves.length)) || 0;
  return [...thinKind(leaves, count - ofBlooms, crown), ...thinKind(blooms, ofBlooms, crown)];
}
