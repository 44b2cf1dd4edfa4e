// Meshes cards, with the most triangles going to those that curve most.
import type { PlantPart } from '../../../shared/landscape/plantModel';
import { valueNoise } from '../../../shared/math/noise';
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';
import { Crown, type Patch } from '../openness';
import { areaOf, pointOn, type Card } from './cards';
import { cardTint } from './foliageColours';
import { PartBuilder } from './partBuilder';
import { STEEPEST_SLOPE } from './roots';
import { thinCards } from './thinCards';
import { toleranceWithin } from './tolerance';

const MOST_ROWS = 6;
/** Cards are thinned sooner than be straightened by more than this share of the plant's height. */
const WORST_ERROR = 0.025;
/** How far a card's edges fall below its middle, and how far its tip is wrung, as shares of its width. */
const [FOLD, TWIST] = [0.14, 0.16];
/** What a normal is made of, against 1 for the way out of the crown. */
const [OWN_FACE, SKYWARD] = [0.42, 0.4];
/** The share of the sky that a card's stalk has, against its tip. */
const STALK_SHADE = 0.7;
/** Patches of like colour along the plant's height. */
const COLOUR_PATCHES = 7;
/** A card that starts lower than this grows from the ground, and is sunk by at most a share of its length for slopes. */
const [GROUND_LEVEL, DEEPEST_SINKING] = [0.02, 0.2];
/** About how many points the crown's density is found from. */
const PATCHES = 12_000;
const WHITE: Vec3 = [1, 1, 1];

export function crownOf(cards: readonly Card[]): Crown {
  const patches: Patch[] = [];
  const spacing = Math.sqrt(cards.reduce((sum, card) => sum + areaOf(card), 0) / PATCHES);
  for (const card of cards) {
    const rows = clamp(Math.round(card.length / spacing), 1, 40);
    const columns = clamp(Math.round(card.width / spacing), 1, 12);
    const area = areaOf(card) / (rows * columns);
    for (let row = 0.5; row < rows; row++) {
      // A twig fills about a lens within its card.
      const breadth = Math.sqrt(Math.sin((Math.PI * row) / rows));
      for (let column = 0.5; column < columns; column++)
        patches.push({ middle: pointOn(card, row / rows, breadth * ((2 * column) / columns - 1)), area });
    }
  }
  return new Crown(patches);
}

/** An arc of n chords strays from them by length × bend / 8n². */
const rowsOf = ({ length, bend }: Card, tolerance: number): number =>
  clamp(Math.ceil(Math.sqrt((length * bend) / (8 * tolerance))), 1, MOST_ROWS);
const columnsOf = ({ width }: Card, tolerance: number): number => ((FOLD * width) / 2 > tolerance ? 2 : 1);

export const trianglesOf = (cards: readonly Card[], tolerance: number): number =>
  cards.reduce((sum, card) => sum + 2 * rowsOf(card, tolerance) * columnsOf(card, tolerance), 0);

function tintOf({ key, isBloom }: Card, [x, y, z]: Vec3, look: Look): Vec3 {
  if (isBloom) return WHITE;
  const patch = valueNoise(COLOUR_PATCHES * (x + 0.7 * z), COLOUR_PATCHES * (y - 0.7 * z), 1);
  return cardTint(look, mix(patch, signedRandom(key, 0, 3), 0.65), mix(patch, signedRandom(key, 0, 4), 0.5));
}

function sinkingOf({ position: [x, y, z], length }: Card): number {
  return z < GROUND_LEVEL ? Math.min(DEEPEST_SINKING * length, z + STEEPEST_SLOPE * Math.hypot(x, y)) : 0;
}

/** Normals lean out of the crown, so that a tree is lit as a soft volume and not as a heap of planes. */
function addCard(part: PartBuilder, card: Card, tolerance: number, crown: Crown, look: Look): void {
  const [rows, columns] = [rowsOf(card, tolerance), columnsOf(card, tolerance)];
  const { square, key, width } = card;
  const middle = pointOn(card, 0.5, 0);
  const across = subtract(pointOn(card, 0.5, 1), middle);
  const faceAt = (along: number): Vec3 =>
    normalise(cross(across, subtract(pointOn(card, along + 0.05, 0), pointOn(card, along - 0.05, 0))));
  // A path tracer flips the normal on a back face, so the front must be the side that looks outward.
  const front = dot(faceAt(0.5), add(crown.outwardAt(middle), [0, 0, SKYWARD])) < 0 ? -1 : 1;
  const tint = tintOf(card, middle, look);
  const twist = card.isBloom ? 0 : TWIST * signedRandom(key, 0, 5);
  const fold = columns === 1 ? 0 : card.isBloom ? -FOLD : FOLD;
  const mirror = random(key, 0, 6) < 0.5 ? -1 : 1;
  const first = part.count;
  for (let row = 0; row <= rows; row++) {
    const along = row / rows;
    const face = scale(faceAt(rows === 1 ? 0.5 : along), front);
    for (let column = 0; column <= columns; column++) {
      const aside = (2 * column) / columns - 1;
      const lift = width * (twist * aside * along - fold * Math.abs(aside));
      const [x, y, z] = add(pointOn(card, along, aside), scale(face, lift));
      const position: Vec3 = [x, y, Math.min(1, row === 0 ? z - Math.max(0, sinkingOf(card)) : z)];
      const normal = normalise(add(add(crown.outwardAt(position), scale(face, OWN_FACE)), [0, 0, SKYWARD]));
      const u = square.u + (square.side * (1 + mirror * aside)) / 2;
      part.vertex(
        position,
        normal,
        u,
        square.v + square.side * (1 - along),
        tint,
        along,
        mix(STALK_SHADE, 1, along),
      );
      if (row === 0 || column === 0) continue;
      const own = first + row * (columns + 1) + column;
      const opposite = own - columns - 2;
      const [next, last] = front > 0 ? [opposite + 1, own - 1] : [own - 1, opposite + 1];
      part.triangle(opposite, next, own);
      part.triangle(opposite, own, last);
    }
  }
}

/** `finest` is the least error that is worth triangles, as a share of the plant's height. */
export function meshFoliage(
  cards: readonly Card[],
  crown: Crown,
  look: Look,
  budget: number,
  finest: number,
): PlantPart {
  const count = Math.floor((cards.length * budget) / trianglesOf(cards, WORST_ERROR));
  const kept = count < cards.length ? thinCards(cards, count, crown) : cards;
  const tolerance = Math.max(
    finest,
    toleranceWithin(budget, (tried) => trianglesOf(kept, Math.max(finest, tried))),
  );
  const part = new PartBuilder(crown);
  for (const card of kept) addCard(part, card, tolerance, crown, look);
  return part.build();
}
