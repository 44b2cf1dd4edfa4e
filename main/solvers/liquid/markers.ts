// Marker particles on both sides of a level set, which mend it where the grid has lost detail (Enright, Fedkiw,
// Ferziger and Mitchell 2002). Each is a sphere that touches the surface, and one that it has cut into rebuilds it there.
// A fall stretches water thinner than a cell, so there each of the liquid's markers is a drop that is never lost.
import { random } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { movePoints, sampleCells } from '../../kernels/built/liquidTransport';
import { bytes, copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { countOf, floorAt, slopeOfFloor, type Cells, type Tank } from './tank';

const RADII = [0.1, 0.5] as const;
/** The share of its radius at which the surface has cut into a marker of the liquid, and what makes up for the gaps between so few. One of air has to cross wholly. */
const [TOUCHED_AT, SWELLING] = [0.5, 0.05];
/** A cell this near the surface is filled up once it has too few, and one with too many is thinned. */
const SEEDED_WITHIN = 1.2;
const PER_CELL = { fewest: 4, usual: 8, most: 14 };
/** A marker is dropped this far from the surface, on its own side or the other. Air gives up sooner, or it would riddle a splash. */
const DROPPED_AT = { own: 2.2, escapedLiquid: 1.6, escapedAir: 0.9 };
const MOST_PER_CELL_OF_GRID = 2.5;
/** The radius of a falling marker that has left the liquid. It is wide enough for the grid to hold. */
const DROP = 0.8;
const CLEARANCE = 0.7;

export class Markers {
  readonly state: readonly Float32Array[];
  private readonly x: Float32Array;
  private readonly y: Float32Array;
  private readonly z: Float32Array;
  /** Below zero for one that belongs in the liquid. */
  private readonly radius: Float32Array;
  private readonly tally = floats(1);

  /** `isOpen` is 1 in the cells that may hold any. */
  constructor(
    private readonly cells: Cells,
    private readonly isOpen: Uint8Array,
    private readonly isFalling: (at: number) => boolean = () => false,
    private readonly capacity = 4 * Math.ceil((MOST_PER_CELL_OF_GRID * countOf(cells)) / 4),
  ) {
    [this.x, this.y, this.z, this.radius] = [0, 1, 2, 3].map(() => floats(capacity));
    this.state = [this.x, this.y, this.z, this.radius, this.tally];
  }

  private get count(): number {
    return this.tally[0];
  }

  move([u, v, w]: readonly Float32Array[], seconds: number): void {
    const {
      x,
      y,
      z,
      cells: { nx, ny, nz },
    } = this;
    movePoints(Math.ceil(this.count / 4), { x, y, z, u, v, w, nx, ny, nz, seconds });
  }

  /** Puts the liquid's markers that fall along a face back on the open side of it, where the grid can hold their drops. */
  keepOff(tank: Tank): void {
    const { x, y, z, radius, count } = this;
    for (let p = 0; p < count; p++) {
      if (radius[p] > 0 || !this.isFalling(this.cellOf(p))) continue;
      const [riseX, riseY] = slopeOfFloor(tank, x[p], y[p]);
      const upright = 1 / Math.hypot(riseX, riseY, 1);
      const out = upright * clamp(CLEARANCE - (z[p] - floorAt(tank, x[p], y[p])) * upright);
      x[p] -= out * riseX;
      y[p] -= out * riseY;
      z[p] += out;
    }
  }

  correct(phi: Float32Array): void {
    const {
      x,
      y,
      z,
      radius,
      count,
      cells: { nx, ny },
    } = this;
    inWorkspace(() => {
      const [values, asAir, asLiquid] = [this.sample(phi), copyIn(phi), copyIn(phi)];
      for (let p = 0; p < count; p++) {
        const side = Math.sign(radius[p]);
        if (side > 0 ? values[p] >= -radius[p] : values[p] <= TOUCHED_AT * radius[p]) continue;
        const cell = this.cellOf(p);
        const isFalling = side * values[p] < 0 && this.isFalling(cell);
        if (!this.isOpen[cell] || (isFalling && side > 0)) continue;
        const [i, j, k] = [Math.floor(x[p] - 0.5), Math.floor(y[p] - 0.5), Math.floor(z[p] - 0.5)];
        for (let corner = 0; corner < 8; corner++) {
          const [a, b, c] = [i + (corner & 1), j + ((corner >> 1) & 1), k + (corner >> 2)];
          const at = a + nx * (b + ny * c);
          const own =
            (isFalling ? -DROP : radius[p] - Number(side < 0) * SWELLING) -
            side * Math.sqrt((a + 0.5 - x[p]) ** 2 + (b + 0.5 - y[p]) ** 2 + (c + 0.5 - z[p]) ** 2);
          if (side > 0) asAir[at] = Math.max(asAir[at], own);
          else asLiquid[at] = Math.min(asLiquid[at], own);
        }
      }
      for (let at = 0; at < phi.length; at++)
        phi[at] =
          asAir[at] !== phi[at] && Math.abs(asAir[at]) <= Math.abs(asLiquid[at]) ? asAir[at] : asLiquid[at];
    });
  }

  /** Drops those that are no use, fits the rest to the surface, and fills the gaps. `turn` keys their places. */
  reseed(phi: Float32Array, turn: number): void {
    inWorkspace(() => {
      const crowds = bytes(phi.length);
      this.sift(phi, 0, crowds);
      const old = this.count;
      for (let at = 0; at < phi.length; at++)
        if (
          Math.abs(phi[at]) < SEEDED_WITHIN &&
          this.isOpen[at] &&
          crowds[at] < PER_CELL.fewest &&
          !this.isFalling(at)
        )
          this.sow(at, PER_CELL.usual - crowds[at], turn);
      this.sift(phi, old, crowds);
    });
  }

  /** Forgets all those near a place, where the surface has been put by other means. */
  clear(isCleared: (x: number, y: number, z: number) => boolean): void {
    for (let p = 0; p < this.count; p++) if (isCleared(this.x[p], this.y[p], this.z[p])) this.z[p] = -1;
  }

  private cellOf(p: number): number {
    const { nx, ny } = this.cells;
    const { x, y, z } = this;
    return x[p] > 0 && y[p] > 0 && z[p] > 0 && x[p] < nx && y[p] < ny && z[p] < this.cells.nz
      ? (x[p] | 0) + nx * ((y[p] | 0) + ny * (z[p] | 0))
      : 0;
  }

  private sample(field: Float32Array, first = 0): Float32Array {
    const [out, start] = [floats(this.count + 4), first - (first % 4)];
    const [x, y, z] = [this.x, this.y, this.z].map((axis) => axis.subarray(start));
    const { nx, ny, nz } = this.cells;
    sampleCells(Math.ceil((this.count - start) / 4), {
      x,
      y,
      z,
      field,
      out: out.subarray(start),
      nx,
      ny,
      nz,
    });
    return out;
  }

  private sow(at: number, wanted: number, turn: number): void {
    const { nx, ny } = this.cells;
    for (let n = 0; n < wanted && this.count < this.capacity; n++) {
      const p = this.tally[0]++;
      this.x[p] = (at % nx) + random(at, 3 * n, turn);
      this.y[p] = (Math.floor(at / nx) % ny) + random(at, 3 * n + 1, turn);
      this.z[p] = Math.floor(at / (nx * ny)) + random(at, 3 * n + 2, turn);
      this.radius[p] = 0;
    }
  }

  /** A new marker, which has no radius, takes the side that it is on. */
  private sift(phi: Float32Array, first: number, crowds: Uint8Array): void {
    const { x, y, z, radius, count } = this;
    const values = this.sample(phi, first);
    let kept = first;
    for (let p = first; p < count; p++) {
      const side = Math.sign(radius[p] || values[p]);
      const inside = side * values[p];
      const at = this.cellOf(p);
      const least =
        radius[p] === 0 ? RADII[0] : -(side < 0 ? DROPPED_AT.escapedLiquid : DROPPED_AT.escapedAir);
      if (
        !this.isOpen[at] ||
        inside > DROPPED_AT.own ||
        inside < least ||
        crowds[at] >= PER_CELL.most * (inside < 0 ? 2 : 1)
      )
        continue;
      crowds[at]++;
      x[kept] = x[p];
      y[kept] = y[p];
      z[kept] = z[p];
      radius[kept++] = side * clamp(inside, RADII[0], RADII[1]);
    }
    this.tally[0] = kept;
  }
}
