// The L-systems in books are line drawings: they say nothing of thickness, leaves or age. These are supplied here,
// so that a pasted rule gives a plant.
import { hash, signedRandom } from '../math/random';
import { cross, rotate } from '../math/vector';
import { templatesOf, type Grammar } from './grammar';
import { withPipeRadii } from './pipeModel';
import type { Leaf, Skeleton } from './skeleton';

/** As shares of the figure's size. */
const TRUNK_RADIUS = 0.014;
const LINE_RADIUS = 0.004;
const LEAF_LENGTHS = { most: 0.2, least: 0.05 };
/** Leaves are sized so that their cards together would cover a square of the figure's size this many times. */
const LEAF_AREA = 1.2;
const MOST_LEAF_ROLL = Math.PI / 2;

/** Whether the grammar has rules, and never gives a radius. */
export function isFigure(grammar: Grammar): boolean {
  const setsRadius = templatesOf(grammar).some(
    ({ symbol, parameters }) =>
      (symbol === '!' && parameters.length > 0) || (symbol === 'F' && parameters.length > 1),
  );
  return grammar.rules.length > 0 && grammar.pipe.length === 0 && !setsRadius;
}

/** The longest way from the root to a tip. */
export function reachOf({ stems }: Skeleton): number {
  return stems.reduce((most, { nodes }) => Math.max(most, nodes[nodes.length - 1].distance), 0);
}

function sizeOf({ stems }: Skeleton): number {
  let size = 0;
  for (const { nodes } of stems)
    for (const { position } of nodes) size = Math.max(size, Math.hypot(...position));
  return size;
}

function leavesAtTips({ stems }: Skeleton, size: number): Leaf[] {
  const { most, least } = LEAF_LENGTHS;
  const length = size * Math.max(least, Math.min(most, Math.sqrt(LEAF_AREA / stems.length)));
  return stems.flatMap(({ nodes, end }, parent) => {
    const joint = nodes.length - 1;
    const { position, left, up } = nodes[joint];
    const heading = cross(left, up);
    const rolled = rotate(left, heading, MOST_LEAF_ROLL * signedRandom(parent, 0, 0));
    const key = hash(parent, 1, 0);
    const leaf = {
      position,
      heading,
      left: rolled,
      length,
      width: length,
      tile: null,
      droop: 0,
      parent,
      joint,
      key,
    };
    return end === 'tip' ? [leaf] : [];
  });
}

/** A figure that branches tapers, and has leaves at its tips unless it has its own. A curve is an even line. */
export function fleshOut(figure: Skeleton): Skeleton {
  const size = sizeOf(figure);
  if (figure.stems.length < 2) return withPipeRadii(figure, LINE_RADIUS * size, Infinity);
  const thickest = withPipeRadii(figure, 1).stems.reduce(
    (most, { nodes }) => Math.max(most, nodes[0].radius),
    1,
  );
  const tapered = withPipeRadii(figure, (TRUNK_RADIUS * size) / thickest);
  const isBare = figure.leaves.length + figure.blooms.length === 0;
  return isBare ? { ...tapered, leaves: leavesAtTips(figure, size) } : tapered;
}
