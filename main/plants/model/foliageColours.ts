// How leaves, cards and blooms differ in colour.
import { toLinear } from '../../../shared/landscape/picture';
import { signedRandom } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';

/** At full variety: how far brightness strays, and how far red does against blue, from yellowish to bluish. */
const [BRIGHTNESS, WARMTH] = [0.5, 0.36];
/** Cards differ by this share of what single leaves do. */
const CARD_SHARE = 0.7;
/** What blooms stray towards: the yellow, white and violet that most meadow flowers are. */
const MEADOW_COLOURS = (
  [
    [226, 190, 48],
    [228, 226, 214],
    [116, 96, 190],
  ] as const
).map(toLinear);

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

/** The linear colour of one of a species' blooms. The first has the look's own. */
export function bloomColourOf({ bloomColour, bloomVariety }: Look, index: number): Vec3 {
  const light = 1 + 0.12 * signedRandom(index, 0, 3);
  const own = toLinear(bloomColour);
  const other = [own, ...MEADOW_COLOURS][index % (MEADOW_COLOURS.length + 1)];
  const [red, green, blue] = own.map((channel, i) => clamp(light * mix(channel, other[i], bloomVariety)));
  return [red, green, blue];
}
