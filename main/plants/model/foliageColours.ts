// How leaves, cards and blooms differ in colour.
import { toLinear } from '../../../shared/landscape/picture';
import { signedRandom } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { normalise, rotate, type Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';

/** At full variety: how far brightness strays, and how far red does against blue, from yellowish to bluish. */
const [BRIGHTNESS, WARMTH] = [0.5, 0.36];
/** Cards differ by this share of what single leaves do. */
const CARD_SHARE = 0.7;
const GREY_AXIS = normalise([1, 1, 1]);

/** Factors about 1 for red, green and blue. `brighter` and `warmer` are from -1 to 1. */
export function strayColour(variety: number, brighter: number, warmer: number): Vec3 {
  const light = 1 + variety * BRIGHTNESS * brighter;
  const warmth = variety * WARMTH * warmer;
  return [light * (1 + warmth), light, light * (1 - warmth)];
}

/** Vertex colours can only darken, so the picture is painted this much too light. */
export const headroomOf = ({ variety }: Look): number => 1 + CARD_SHARE * variety * (BRIGHTNESS + WARMTH / 2);

export function cardTint(look: Look, brighter: number, warmer: number): Vec3 {
  const [red, green, blue] = strayColour(CARD_SHARE * look.variety, brighter, warmer);
  const headroom = headroomOf(look);
  return [clamp(red / headroom), clamp(green / headroom), clamp(blue / headroom)];
}

/** The linear colour of a bloom whose hue strays by a share, from -1 to 1, of what the look allows. */
export function bloomColourOf({ bloomColour, bloomVariety }: Look, stray: number, key: number): Vec3 {
  const light = 1 + 0.12 * signedRandom(key, 0, 3);
  const turned = rotate(toLinear(bloomColour), GREY_AXIS, Math.PI * bloomVariety * stray);
  return [clamp(light * turned[0]), clamp(light * turned[1]), clamp(light * turned[2])];
}
