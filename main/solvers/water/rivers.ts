// Rivers as smooth centrelines, with the hydraulic geometry of Moody and Troutman (2002): width 7.2·Q^0.5 and
// depth 0.27·Q^0.39 for a discharge Q. They lie on the ground as it is: no bed is carved, and none braids.
import {
  boundsAround,
  columnOf,
  rectWithin,
  rowOf,
  xOf,
  yOf,
  type Bounds,
  type Field,
  type Grid,
  type Size,
} from '../../../shared/landscape/grid';
import { DRY, RIVER_STRIDE, type River } from '../../../shared/landscape/landscape';
import { valueNoise } from '../../../shared/math/noise';
import { checkpoint, checkpointAt } from '../checkpoint';
import { accumulate, type Drainage } from './drainage';

export interface RiverRules {
  /** In m³/s. */
  readonly smallestDischarge: number;
  /** Width against that of an average river. */
  readonly widening: number;
  readonly key: number;
}

/** A sample that a river passes through, and where smoothing has moved it. */
interface Node {
  readonly sample: number;
  readonly discharge: number;
  /** It lies in the sea or a lake. */
  readonly submerged: boolean;
  x: number;
  y: number;
  inflows: number;
  /** The largest of its inflows. */
  upstream: Node | null;
  downstream: Node | null;
}

/** Smaller catchments trace the grid rather than the ground. */
const FEWEST_CATCHMENT_CELLS = 40;
const SMOOTHING_PASSES = 4;
/** In cells. A reach of under half a cell adds only what the grid cannot resolve. */
const MEANDER_LENGTH = 3;
const MEANDER_REACH = 0.45;

const widthOf = (discharge: number, widening: number): number => 7.2 * Math.sqrt(discharge) * widening;
const depthOf = (discharge: number): number => 0.27 * discharge ** 0.39;

function channelNodes(grid: Grid, drainage: Drainage, flow: Field, level: Field, smallest: number): Node[] {
  const catchment = accumulate(drainage, new Float32Array(flow.length).fill(1));
  const nodes = new Map<number, Node>();
  const nodeAt = (sample: number): Node => {
    const node = nodes.get(sample) ?? {
      sample,
      discharge: flow[sample],
      submerged: level[sample] !== DRY,
      x: xOf(grid, sample % grid.columns),
      y: yOf(grid, Math.floor(sample / grid.columns)),
      inflows: 0,
      upstream: null,
      downstream: null,
    };
    nodes.set(sample, node);
    return node;
  };
  for (let sample = 0; sample < flow.length; sample++) {
    checkpointAt(sample);
    if (flow[sample] < smallest || catchment[sample] < FEWEST_CATCHMENT_CELLS) continue;
    const receiver = drainage.receivers[sample];
    if (receiver === sample || (level[sample] !== DRY && level[receiver] !== DRY)) continue;
    link(nodeAt(sample), nodeAt(receiver));
  }
  return [...nodes.values()];
}

function link(from: Node, to: Node): void {
  from.downstream = to;
  to.inflows++;
  if (from.discharge > (to.upstream?.discharge ?? 0)) to.upstream = from;
}

/** Moves nodes off their samples, or a valley that lies along the grid would hold a ruler-straight river. */
function meander({ cell }: Grid, nodes: readonly Node[], key: number): void {
  for (const node of nodes) {
    if (!node.downstream || node.submerged) continue;
    const u = node.x / (MEANDER_LENGTH * cell);
    const v = node.y / (MEANDER_LENGTH * cell);
    node.x += MEANDER_REACH * cell * valueNoise(u, v, key);
    node.y += MEANDER_REACH * cell * valueNoise(u, v, key + 1);
  }
}

/** Sources and mouths stay put. A junction moves with its main stem, so the stem has no kink there. */
function smooth(nodes: readonly Node[]): void {
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    nodes.forEach((node, index) => {
      checkpointAt(index);
      const { upstream, downstream } = node;
      if (!upstream || !downstream || node.submerged) return;
      node.x = 0.5 * node.x + 0.25 * (upstream.x + downstream.x);
      node.y = 0.5 * node.y + 0.25 * (upstream.y + downstream.y);
    });
  }
}

const endsReach = (node: Node): boolean => node.inflows !== 1 || node.submerged;

function boundsOf(points: Float32Array): Bounds {
  const bounds = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  for (let p = 0; p < points.length; p += RIVER_STRIDE) {
    const halfWidth = points[p + 2] / 2;
    bounds.west = Math.min(bounds.west, points[p] - halfWidth);
    bounds.east = Math.max(bounds.east, points[p] + halfWidth);
    bounds.south = Math.min(bounds.south, points[p + 1] - halfWidth);
    bounds.north = Math.max(bounds.north, points[p + 1] + halfWidth);
  }
  return bounds;
}

/** Halfway between the middle two of four values on a smooth curve. */
function midway(before: number, from: number, to: number, after: number): number {
  return (9 * (from + to) - before - after) / 16;
}

/** The river from a node down to the next junction or mouth, with a point at and between each of its nodes. */
function reachFrom(head: Node, size: Size, widening: number): River {
  const values: number[] = [];
  const addPoint = (x: number, y: number, width: number): void => {
    values.push(Math.min(x, size[0] / 2), Math.max(y, -size[1] / 2), width);
  };
  addPoint(head.x, head.y, widthOf(head.discharge, widening));
  for (let from = head, to = head.downstream; to; from = to, to = endsReach(to) ? null : to.downstream) {
    const before = from.upstream ?? from;
    const after = to.downstream ?? to;
    const width = widthOf(from.discharge, widening);
    addPoint(midway(before.x, from.x, to.x, after.x), midway(before.y, from.y, to.y, after.y), width);
    // A tributary keeps its own width up to the junction.
    addPoint(to.x, to.y, endsReach(to) || !to.downstream ? width : widthOf(to.discharge, widening));
  }
  const points = Float32Array.from(values);
  return { points, bounds: boundsOf(points) };
}

/** Wets a node's own sample, the one nearest to where it has moved, and all others between the banks. */
function wetChannel(grid: Grid, depth: Field, node: Node, widening: number): void {
  const halfWidth = widthOf(node.discharge, widening) / 2;
  const deepest = depthOf(node.discharge);
  const nearest = Math.round(rowOf(grid, node.y)) * grid.columns + Math.round(columnOf(grid, node.x));
  depth[node.sample] = Math.max(depth[node.sample], deepest);
  depth[nearest] = Math.max(depth[nearest], deepest);
  const { left, top, right, bottom } = rectWithin(grid, boundsAround(node.x, node.y, halfWidth));
  for (let row = top; row < bottom; row++) {
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const squaredDistance = (xOf(grid, column) - node.x) ** 2 + (yOf(grid, row) - node.y) ** 2;
      depth[i] = Math.max(depth[i], deepest * (1 - squaredDistance / halfWidth ** 2));
    }
  }
}

/** The rivers outside the standing water of `level`, and their depth at each sample. */
export function traceRivers(
  grid: Grid,
  size: Size,
  drainage: Drainage,
  flow: Field,
  level: Field,
  { smallestDischarge, widening, key }: RiverRules,
): { rivers: River[]; depth: Field } {
  const nodes = channelNodes(grid, drainage, flow, level, smallestDischarge);
  meander(grid, nodes, key);
  smooth(nodes);
  const rivers: River[] = [];
  const depth = new Float32Array(flow.length);
  for (const node of nodes) {
    checkpoint();
    if (node.downstream && endsReach(node)) rivers.push(reachFrom(node, size, widening));
    wetChannel(grid, depth, node, widening);
  }
  return { rivers, depth };
}
