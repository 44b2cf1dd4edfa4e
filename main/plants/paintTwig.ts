// Paints a twig, grown from a grammar of its own, as the cut-out picture on a species' foliage cards.
import type { Leaf, Skeleton } from '../../shared/grammar/skeleton';
import type { Colour, Picture } from '../../shared/landscape/picture';
import { signedRandom } from '../../shared/math/random';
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

/** A piece of stem, which is even in width, or a blade, which is widest a third of the way to its point. */
interface Mark {
  readonly from: Pixel;
  readonly to: Pixel;
  readonly halfWidth: number;
  readonly isBlade: boolean;
}

interface Frame {
  readonly project: (point: Vec3) => Pixel;
  readonly pixelsPerUnit: number;
}

const tipOf = ({ position, heading, length }: Leaf): Vec3 => add(position, scale(heading, length));

/** A blade's width at a share of its length, against its greatest width. */
const bladeWidth = (along: number): number => 2.6 * Math.sqrt(along) * (1 - along);

/** Lays a mark over the picture, with a soft edge one pixel wide. */
function paintMark(
  rgba: Uint8ClampedArray,
  { from, to, halfWidth, isBlade }: Mark,
  colour: readonly number[],
): void {
  const [fromX, fromY] = from;
  const alongX = to[0] - fromX;
  const alongY = to[1] - fromY;
  const lengthSquared = alongX * alongX + alongY * alongY || 1;
  const left = Math.max(0, Math.floor(Math.min(fromX, to[0]) - halfWidth));
  const right = Math.min(SIDE - 1, Math.ceil(Math.max(fromX, to[0]) + halfWidth));
  const top = Math.max(0, Math.floor(Math.min(fromY, to[1]) - halfWidth));
  const bottom = Math.min(SIDE - 1, Math.ceil(Math.max(fromY, to[1]) + halfWidth));
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const along = clamp(((x - fromX) * alongX + (y - fromY) * alongY) / lengthSquared);
      const asideX = x - fromX - along * alongX;
      const asideY = y - fromY - along * alongY;
      const reach = isBlade ? halfWidth * bladeWidth(along) : halfWidth;
      const cover = Math.min(1, reach + 0.5 - Math.sqrt(asideX * asideX + asideY * asideY));
      if (cover < 1 / 255) continue;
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
function framing({ leaves }: Skeleton): Frame {
  const ends = leaves.flatMap((leaf) => [leaf.position, tipOf(leaf)]);
  const across = (SIDE / 2 - MARGIN) / rangeOf(ends.map(([x]) => Math.abs(x)))[1];
  const upward = (SIDE - MARGIN) / rangeOf(ends.map(([, , z]) => z))[1];
  return {
    project: ([x, , z]) => [SIDE / 2 + x * across, SIDE - z * upward],
    pixelsPerUnit: Math.sqrt(across * upward),
  };
}

function paintStems(
  rgba: Uint8ClampedArray,
  { stems }: Skeleton,
  { project, pixelsPerUnit }: Frame,
  colour: Colour,
): void {
  for (const { nodes: stem } of stems) {
    for (let node = 1; node < stem.length; node++) {
      const from = project(stem[node - 1].position);
      const to = project(stem[node].position);
      paintMark(rgba, { from, to, halfWidth: pixelsPerUnit * stem[node].radius, isBlade: false }, colour);
    }
  }
}

function paintLeaves(
  rgba: Uint8ClampedArray,
  { leaves }: Skeleton,
  { project, pixelsPerUnit }: Frame,
  mean: Colour,
): void {
  const marks = leaves.map((leaf) => ({
    from: project(leaf.position),
    to: project(tipOf(leaf)),
    halfWidth: (pixelsPerUnit * leaf.width) / 2,
    isBlade: true,
  }));
  const shades = marks.map(({ to: [x, y] }, index) => {
    const outward = clamp(Math.hypot((2 * x) / SIDE - 1, 1 - y / SIDE));
    return mix(...SHADE_RANGE, outward) * (1 + SHADE_VARIATION * signedRandom(index, 0, 0));
  });
  const meanShade = shades.reduce((sum, shade) => sum + shade) / shades.length;
  for (const [index, mark] of marks.entries()) {
    const shade = shades[index] / meanShade;
    paintMark(
      rgba,
      mark,
      mean.map((value, channel) => value * shade ** CHANNEL_POWERS[channel]),
    );
  }
}

export function paintTwig(skeleton: Skeleton, look: TwigLook): Picture {
  const rgba = new Uint8ClampedArray(4 * SIDE * SIDE);
  // Clear pixels hold the leaves' colour, so that filtering leaves no dark fringe.
  new Uint32Array(rgba.buffer).fill(new Uint32Array(Uint8Array.of(...look.leaf, 0).buffer)[0]);
  const frame = framing(skeleton);
  paintStems(rgba, skeleton, frame, look.twig);
  paintLeaves(rgba, skeleton, frame, look.leaf);
  return { width: SIDE, height: SIDE, rgba: new Uint8Array(rgba.buffer) };
}
