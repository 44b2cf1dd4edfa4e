// Paints a twig as it is seen from the side, stretched to fill a tile with its stalk at the middle of the bottom edge.
import type { Bloom, Leaf, Skeleton } from '../../../shared/grammar/skeleton';
import { toLinear } from '../../../shared/landscape/picture';
import { signedRandom } from '../../../shared/math/random';
import { clamp, mix, rangeOf } from '../../../shared/math/scalar';
import { add, cross, length as lengthOf, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';
import { checkpointAt } from '../../solvers/checkpoint';
import { BLOOMS } from './bloomFigures';
import { bloomColourOf, strayColour } from './foliageColours';
import { leafFigures, stalkFigure } from './leafFigures';
import { stamp, type Figure, type Pixel, type Placing, type Tile } from './tile';

/** Clear pixels around the twig, so that nothing is cut off at a card's edge. */
export const MARGIN = 4;
/** In pixels. Anything thinner would vanish when it is cut out. */
const LEAST_HALF_WIDTH = 0.8;
/** The share of its width, and of its length, that a leaf shows when it is seen edge on. */
const LEAST_FACING = 0.6;
/** Brightness of the leaves by the stalk and at the tips, and of those at the back and in front. */
const OUTWARD_SHADE = [0.6, 1.25] as const;
const DEPTH_SHADE = [0.66, 1.2] as const;
/** Brightness at the base of a shoot and in its new growth, and how far whole shoots differ. */
const SHOOT_SHADE = [0.72, 1.45] as const;
const SHOOT_VARIETY = 0.28;
const VEIN: Vec3 = [1.75, 1.5, 1.2];
/** Painting stops when the tile has been covered this many times over, from the front. */
const MOST_COATS = 60;

/** Something to paint, placed in the twig's own lengths with y up. */
interface Mark extends Placing {
  readonly nearness: number;
  readonly paint: (placing: Placing) => void;
}

const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

function placingOf([x, , z]: Vec3, heading: Vec3, length: number, halfWidth: number, least: number): Placing {
  const shown = Math.hypot(heading[0], heading[2]);
  const [east, up] = shown > 0 ? [heading[0] / shown, heading[2] / shown] : [0, 1];
  const reach = length * Math.max(shown, least);
  return { foot: [x, z], axis: [east * reach, up * reach], wing: [-up * halfWidth, east * halfWidth] };
}

function stalkMarks(tile: Tile, { stems }: Skeleton, look: Look): Mark[] {
  const colour = toLinear(look.twigColour);
  return stems.flatMap(({ nodes }) =>
    nodes.slice(1).map(({ position, radius }, i): Mark => {
      const from = nodes[i];
      const thickest = Math.max(from.radius, radius);
      const figure = stalkFigure(Math.max(0.7, radius / thickest || 1));
      return {
        ...placingOf(from.position, add(position, scale(from.position, -1)), 1.04, thickest, 0),
        nearness: -position[1] - thickest,
        paint: (placing) => stamp(tile, placing, figure, colour, colour),
      };
    }),
  );
}

function shootShade({ parent, position }: Leaf, stems: Skeleton['stems']): number {
  const nodes = stems[parent]?.nodes;
  if (!nodes) return 1;
  const newness =
    1 -
    clamp(
      lengthOf(subtract(position, nodes.at(-1)!.position)) /
        (nodes.at(-1)!.distance - nodes[0].distance || 1),
    );
  return mix(...SHOOT_SHADE, newness ** 3) * (1 + SHOOT_VARIETY * signedRandom(parent, 0, 0));
}

function leafMarks(tile: Tile, { leaves, stems }: Skeleton, look: Look): Mark[] {
  const figureOf = leafFigures(look.leafShape);
  const middles = leaves.map(({ position, heading, length }) => add(position, scale(heading, length / 2)));
  const [, farthest] = rangeOf(middles.map(([x, , z]) => Math.hypot(x, z)));
  const [front, back] = rangeOf(middles.map(([, y]) => y));
  const shades = middles.map(
    ([x, y, z], i) =>
      shootShade(leaves[i], stems) *
      mix(...OUTWARD_SHADE, Math.hypot(x, z) / farthest || 0) *
      mix(...DEPTH_SHADE, (back - y) / (back - front) || 0),
  );
  const meanShade = shades.reduce((sum, shade) => sum + shade, 0) / shades.length;
  const mean = toLinear(look.leafColour);
  return leaves.map(({ position, heading, left, length, width, key }, i): Mark => {
    const shade = shades[i] / meanShade;
    const stray = strayColour(
      look.variety,
      signedRandom(key, i, 1),
      clamp(signedRandom(key, i, 2) + 2 * (shade - 1), -1, 1),
    );
    const colour = scale(times(mean, stray), shade);
    const facing = Math.max(LEAST_FACING, Math.abs(cross(heading, left)[1]));
    return {
      ...placingOf(position, heading, length, (facing * width) / 2, LEAST_FACING),
      nearness: 0.2 * length * signedRandom(key, i, 3) - middles[i][1],
      paint: (placing) => {
        const figure: Figure = figureOf(Math.hypot(...placing.axis), Math.hypot(...placing.wing));
        stamp(tile, placing, figure, colour, times(colour, VEIN));
      },
    };
  });
}

function bloomMarks(tile: Tile, blooms: readonly Bloom[], look: Look): Mark[] {
  const { figure, accent, width, isOpen } = BLOOMS[look.bloomShape];
  return blooms.map(({ position, heading, size, key }, i): Mark => {
    const colour = bloomColourOf(look, key >>> 1);
    const length = size * (isOpen ? 0.85 + 0.15 * signedRandom(key, i, 2) : 1);
    const { foot, axis, wing } = placingOf(position, heading, length, (width * size) / 2, 1);
    return {
      foot: isOpen ? [foot[0] - axis[0] / 2, foot[1] - axis[1] / 2] : foot,
      axis,
      wing,
      nearness: 2 * size - position[1],
      paint: (placing) => stamp(tile, placing, figure, colour, accent),
    };
  });
}

/** Gives what turns a mark's place into pixels. */
function framing(marks: readonly Mark[], side: number): (mark: Placing) => Placing {
  const reachAlong = ({ foot, axis, wing }: Placing, i: number, sign: number): number =>
    sign * foot[i] +
    Math.max(0, sign * axis[i], (sign * axis[i]) / 2 + Math.abs(wing[i])) +
    0.15 * Math.abs(wing[i]);
  const [, aside] = rangeOf(marks.map((mark) => Math.max(reachAlong(mark, 0, 1), reachAlong(mark, 0, -1))));
  const [, top] = rangeOf(marks.map((mark) => reachAlong(mark, 1, 1)));
  const [across, upward] = [(side / 2 - MARGIN) / aside, (side - 1.5 * MARGIN) / top];
  const inPixels = ([x, y]: Pixel, factor = 1): Pixel => [factor * x * across, -factor * y * upward];
  return ({ foot, axis, wing }) => {
    const [x, y] = inPixels(foot);
    const widening = Math.max(1, LEAST_HALF_WIDTH / Math.hypot(...inPixels(wing)));
    return {
      foot: [side / 2 + x, side - MARGIN / 2 + y],
      axis: inPixels(axis),
      wing: inPixels(wing, widening),
    };
  };
}

export function paintTwig(tile: Tile, twig: Skeleton, look: Look): void {
  const marks = [
    ...stalkMarks(tile, twig, look),
    ...leafMarks(tile, twig, look),
    ...bloomMarks(tile, twig.blooms, look),
  ];
  const place = framing(marks, tile.side);
  let pixelsLeft = MOST_COATS * tile.side ** 2;
  const seen = marks
    .sort((a, b) => b.nearness - a.nearness)
    .map((mark) => ({ mark, placing: place(mark) }))
    .filter(({ placing: { axis, wing } }) => {
      pixelsLeft -=
        (Math.abs(axis[0]) + 2 * Math.abs(wing[0])) * (Math.abs(axis[1]) + 2 * Math.abs(wing[1])) || 0;
      return pixelsLeft > 0;
    });
  for (const [i, { mark, placing }] of seen.reverse().entries()) {
    checkpointAt(i);
    mark.paint(placing);
  }
}
