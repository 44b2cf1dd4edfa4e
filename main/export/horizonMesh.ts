// The land past a world's edge, as square rings that widen out to the horizon. The first ring is the terrain's rim.
import { horizonReach, sourceOf, type Margins } from '../../shared/landscape/outland';
import { groundAt } from '../../shared/landscape/sampling';
import { checkpoint } from '../solvers/checkpoint';
import type { Terrain } from './terrain';

const MOST_SIDE_STEPS = 256;
/** Each ring is this much wider than the last, at the rim and at the most, and the gap grows by `quickening`. */
const WIDENING = { first: 2 / MOST_SIDE_STEPS, most: 0.04, quickening: 1.012 };

/** Anticlockwise from the north-west corner, each with how far round it is, in sides. */
type Ring = { x: number; y: number; round: number }[];

function ringOf(xs: readonly number[], ys: readonly number[]): Ring {
  const [west, east, north, south] = [xs[0], xs[xs.length - 1], ys[0], ys[ys.length - 1]];
  const side = (lines: readonly number[], number: number, placeAt: (along: number) => number[]): Ring =>
    lines.slice(0, -1).map((along, i) => ({
      x: placeAt(along)[0],
      y: placeAt(along)[1],
      round: number + i / (lines.length - 1),
    }));
  return [
    ...side(ys, 0, (y) => [west, y]),
    ...side(xs, 1, (x) => [x, south]),
    ...side(ys.toReversed(), 2, (y) => [east, y]),
    ...side(xs.toReversed(), 3, (x) => [x, north]),
  ];
}

/** Triangles between two rings, which need not have as many points. `first` is the inner one's first vertex. */
function zip(inner: Ring, outer: Ring, first: number, indices: number[]): void {
  const [onInner, onOuter] = [
    (i: number) => first + (i % inner.length),
    (o: number) => first + inner.length + (o % outer.length),
  ];
  for (let i = 0, o = 0; i < inner.length || o < outer.length;) {
    const isInnerNext =
      o === outer.length || (i < inner.length && (inner[i + 1]?.round ?? 4) <= (outer[o + 1]?.round ?? 4));
    indices.push(onInner(i), onOuter(o), isInnerNext ? onInner(++i) : onOuter(++o));
  }
}

/** Its UVs are where on the ground's picture each vertex is taken from. Nothing lies below `floor`. */
export function horizonMesh(
  terrain: Terrain,
  floor: number,
  margins?: Margins,
): { positions: Float32Array; uvs: Float32Array; indices: Uint32Array } {
  const { size, xs, ys } = terrain;
  const steps = Math.min(MOST_SIDE_STEPS, Math.max(xs.length, ys.length) - 1);
  const lines = (half: number): number[] =>
    Array.from({ length: steps + 1 }, (_, i) => half * ((2 * i) / steps - 1));
  const rings = [ringOf(xs, ys)];
  const half = Math.max(...size) / 2;
  for (
    let out = 0, widening = WIDENING.first;
    half + out < horizonReach(size);
    widening *= WIDENING.quickening
  ) {
    out += (half + out) * Math.min(widening, WIDENING.most);
    rings.push(ringOf(lines(size[0] / 2 + out), lines(-size[1] / 2 - out)));
  }
  const [positions, uvs, indices]: number[][] = [[], [], []];
  for (const [index, ring] of rings.entries()) {
    checkpoint();
    if (index + 1 < rings.length) zip(ring, rings[index + 1], positions.length / 3, indices);
    for (const { x, y } of ring) {
      const [east, north] = sourceOf(size, x, y, margins);
      positions.push(x, y, Math.max(floor, groundAt(terrain, east, north)));
      uvs.push(0.5 + east / size[0], 0.5 + north / size[1]);
    }
  }
  return {
    positions: Float32Array.from(positions),
    uvs: Float32Array.from(uvs),
    indices: Uint32Array.from(indices),
  };
}
