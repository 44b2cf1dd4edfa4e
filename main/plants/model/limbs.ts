// Stems as limbs, each of which is one tube. Where a stem ends in a fork, it runs on into the stoutest branch.
import type { Stem, StemEnd } from '../../../shared/grammar/skeleton';
import { random } from '../../../shared/math/random';
import { dot, length, normalise, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Bark } from '../../../shared/species/look';
import { checkpointAt } from '../../solvers/checkpoint';
import { gap, rankKnots, rounded, type Knot } from './knots';
import { flareRange, fromGround, rooted } from './roots';

/** As shares of the plant's height. */
const [SHORTEST_RUN, THINNEST] = [1e-6, 2e-5];
/** A branch that turns from its parent by more than the angle of this cosine does not carry it on. */
const WIDEST_FORK = 0.3;
/** No level of detail has room for more. */
const MOST_LIMBS = 3000;

export interface Limb {
  readonly knots: readonly Knot[];
  readonly parent: Limb | null;
  readonly end: StemEnd;
  /** Its greatest radius. */
  readonly radius: number;
  readonly isRooted: boolean;
  /** The side of a square that hides as much as it does, or as the largest limb that it bears. */
  readonly size: number;
  readonly key: number;
}

interface Chain {
  readonly knots: Knot[];
  readonly parent: Chain | undefined;
  end: StemEnd;
  size: number;
}

const runOf = ({ nodes }: Stem, first: number): Vec3 =>
  normalise(subtract(nodes[first + 1].position, nodes[first].position));

/** For each stem, the index of the one that carries it on, or -1. */
function heirsOf(stems: readonly Stem[]): Int32Array {
  const heirs = new Int32Array(stems.length).fill(-1);
  const claims = new Float64Array(stems.length);
  for (const [i, stem] of stems.entries()) {
    if (stem.parent < 0 || stems[stem.parent].end !== 'tip') continue;
    const { nodes } = stems[stem.parent];
    if (length(subtract(nodes[nodes.length - 1].position, stem.nodes[0].position)) > SHORTEST_RUN) continue;
    const straightness = dot(runOf(stems[stem.parent], nodes.length - 2), runOf(stem, 0));
    const claim = stem.nodes[1].radius * (2 + straightness);
    if (straightness > WIDEST_FORK && claim > claims[stem.parent])
      [heirs[stem.parent], claims[stem.parent]] = [i, claim];
  }
  return heirs;
}

function chainsOf(stems: readonly Stem[]): Chain[] {
  const heirs = heirsOf(stems);
  const ofStem: Chain[] = [];
  const chains: Chain[] = [];
  for (const [i, { nodes, parent, end }] of stems.entries()) {
    checkpointAt(i);
    const isHeir = parent >= 0 && heirs[parent] === i;
    const chain: Chain = isHeir ? ofStem[parent] : { knots: [], parent: ofStem[parent], end, size: 0 };
    if (!isHeir) chains.push(chain);
    ofStem.push(chain);
    chain.end = end;
    for (const { position, radius } of nodes) {
      const knot = { position, radius: Math.max(THINNEST, radius), spread: 0, error: 0 };
      const last = chain.knots.at(-1);
      if (!last || gap(last, knot) > SHORTEST_RUN) chain.knots.push(knot);
    }
  }
  return chains;
}

/** Sizes are shaken a little, so that a budget can be filled from limbs that are all alike. */
function measure(chains: readonly Chain[]): void {
  for (let i = chains.length - 1; i >= 0; i--) {
    const { knots, parent, size } = chains[i];
    const area = knots.reduce(
      (sum, knot, k) => (k ? sum + gap(knots[k - 1], knot) * (knots[k - 1].radius + knot.radius) : 0),
      0,
    );
    chains[i].size = Math.max(size, Math.sqrt(area) * (1 + 0.1 * random(i, 0, 1)));
    if (parent) parent.size = Math.max(parent.size, chains[i].size);
  }
}

/** Largest first, so that a parent comes before what it bears. */
export function limbsOf(stems: readonly Stem[], bark: Bark, key: number): Limb[] {
  const chains = chainsOf(stems);
  measure(chains);
  const largest = chains
    .filter(({ knots }) => knots.length > 1)
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_LIMBS);
  const limbs = new Map<Chain | undefined, Limb>();
  for (const chain of largest) {
    const aboveGround = fromGround(chain.knots);
    const knots = aboveGround ? rooted(rounded(aboveGround), bark) : rounded(chain.knots);
    rankKnots(knots, flareRange(bark.flare)[1]);
    limbs.set(chain, {
      knots,
      parent: limbs.get(chain.parent) ?? null,
      end: chain.end,
      radius: knots.reduce((most, { radius }) => Math.max(most, radius), 0),
      isRooted: aboveGround !== null,
      size: chain.size,
      key: key + limbs.size,
    });
  }
  return [...limbs.values()];
}
