// Brings an imported mesh within a budget of triangles.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { random } from '../../../shared/math/random';
import { add, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Soup } from './gather';

/** Foliage in at least this many separate pieces is taken to be cards. */
const FEWEST_CARDS = 40;
const MOST_ENLARGED = 3.5;
/** The error that edge collapses may make, as a share of the model's size. */
const MOST_ERROR = 0.1;

export const simplifierReady = MeshoptSimplifier.ready;

/** Edges collapse as far as seams allow, and then across them. */
export function collapse({ vertices, indices }: Soup, triangles: number): Soup {
  const most = 3 * Math.floor(triangles);
  if (indices.length <= most) return { vertices, indices };
  const positions = Float32Array.from(vertices.flatMap(({ position }) => position));
  for (const flags of [[], ['Permissive', 'Prune']] as const) {
    const [fewer] = MeshoptSimplifier.simplify(indices, positions, 3, most, MOST_ERROR, [...flags]);
    if (fewer.length <= most && fewer.length > 0) return { vertices, indices: fewer };
  }
  return { vertices, indices: MeshoptSimplifier.simplifySloppy(indices, positions, 3, null, most, 1)[0] };
}

/** For each vertex, the first of those that triangles join it to. */
function piecesOf({ vertices, indices }: Soup): Uint32Array {
  const roots = Uint32Array.from(vertices.keys());
  const rootOf = (start: number): number => {
    let vertex = start;
    while (roots[vertex] !== vertex) vertex = roots[vertex] = roots[roots[vertex]];
    return vertex;
  };
  for (let at = 0; at < indices.length; at++) {
    const [own, first] = [rootOf(indices[at]), rootOf(indices[at - (at % 3)])];
    roots[Math.max(own, first)] = Math.min(own, first);
  }
  return roots.map((_, vertex) => rootOf(vertex));
}

/** Cards cannot collapse, so some are left out, and the rest grow to cover for them. */
export function thinFoliage(soup: Soup, triangles: number): Soup {
  const share = (3 * triangles) / soup.indices.length;
  if (share >= 1) return soup;
  const pieces = piecesOf(soup);
  const sums = new Map<number, { total: Vec3; count: number }>();
  for (const [vertex, { position }] of soup.vertices.entries()) {
    const { total, count } = sums.get(pieces[vertex]) ?? { total: [0, 0, 0], count: 0 };
    sums.set(pieces[vertex], { total: add(total, position), count: count + 1 });
  }
  if (sums.size < FEWEST_CARDS) return collapse(soup, triangles);

  const kept = Math.max(0.9 * share, MOST_ENLARGED ** -2);
  const vertices = soup.vertices.map((vertex, i) => {
    const { total, count } = sums.get(pieces[i])!;
    const middle = scale(total, 1 / count);
    return { ...vertex, position: add(middle, scale(subtract(vertex.position, middle), kept ** -0.5)) };
  });
  const keeping = (limit: number): Soup => ({
    vertices,
    indices: soup.indices.filter((vertex) => random(pieces[vertex], 0, 0) < limit),
  });
  // Curved cards can lose their curves. Flat ones can only be fewer.
  const simpler = collapse(keeping(kept), triangles);
  return simpler.indices.length > 1.5 * triangles ? simpler : collapse(keeping(0.9 * share), triangles);
}
