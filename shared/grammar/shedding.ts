// Self-pruning. Leaves in too deep a shade fall, and a branch that has lost all of its leaves breaks off.
import { mix } from '../math/scalar';
import { add, scale, subtract } from '../math/vector';
import { middleOf, type LightField } from './lightField';
import type { Borne, Skeleton, Stem } from './skeleton';

/** A lost branch leaves a stub of this many times its radius, if it had this share of the thickest one's. */
const STUB_RADII = 8;
const LEAST_STUB_SHARE = 0.08;

/** For each stem, whether it or any stem beyond it bears one of these. */
function bearing(stems: readonly Stem[], borne: readonly Borne[]): Uint8Array {
  const bears = new Uint8Array(stems.length);
  for (const { parent } of borne)
    for (let at = parent; at >= 0 && !bears[at]; at = stems[at].parent) bears[at] = 1;
  return bears;
}

function stubOf(stem: Stem): Stem {
  const [first, second] = stem.nodes;
  const share = Math.min(1, (STUB_RADII * first.radius) / (second.distance - first.distance));
  const last = {
    ...first,
    position: add(first.position, scale(subtract(second.position, first.position), share)),
    radius: mix(first.radius, second.radius, share),
    distance: mix(first.distance, second.distance, share),
  };
  return { ...stem, nodes: [first, last], end: 'broken' };
}

/** Trunks stay, and so does wood that never had leaves while what bears it does. */
export function shed({ stems, leaves, blooms }: Skeleton, field: LightField, leastLight: number): Skeleton {
  const lit = leaves.filter((leaf) => field.lightAt(middleOf(leaf)) >= leastLight);
  const [hadLeaves, hasLeaves] = [bearing(stems, leaves), bearing(stems, lit)];
  const thickest = stems.reduce((most, { nodes }) => Math.max(most, nodes[0].radius), 0);
  const kept: Stem[] = [];
  const newIndices = new Map([[-1, -1]]);
  for (const [index, stem] of stems.entries()) {
    const parent = newIndices.get(stem.parent);
    if (parent === undefined) continue;
    if (stem.order === 0 || hasLeaves[index] || !hadLeaves[index])
      newIndices.set(index, kept.push({ ...stem, parent }) - 1);
    else if (stem.nodes[0].radius > LEAST_STUB_SHARE * thickest) kept.push(stubOf({ ...stem, parent }));
  }
  const stillBorne = <T extends Borne>(all: readonly T[]): T[] =>
    all
      .filter(({ parent }) => newIndices.has(parent))
      .map((one) => ({ ...one, parent: newIndices.get(one.parent)! }));
  return { stems: kept, leaves: stillBorne(lit), blooms: stillBorne(blooms) };
}
