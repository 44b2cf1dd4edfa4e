// Sediment as geometry. A cone stands on every channel sample, sloped so that it lands one reach downstream.
// Between valley walls the cones merge into a floor, in the open into a fan, and below cliffs into scree.
// Their size follows the drainage area; their volume is not tied to that of the rock eroded.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';
import { blur } from '../fields/blur';
import { DIRECTIONS, neighbourOffsets } from '../fields/neighbours';
import { slopesOf } from '../fields/relief';
import type { FlowGraph } from './flowGraph';
import type { Land } from './land';

export interface ConeKind {
  /** The catchments that build it, in km². */
  readonly areas: readonly [least: number, most: number];
  /** In metres, for a catchment of 1 km². */
  readonly thickness: number;
  readonly reach: number;
  /** Nothing settles on a steeper bed. */
  readonly steepestBed: number;
  readonly gentlestFlank: number;
  /** The slope that must stand a little way upstream to feed it. */
  readonly cliffSlope: number;
}

export const FANS: ConeKind = {
  areas: [0.15, Infinity],
  thickness: 17,
  reach: 700,
  steepestBed: 0.24,
  gentlestFlank: 0.04,
  cliffSlope: 0,
};
export const SCREE: ConeKind = {
  areas: [0.006, 0.06],
  thickness: 110,
  reach: 1400,
  steepestBed: 0.66,
  gentlestFlank: 0.52,
  cliffSlope: 0.8,
};

const THICKNESS_EXPONENT = 0.35;
const REACH_EXPONENT = 0.4;
/** Gentler surroundings shed less sediment. */
const FULL_SUPPLY_SLOPE = 0.15;
/** A cliff's slope counts for 1 less with every so many metres downstream. */
const CLIFF_MEMORY = 1500;
/** The slope that a flank gains over one reach, so that it meets even falling ground. */
const FLANK_DROOP = 0.01;

function distanceBetween({ columns, cell }: Grid, from: number, to: number): number {
  const across = (from % columns) - (to % columns);
  const down = ((from / columns) | 0) - ((to / columns) | 0);
  return cell * Math.sqrt(across * across + down * down);
}

class ConeBuilder {
  /** The ground before any of these cones. */
  private readonly bed: Field;
  private readonly steepness: Field;
  private readonly cliffAbove: Field;
  private readonly lastApex: Int32Array;
  private readonly frontier: Int32Array;
  private readonly offsets: Int32Array;

  constructor(
    private readonly land: Land,
    private readonly flow: FlowGraph,
  ) {
    const { grid, height } = land;
    this.bed = height.slice();
    this.steepness = blur(grid, slopesOf(grid, height), grid.cell);
    this.cliffAbove = this.steepness.slice();
    this.lastApex = new Int32Array(height.length);
    this.frontier = new Int32Array(height.length);
    this.offsets = neighbourOffsets(grid);
    for (const i of flow.order) {
      const below = flow.receiver(i);
      this.cliffAbove[below] = Math.max(
        this.cliffAbove[below],
        this.cliffAbove[i] - grid.cell / CLIFF_MEMORY,
      );
    }
  }

  build(kind: ConeKind): void {
    const { cell } = this.land.grid;
    const { order, area } = this.flow;
    const [leastArea, mostArea] = kind.areas;
    for (let rank = 0; rank < order.length; rank++) {
      const apex = order[rank];
      const squareKm = (area[apex] * cell * cell) / 1e6;
      if (squareKm < leastArea || squareKm > mostArea || this.cliffAbove[apex] < kind.cliffSlope) continue;
      checkpoint();
      const reach = Math.max(2 * cell, kind.reach * squareKm ** REACH_EXPONENT);
      const bedSlope = this.bedSlopeBelow(apex, reach);
      const shed = Math.min(1, this.steepness[apex] / FULL_SUPPLY_SLOPE);
      const settled = Math.min(1, 3 * (1 - bedSlope / kind.steepestBed));
      const thickness = kind.thickness * squareKm ** THICKNESS_EXPONENT * shed * settled;
      const flank = Math.max(kind.gentlestFlank, bedSlope + thickness / reach);
      this.standCone(apex, this.bed[apex] + thickness, flank, reach);
    }
  }

  /** Moves the rise of the ground since this builder began into the sediment. */
  settle(): void {
    const { height, sediment } = this.land;
    for (let i = 0; i < height.length; i++) sediment[i] += height[i] - this.bed[i];
  }

  /** The steepest chord to the bed between one and three reaches downstream, so that no cone overhangs a drop. */
  private bedSlopeBelow(apex: number, reach: number): number {
    const { bed, flow } = this;
    const { grid } = this.land;
    let steepest = 0;
    for (let toe = flow.receiver(apex), walked = grid.cell; ; toe = flow.receiver(toe), walked += grid.cell) {
      const isLast = !flow.drains(toe) || walked > 3 * reach;
      if (walked >= reach || isLast) {
        steepest = Math.max(steepest, (bed[apex] - bed[toe]) / distanceBetween(grid, apex, toe));
      }
      if (isLast) return steepest;
    }
  }

  /** Spreads out from the apex for as long as the cone lies above the ground. */
  private standCone(apex: number, top: number, flank: number, reach: number): void {
    const { lastApex, frontier, offsets } = this;
    const { grid, height } = this.land;
    if (top <= height[apex]) return;
    height[apex] = top;
    lastApex[apex] = apex;
    frontier[0] = apex;
    for (let count = 1; count > 0;) {
      const i = frontier[--count];
      for (let direction = 0; direction < DIRECTIONS; direction += 2) {
        const next = i + offsets[direction];
        if (next < 0 || next >= height.length || lastApex[next] === apex) continue;
        lastApex[next] = apex;
        const distance = distanceBetween(grid, apex, next);
        const surface = top - distance * (flank + (FLANK_DROOP * distance) / reach);
        if (surface <= height[next]) continue;
        height[next] = surface;
        frontier[count++] = next;
      }
    }
  }
}

/** Builds cones along a routed flow. */
export function depositCones(land: Land, flow: FlowGraph, kinds: readonly ConeKind[]): void {
  const builder = new ConeBuilder(land, flow);
  for (const kind of kinds) builder.build(kind);
  builder.settle();
}
