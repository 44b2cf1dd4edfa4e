// Ways that touch, and the heights that their limits leave open. Stakes are numbered through all routes in turn.
import { distanceBetween } from '../../../shared/curves/spline';
import { boundsAround } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { Buckets } from '../fields/buckets';
import { DisjointSets } from '../water/disjointSets';
import { spacingOf, type Design, type Route, type Stake } from './route';

const BUCKET_METRES = 16;
/** A way meets itself only if it has gone this many times as far as it is from itself. */
const LEAST_DETOUR = 3;
/** Ways that touch at a smaller angle, in radians, run side by side. */
const LEAST_CROSSING = 0.35;

interface Node {
  readonly stake: Stake;
  readonly route: Route;
}

interface Contact {
  readonly other: number;
  /** No neighbour of the other node is nearer. */
  readonly isNearest: boolean;
  readonly isAcross: boolean;
}

const radiusOf = (design: Design): number => (design.width + spacingOf(design)) / 2;

function headingAt(nodes: readonly Node[], index: number): number {
  const first = nodes[index + 1]?.route === nodes[index].route ? index : index - 1;
  const [from, to] = [nodes[first].stake, nodes[first + 1].stake];
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** For each node, the nodes of other stretches of way that its own surface touches. */
function contactsOf(nodes: readonly Node[]): Contact[][] {
  const buckets = new Buckets<number>(BUCKET_METRES);
  const widest = nodes.reduce((most, { route }) => Math.max(most, radiusOf(route.design)), 0);
  for (const [index, { stake, route }] of nodes.entries())
    buckets.add(index, boundsAround(stake.x, stake.y, radiusOf(route.design) + widest));
  return nodes.map(({ stake, route }, index) => {
    checkpointAt(index);
    const gapTo = (other: number): number => distanceBetween(stake, nodes[other].stake);
    const touches = (other: number): boolean => {
      const reach = radiusOf(route.design) + radiusOf(nodes[other].route.design);
      const apart = Math.abs(stake.distance - nodes[other].stake.distance);
      return (nodes[other].route !== route || apart > LEAST_DETOUR * reach) && gapTo(other) < reach;
    };
    const contactWith = (other: number): Contact => ({
      other,
      isNearest: [other - 1, other + 1].every(
        (next) => nodes[next]?.route !== nodes[other].route || gapTo(next) >= gapTo(other),
      ),
      isAcross:
        Math.abs(Math.sin(headingAt(nodes, index) - headingAt(nodes, other))) > Math.sin(LEAST_CROSSING),
    });
    return buckets.near(stake.x, stake.y).filter(touches).map(contactWith);
  });
}

/** A crossing is one level landing. Ways that run side by side are tied in pairs, and can climb together. */
function junctionsOf(contacts: readonly Contact[][]): number[][] {
  const sets = new DisjointSets(contacts.length);
  for (const [node, own] of contacts.entries())
    for (const { other, isNearest, isAcross } of own) if (isNearest || isAcross) sets.merge(node, other);
  const members: number[][] = [];
  for (let node = 0; node < contacts.length; node++) (members[sets.find(node)] ??= []).push(node);
  return members.filter((set) => set.length > 1);
}

/**
 * `lowest` and `highest` always keep to the grade limits, along ways and through junctions. So any height between
 * them can be fixed at any one node, and there is still a profile for every way.
 */
export class Network {
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
  /** Each is a set of nodes that lie at one level. */
  readonly junctions: readonly number[][];
  private readonly nodes: readonly Node[];
  private readonly contacts: readonly Contact[][];
  private readonly junctionOf = new Map<number, readonly number[]>();

  /** `floors` holds the least height of each node, or −Infinity. */
  constructor(routes: readonly Route[], floors: readonly number[]) {
    this.nodes = routes.flatMap((route) => route.stakes.map((stake) => ({ stake, route })));
    this.lowest = new Float64Array(this.nodes.length).fill(-Infinity);
    this.highest = new Float64Array(this.nodes.length).fill(Infinity);
    this.contacts = contactsOf(this.nodes);
    this.junctions = junctionsOf(this.contacts);
    for (const junction of this.junctions) for (const node of junction) this.junctionOf.set(node, junction);
    this.tighten(this.lowest, 1, floors.entries());
  }

  /** Fixes a node as near to a height as the limits still allow. */
  fix(node: number, wanted: number): void {
    const height = clamp(wanted, this.lowest[node], this.highest[node]);
    this.tighten(this.lowest, 1, [[node, height]]);
    this.tighten(this.highest, -1, [[node, height]]);
  }

  isCrossed(node: number): boolean {
    return this.contacts[node].some(({ isAcross }) => isAcross);
  }

  /** How many other surfaces lie over a node's own. The wider way is on top, and then the earlier. */
  coverOver(node: number): number {
    const widthAt = (index: number): number => this.nodes[index].route.design.width;
    const isAbove = (other: number): boolean => (widthAt(other) - widthAt(node) || node - other) > 0;
    return this.contacts[node].filter(({ other, isNearest }) => isNearest && isAbove(other)).length;
  }

  /** Moves a bound up, or with a sign of −1 down, and carries that outwards as far as it makes a difference. */
  private tighten(bound: Float64Array, sign: number, starts: Iterable<[node: number, height: number]>): void {
    const queue: number[] = [];
    const offer = (node: number, value: number): void => {
      if (sign * value <= sign * bound[node]) return;
      for (const member of this.junctionOf.get(node) ?? [node]) {
        bound[member] = value;
        queue.push(member);
      }
    };
    for (const [node, height] of starts) offer(node, height);
    for (const [turn, node] of queue.entries()) {
      checkpointAt(turn);
      const { stake, route } = this.nodes[node];
      for (const next of [node - 1, node + 1]) {
        if (this.nodes[next]?.route !== route) continue;
        const run = Math.abs(this.nodes[next].stake.distance - stake.distance);
        offer(next, bound[node] - sign * route.design.gradeLimit * run);
      }
    }
  }
}
