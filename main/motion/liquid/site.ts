// The ground and the water under a box, and the tank that they make.
import { fromPlot, intoPlot, placesOver, type Plot } from '../../../shared/buildings/settlement';
import type { Place } from '../../../shared/curves/spline';
import { boundsAround } from '../../../shared/landscape/grid';
import { DRY, RIVER_POINT, type Landscape } from '../../../shared/landscape/landscape';
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { mix, rangeOf } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { LiquidBox } from '../../../shared/motion/liquid';
import { GRAVITY } from '../../../shared/motion/ocean';
import type { Vec2 } from '../../../shared/motion/wind';
import type { Buckets } from '../../solvers/fields/buckets';
import { gapTo, riverReaches, shareAlong, type Reach } from '../../solvers/fields/reaches';
import { NO_WATER, type Cells, type Tank } from '../../solvers/liquid/tank';
import { Shores } from '../../solvers/paths/shores';

/** The layers of cells under the lowest ground, which hold no liquid. */
export const UNDERFLOOR = 2;
const FEWEST_CELLS = 12;
/** A river that comes in is given at least this depth in cells, and this share of a ripple's speed there, or the grid would lose it. */
const [SHALLOWEST_RIVER, SLOWEST_RIVER] = [1.9, 0.8];

/** Why a box has nothing to simulate. */
export class NothingThere extends Error {}

export interface WaterHere {
  readonly level: number;
  readonly flow: Vec2;
}

export class Site {
  private readonly ground: Ground;
  private readonly shores: Shores;
  private readonly rivers: Buckets<Reach>;

  constructor({ grid, size, parts: { height, waters } }: Landscape, around: Place, reach: number) {
    const area = boundsAround(around.x, around.y, reach);
    this.ground = { grid, height };
    this.shores = new Shores({ grid, size, height, waters }, area, 0);
    this.rivers = riverReaches(waters?.rivers ?? [], area, 1);
  }

  groundAt(x: number, y: number): number {
    return groundAt(this.ground, x, y);
  }

  /** Of a lake or the sea, or `DRY`. */
  standingAt(x: number, y: number): number {
    return this.shores.levelOver(x, y);
  }

  waterAt(x: number, y: number, leastDepth = 0): WaterHere | null {
    const standing = this.standingAt(x, y);
    if (standing !== DRY) return { level: standing, flow: [0, 0] };
    const reach = this.rivers
      .near(x, y)
      .reduce<Reach | null>(
        (best, each) => (gapTo(each, x, y) < (best ? gapTo(best, x, y) : 0) ? each : best),
        null,
      );
    if (!reach) return null;
    const { points, start, end } = reach;
    const valueOf = (name: keyof typeof RIVER_POINT): number =>
      mix(points[start + RIVER_POINT[name]], points[end + RIVER_POINT[name]], shareAlong(reach, x, y));
    const [east, north, ground] = [
      points[end] - points[start],
      points[end + 1] - points[start + 1],
      this.groundAt(x, y),
    ];
    const depth = Math.min(valueOf('depth'), Math.max(valueOf('surface') - ground, 0.5 * valueOf('depth')));
    const given = Math.max(depth, leastDepth);
    const speed =
      Math.max(
        (valueOf('speed') * valueOf('depth')) / given,
        SLOWEST_RIVER * Math.sqrt(GRAVITY * leastDepth),
      ) / Math.hypot(east, north);
    return depth > 0 ? { level: ground + given, flow: [speed * east, speed * north] } : null;
  }

  /** The top of the ground or of its water. */
  surfaceAt(x: number, y: number): number {
    return this.waterAt(x, y)?.level ?? this.groundAt(x, y);
  }

  /** Over a plot, finely enough for a box. */
  rangeOver(plot: Plot, valueAt: (x: number, y: number) => number): [number, number] {
    const quarters = [-1, 1].flatMap((x) =>
      [-1, 1].map((y) => fromPlot(plot, (x * plot.width) / 4, (y * plot.depth) / 4)),
    );
    const places = quarters.flatMap(([x, y]) =>
      placesOver({ ...plot, x, y, width: plot.width / 2, depth: plot.depth / 2 }, 1e-3),
    );
    return rangeOf(places.map((place) => valueAt(...place)));
  }
}

/** A box of whole cells, and the way between metres and those. */
export class Frame {
  readonly cells: Cells;
  readonly box: LiquidBox;

  /** `foot` and `top` are the heights that it is to hold. */
  constructor(
    plot: Plot,
    foot: number,
    top: number,
    readonly cell: number,
    readonly rowCells = 1,
  ) {
    const countFor = (metres: number): number => Math.max(FEWEST_CELLS, Math.ceil(metres / cell));
    const [nx, ny, nz] = [
      4 * Math.ceil(countFor(plot.width) / 4),
      countFor(plot.depth / rowCells),
      countFor(top - foot + (UNDERFLOOR + 1) * cell),
    ];
    this.cells = { nx, ny, nz };
    this.box = {
      ...plot,
      width: nx * cell,
      depth: ny * cell * rowCells,
      bottom: foot - UNDERFLOOR * cell,
      height: nz * cell,
    };
  }

  heightOf(z: number): number {
    return (z - this.box.bottom) / this.cell;
  }

  placeOf(x: number, y: number, z: number): Vec3 {
    const [along, back] = intoPlot(this.box, x, y);
    return [
      along / this.cell + this.cells.nx / 2,
      back / (this.cell * this.rowCells) + this.cells.ny / 2,
      this.heightOf(z),
    ];
  }

  vectorOf(east: number, north: number, up = 0): Vec3 {
    const [along, back] = intoPlot({ ...this.box, x: 0, y: 0 }, east, north);
    return [along / this.cell, back / this.cell, up / this.cell];
  }

  /** A value for each column, from its place on the map. */
  map(valueAt: (x: number, y: number) => number): Float32Array {
    const {
      box,
      cells: { nx, ny },
    } = this;
    return new Float32Array(nx * ny).map((_, column) =>
      valueAt(
        ...fromPlot(
          box,
          (((column % nx) + 0.5) / nx - 0.5) * box.width,
          ((Math.floor(column / nx) + 0.5) / ny - 0.5) * box.depth,
        ),
      ),
    );
  }

  /** It is fed by the world's water only if it is given a share of that. */
  tankOn(site: Site, hasWalls: boolean, feeding = 0): Tank {
    const { cell, rowCells, cells } = this;
    const waterAt = (x: number, y: number): WaterHere | null => {
      const water = feeding > 0 ? site.waterAt(x, y) : null;
      const isComingIn = water && water.flow[0] * (this.box.x - x) + water.flow[1] * (this.box.y - y) > 0;
      return isComingIn ? site.waterAt(x, y, SHALLOWEST_RIVER * cell) : water;
    };
    const [flowX, flowY] = [0, 1].map((axis) =>
      this.map((x, y) => feeding * this.vectorOf(...(waterAt(x, y)?.flow ?? [0, 0]))[axis]),
    );
    return {
      ...cells,
      cell,
      rowCells,
      hasWalls,
      flowX,
      flowY,
      floor: this.map((x, y) => Math.max(1, this.heightOf(site.groundAt(x, y)))),
      level: this.map((x, y) =>
        Math.max(NO_WATER, Math.min(cells.nz - 2, this.heightOf(waterAt(x, y)?.level ?? -Infinity))),
      ),
    };
  }
}

/** The side of the cubes that fill some lengths with about so many. */
export function cellFor(lengths: Vec3, count: number): number {
  let cell = Math.cbrt((lengths[0] * lengths[1] * lengths[2]) / count);
  for (let pass = 0; pass < 12; pass++)
    cell *= Math.cbrt(
      lengths.reduce((cells, metres) => cells * Math.max(FEWEST_CELLS, metres / cell + 2), 1) / count,
    );
  return cell;
}
