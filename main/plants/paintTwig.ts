// Paints a twig, grown from a grammar of its own, as the cut-out picture on a species' foliage cards.
import type { Leaf, Skeleton } from '../../shared/grammar/turtle';
import type { Colour, Picture } from '../../shared/landscape/picture';
import { random } from '../../shared/math/random';
import { clamp, mix, rangeOf } from '../../shared/math/scalar';
import { add, scale, type Vec3 } from '../../shared/math/vector';

const SIDE = 256;
/** Clear pixels around the twig, so that nothing is cut off at a card's edge. */
const MARGIN = 3;
/** Brightness of the leaves by the stalk and of those farthest from it, and how much each leaf differs. */
const SHADE_RANGE = [0.72, 1.18] as const;
const SHADE_VARIATION = 0.22;
/** Brighter leaves are also yellower: each channel follows the brightness to this power. */
const CHANNEL_POWERS = [1.25, 1, 0.75] as const;

export interface TwigLook {
  /** The mean colour of the leaves. */
  readonly leaf: Colour;
  readonly twig: Colour;
}

type Pixel = readonly [x: number, y: number];
/** Half the width of a mark, in pixels, at a share of its length. */
type Outline = (along: number) => number;

const tipOf = ({ position, heading, length }: Leaf): Vec3 => add(position, scale(heading, length));

/** Lays a mark over the picture, with a soft edge one pixel wide. */
function paintMark(
  rgba: Uint8ClampedArray,
  from: Pixel,
  to: Pixel,
  outline: Outline,
  colour: readonly number[],
): void {
  const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
  const lengthSquared = alongX * alongX + alongY * alongY || 1;
  const reach = Math.max(outline(0), outline(0.4)) + 1;
  const span = (axis: 0 | 1): [number, number] => [
    Math.max(0, Math.floor(Math.min(from[axis], to[axis]) - reach)),
    Math.min(SIDE - 1, Math.ceil(Math.max(from[axis], to[axis]) + reach)),
  ];
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const along = clamp(((x - from[0]) * alongX + (y - from[1]) * alongY) / lengthSquared);
      const aside = Math.sqrt((x - from[0] - along * alongX) ** 2 + (y - from[1] - along * alongY) ** 2);
      const cover = clamp(outline(along) - aside + 0.5);
      if (cover === 0) continue;
      const at = 4 * (y * SIDE + x);
      const alpha = mix(rgba[at + 3] / 255, 1, cover);
      for (let channel = 0; channel < 3; channel++) {
        rgba[at + channel] = mix(rgba[at + channel], colour[channel], cover / alpha);
      }
      rgba[at + 3] = 255 * alpha;
    }
  }
}

/** Looks at the twig from the side, and stretches it to fill the picture with its stalk at the bottom middle. */
function framing({ leaves }: Skeleton): { project: (point: Vec3) => Pixel; pixelsPerUnit: number } {
  const ends = leaves.flatMap((leaf) => [leaf.position, tipOf(leaf)]);
  const across = (SIDE / 2 - MARGIN) / rangeOf(ends.map(([x]) => Math.abs(x)))[1];
  const upward = (SIDE - MARGIN) / rangeOf(ends.map(([, , z]) => z))[1];
  return {
    project: ([x, , z]) => [SIDE / 2 + x * across, SIDE - z * upward],
    pixelsPerUnit: Math.sqrt(across * upward),
  };
}

export function paintTwig(skeleton: Skeleton, look: TwigLook): Picture {
  const rgba = new Uint8ClampedArray(4 * SIDE * SIDE);
  // Clear pixels hold the leaves' colour, so that filtering leaves no dark fringe.
  for (let at = 0; at < rgba.length; at += 4) rgba.set(look.leaf, at);
  const { project, pixelsPerUnit } = framing(skeleton);

  for (const stem of skeleton.stems) {
    for (const [index, end] of stem.slice(1).entries()) {
      const start = stem[index];
      const taper: Outline = (along) => pixelsPerUnit * mix(start.radius, end.radius, along);
      paintMark(rgba, project(start.position), project(end.position), taper, look.twig);
    }
  }

  const marks = skeleton.leaves
    .toSorted((a, b) => tipOf(a)[1] - tipOf(b)[1])
    .map((leaf, index) => {
      const [from, to] = [project(leaf.position), project(tipOf(leaf))];
      const outward = clamp(Math.hypot(1.6 * (to[0] / SIDE - 0.5), 1 - to[1] / SIDE));
      const shade = mix(...SHADE_RANGE, outward) * (1 + SHADE_VARIATION * (2 * random(index, 0, 0) - 1));
      return { from, to, shade, halfWidth: (pixelsPerUnit * leaf.width) / 2 };
    });
  const meanShade = marks.reduce((sum, { shade }) => sum + shade, 0) / marks.length;
  for (const { from, to, shade, halfWidth } of marks) {
    const colour = look.leaf.map((value, channel) => value * (shade / meanShade) ** CHANNEL_POWERS[channel]);
    // Widest a third of the way along, and pointed at the tip.
    const blade: Outline = (along) => halfWidth * 2.6 * Math.sqrt(along) * (1 - along);
    paintMark(rgba, from, to, blade, colour);
  }
  return { width: SIDE, height: SIDE, rgba: new Uint8Array(rgba.buffer) };
}
