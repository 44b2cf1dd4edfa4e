// The distance to the attractor of an iterated function system. The chaos game (Barnsley 1988) scatters points on it,
// and two sweeps hand each sample of a lattice its nearest point (Danielsson 1980). The figure is about 670 cells
// wide on that lattice, and has no finer detail.
import type { Field } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { rangeOf } from '../../../shared/math/scalar';
import { checkpoint, checkpointAt } from '../checkpoint';
import type { Figure } from './figures';
import { keptLattice, readLattice } from './lattice';
import type { Distance } from './slopes';

const SIDE = 1024;
/** Distances are known this far from the figure's bounds, which is as far as its slopes can reach. */
const WIDEST_SLOPES = 0.25;
/** Half the lattice's width: the figure's, its slopes' and a margin. */
const REACH = 0.5 + WIDEST_SLOPES + 0.01;
const CELLS_PER_UNIT = SIDE / (2 * REACH);
const POINTS = 1_200_000;
/** The first points have not reached the attractor yet. */
const SETTLING = 200;
/** A map that flattens, as a stem's does, is chosen as often as one that keeps this share of the area. */
const LEAST_AREA = 0.015;
/** In cells. It closes the gaps between points, so that a solid figure has a smooth top. */
const THICKNESS = 1;
const FAR = 1e6;

interface Points {
  readonly xs: Field;
  readonly ys: Field;
}

/** Choosing each map by the area that it keeps spreads the points evenly. */
function chaosGame(maps: Figure): Points {
  const areas = maps.map(([a, b, c, d]) => Math.max(LEAST_AREA, Math.abs(a * d - b * c)));
  const total = areas.reduce((sum, area) => sum + area);
  const [xs, ys] = [new Float32Array(POINTS), new Float32Array(POINTS)];
  for (let i = -SETTLING, x = 0, y = 0; i < POINTS; i++) {
    checkpointAt(i);
    let chosen = 0;
    for (let left = total * random(i, 0, 1) - areas[0]; left > 0; left -= areas[chosen]) chosen++;
    const map = maps[chosen];
    const nextX = map[0] * x + map[1] * y + map[4];
    y = map[2] * x + map[3] * y + map[5];
    x = nextX;
    xs[Math.max(0, i)] = x;
    ys[Math.max(0, i)] = y;
  }
  return { xs, ys };
}

/** For each sample, the way to the nearest point yet found, in cells. */
class Ways {
  readonly xs = new Float32Array(SIDE * SIDE).fill(FAR);
  readonly ys = new Float32Array(SIDE * SIDE);

  offer(i: number, x: number, y: number): void {
    if (x * x + y * y >= this.xs[i] * this.xs[i] + this.ys[i] * this.ys[i]) return;
    this.xs[i] = x;
    this.ys[i] = y;
  }

  askNeighbour(i: number, across: number, up: number): void {
    const neighbour = i + across + up * SIDE;
    this.offer(i, this.xs[neighbour] + across, this.ys[neighbour] + up);
  }

  /** Through the rows one way, 1 or -1, and along each both ways. */
  sweep(way: number): void {
    for (let count = 1; count < SIDE; count++) {
      checkpoint();
      const start = (way > 0 ? count : SIDE - 1 - count) * SIDE;
      for (let i = start + 1; i < start + SIDE - 1; i++) {
        for (let across = -1; across <= 1; across++) this.askNeighbour(i, across, -way);
        this.askNeighbour(i, -1, 0);
      }
      for (let i = start + SIDE - 2; i > start; i--) this.askNeighbour(i, 1, 0);
    }
  }
}

/** In cells, with the figure in the middle of the lattice and its longer side one unit long. */
function distancesTo({ xs, ys }: Points): Field {
  const [[left, right], [bottom, top]] = [rangeOf(xs), rangeOf(ys)];
  const scale = CELLS_PER_UNIT / Math.max(right - left, top - bottom);
  const ways = new Ways();
  for (let i = 0; i < xs.length; i++) {
    const x = SIDE / 2 + scale * (xs[i] - (left + right) / 2);
    const y = SIDE / 2 + scale * (ys[i] - (bottom + top) / 2);
    ways.offer(Math.round(y) * SIDE + Math.round(x), x - Math.round(x), y - Math.round(y));
  }
  ways.sweep(1);
  ways.sweep(-1);
  return ways.xs.map((x, i) => Math.max(0, Math.sqrt(x * x + ways.ys[i] ** 2) - THICKNESS));
}

export function attractorDistance(maps: Figure): Distance {
  const distances = keptLattice(maps, () => distancesTo(chaosGame(maps)));
  return (u, v) => {
    if (Math.max(Math.abs(u), Math.abs(v)) > 0.5 + WIDEST_SLOPES + 2 / CELLS_PER_UNIT) return Infinity;
    const cells = readLattice(distances, SIDE, SIDE / 2 + u * CELLS_PER_UNIT, SIDE / 2 + v * CELLS_PER_UNIT);
    return Math.max(0, cells) / CELLS_PER_UNIT;
  };
}
