// The ground and the sides of a tank, to water on a staggered grid. Each face has the share of it that is open
// (Batty, Bertails and Bridson 2007), so a slope is no staircase.
import { clamp, smoothstep } from '../../../shared/math/scalar';
import { sampleCells } from '../../kernels/built/liquidTransport';
import { bytes, copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { BAND, countOf, insetOf, NO_WATER, RIM, slopeOfFloor, type Tank } from './tank';

/** What a column is. An outlet has the pressure of the water outside, and an inlet has its velocity. */
export const SIDE = { inside: 0, outlet: 1, inlet: 2, wall: 3 } as const;
/** Smaller openings count as closed. */
const CRACK = 0.08;
/** Ground that is deeper than this holds nothing. */
const SOAKED_DEPTH = 2.5;

const opened = (share: number): number => (share < CRACK ? 0 : Math.min(1, share));

function sideOf(tank: Tank, i: number, j: number): number {
  const { nx, ny, flowX, flowY, hasWalls } = tank;
  if (insetOf(tank, i, j) >= RIM) return SIDE.inside;
  const [inX, inY] = [Number(i < RIM) - Number(i >= nx - RIM), Number(j < RIM) - Number(j >= ny - RIM)];
  return hasWalls
    ? SIDE.wall
    : inX * flowX[i + nx * j] + inY * flowY[i + nx * j] > 0
      ? SIDE.inlet
      : SIDE.outlet;
}

export class Bed {
  readonly sides: Uint8Array;
  readonly openings: readonly Float32Array[];
  /** The share of each cell that is above the ground, and inside the rim. */
  readonly room: Float32Array;
  /** 1 where that is most of it. */
  readonly isOpen: Uint8Array;
  private readonly slopes: (readonly [number, number])[] = [];
  /** The cells in the ground, and for those near its surface, the place above it that each takes after. */
  private readonly deep: number[] = [];
  private readonly shallow: number[] = [];
  private readonly sources: readonly Float32Array[];

  constructor(private readonly tank: Tank) {
    const { nx, ny, nz, floor } = tank;
    const count = countOf(tank);
    [this.sides, this.isOpen, this.room] = [bytes(nx * ny), bytes(count), floats(count)];
    const [west, south, below] = (this.openings = [0, 1, 2].map(() => floats(count)));
    const sources: number[][] = [[], [], [], []];
    for (let column = 0; column < nx * ny; column++) {
      const [i, j] = [column % nx, Math.floor(column / nx)];
      const [riseX, riseY] = (this.slopes[column] = slopeOfFloor(tank, i + 0.5, j + 0.5));
      const upright = 1 / Math.hypot(riseX, riseY, 1);
      const isInside = (this.sides[column] = sideOf(tank, i, j)) === SIDE.inside;
      for (let k = 0, at = column; k < nz; k++, at += nx * ny) {
        west[at] = i > 0 ? opened(k + 1 - (floor[column] + floor[column - 1]) / 2) : 0;
        south[at] = j > 0 ? opened(k + 1 - (floor[column] + floor[column - nx]) / 2) : 0;
        below[at] =
          k > 1 ? opened(0.5 + (k - floor[column] - 0.02) / (0.01 + Math.abs(riseX) + Math.abs(riseY))) : 0;
        this.room[at] = isInside && k > 0 && k < nz - 1 ? clamp(k + 1 - floor[column]) : 0;
        this.isOpen[at] = Number(this.room[at] >= 0.5);
        const depth = (floor[column] - k - 0.5) * upright;
        if (depth > SOAKED_DEPTH) this.deep.push(at);
        if (depth <= 0 || depth > SOAKED_DEPTH) continue;
        const out = (depth + 0.5) * upright;
        this.shallow.push(at);
        for (const [axis, place] of [
          i + 0.5 - out * riseX,
          j + 0.5 - out * riseY,
          k + 0.5 + out,
          k + 1 + out,
        ].entries())
          sources[axis].push(place);
      }
    }
    this.sources = sources.map((places) => copyIn(Float32Array.from(places)));
  }

  /** Carries the surface on into the ground, as level as it is outside, so that the ground draws no surface of its own. */
  soak(phi: Float32Array): void {
    const {
      shallow,
      tank: { nx, ny, nz },
    } = this;
    const [x, y, ...heights] = this.sources;
    inWorkspace(() => {
      const [low, high] = heights.map((z) => {
        const out = floats(shallow.length);
        sampleCells(Math.ceil(shallow.length / 4), { x, y, z, field: phi, out, nx, ny, nz });
        return out;
      });
      for (let n = 0; n < shallow.length; n++) {
        const drop = heights[0][n] - Math.floor(shallow[n] / (nx * ny)) - 0.5;
        const levelness = smoothstep(0.6, 0.85, 2 * (high[n] - low[n])) * clamp(3 - low[n]);
        phi[shallow[n]] = Math.max(-BAND, low[n] - drop * levelness);
      }
    });
    for (const at of this.deep) phi[at] = BAND;
  }

  /** Outside the rim is the world's own water, or the inside again if there are walls. */
  holdRim(phi: Float32Array, [u, v]: readonly Float32Array[]): void {
    const { nx, ny, nz, level, flowX, flowY } = this.tank;
    for (const [column, side] of this.sides.entries()) {
      if (side === SIDE.inside) continue;
      const inner =
        clamp(column % nx, RIM, nx - RIM - 1) + nx * clamp(Math.floor(column / nx), RIM, ny - RIM - 1);
      for (let k = 0, at = column; k < nz; k++, at += nx * ny) {
        const inside = phi[at - column + inner];
        if (side === SIDE.wall) phi[at] = inside;
        else
          phi[at] =
            level[column] === NO_WATER
              ? Math.max(inside, 0) + 0.5
              : clamp(k + 0.5 - level[column], -BAND, BAND);
        if (side === SIDE.outlet || at + nx >= phi.length) continue;
        const isWet = side === SIDE.inlet && phi[at] < 1;
        u[at] = u[at + 1] = isWet ? flowX[column] : 0;
        v[at] = v[at + nx] = isWet ? flowY[column] : 0;
      }
    }
  }

  /** In the ground, water moves along the slope. Just above it, it is slowed by a share. */
  slide([u, v, w]: readonly Float32Array[], friction: number): void {
    const { nx, ny, nz, floor } = this.tank;
    for (const [column, [riseX, riseY]] of this.slopes.entries()) {
      if (this.sides[column] !== SIDE.inside) continue;
      const top = Math.min(nz - 2, Math.floor(floor[column] + 0.5));
      for (let k = Math.max(0, top - 2), at = column + k * nx * ny; k <= top; k++, at += nx * ny) {
        u[at] *= 1 - friction;
        v[at] *= 1 - friction;
        if (this.openings[2][at] === 0)
          w[at] =
            clamp(riseX, -2, 2) * 0.5 * (u[at] + u[at + 1]) +
            clamp(riseY, -2, 2) * 0.5 * (v[at] + v[at + nx]);
      }
    }
  }
}
