// Takes from water's velocity the gradient of the pressure that leaves it without divergence. The pressure is zero
// where the surface crosses between two cells (Gibou and others 2002). It is in cells²/s², for each unit of density.
import { extend } from '../../kernels/built/liquidStencils';
import { floats, inWorkspace } from '../../kernels/workspace';
import { SIDE, type Bed } from './bed';
import { Poisson } from './poisson';
import { BAND, countOf, fillGhosts, stridesOf, type Tank } from './tank';

const TOLERANCE = 2e-4;
const THINNEST_CROSSING = 0.01;
/** What a cell is to the solve. */
const CELL = { air: 0, water: 1, outlet: 2, closed: 3 } as const;

export class Projection {
  readonly pressure: Float32Array;
  private readonly poisson: Poisson;
  private readonly sorts: Uint8Array;

  constructor(
    private readonly tank: Tank,
    private readonly bed: Bed,
    private readonly gravity: number,
  ) {
    this.pressure = floats(countOf(tank));
    this.poisson = new Poisson(tank);
    this.sorts = new Uint8Array(countOf(tank));
  }

  /** It also carries the velocity some way out into the air and the ground. */
  apply(phi: Float32Array, velocity: readonly Float32Array[], seconds: number): void {
    inWorkspace(() => {
      this.sort(phi);
      const given = floats(phi.length);
      this.poisson.diagonal.fill(0);
      for (const axis of [0, 1, 2]) this.assemble(axis, phi, velocity[axis], given, 1 / seconds);
      this.poisson.solve(this.pressure, given, TOLERANCE);
      for (const axis of [0, 1, 2]) this.push(axis, phi, velocity[axis], seconds);
    });
  }

  private sort(phi: Float32Array): void {
    const {
      sorts,
      pressure,
      bed: { sides },
      tank: { nx, ny, nz, level },
    } = this;
    for (let k = 0, at = 0; k < nz; k++) {
      for (let column = 0; column < nx * ny; column++, at++) {
        const side = sides[column];
        const isWet = phi[at] < 0 && k < nz - 1;
        const sort =
          k === 0 || side >= SIDE.inlet
            ? CELL.closed
            : !isWet
              ? CELL.air
              : side === SIDE.outlet
                ? CELL.outlet
                : CELL.water;
        sorts[at] = sort;
        if (sort !== CELL.water)
          pressure[at] = sort === CELL.outlet ? this.gravity * (level[column] - k - 0.5) : 0;
      }
    }
  }

  private assemble(
    axis: number,
    phi: Float32Array,
    velocity: Float32Array,
    given: Float32Array,
    rate: number,
  ): void {
    const {
      sorts,
      pressure,
      poisson: { diagonal },
    } = this;
    const [stride, openings, couplings] = [
      stridesOf(this.tank)[axis],
      this.bed.openings[axis],
      this.poisson.couplings[axis],
    ];
    couplings.fill(0);
    for (let after = stride; after < phi.length; after++) {
      const before = after - stride;
      if (openings[after] === 0 || (sorts[before] !== CELL.water && sorts[after] !== CELL.water)) continue;
      const open = openings[after];
      if (sorts[before] === sorts[after]) couplings[after] = open;
      for (let end = 0; end < 2; end++) {
        const own = end ? after : before;
        const other = end ? before : after;
        if (sorts[own] !== CELL.water) continue;
        given[own] += (end ? rate : -rate) * open * velocity[after];
        if (sorts[other] === CELL.outlet) given[own] += open * pressure[other];
        if (sorts[other] !== CELL.closed)
          diagonal[own] += sorts[other] === CELL.air ? open / wetShare(phi[own], phi[other]) : open;
      }
    }
  }

  private push(axis: number, phi: Float32Array, velocity: Float32Array, seconds: number): void {
    const { sorts, pressure, tank } = this;
    const [stride, openings] = [stridesOf(tank)[axis], this.bed.openings[axis]];
    const [known, out, outKnown] = [0, 1, 2].map(() => floats(phi.length));
    for (let after = 0; after < phi.length; after++) {
      const before = after - stride;
      const first = before < 0 ? CELL.closed : sorts[before];
      const second = sorts[after];
      if (openings[after] === 0 || (first !== CELL.water && second !== CELL.water)) {
        velocity[after] = 0;
        continue;
      }
      known[after] = 1;
      if (first === CELL.closed || second === CELL.closed) continue;
      const share =
        first === CELL.air
          ? wetShare(phi[after], phi[before])
          : second === CELL.air
            ? wetShare(phi[before], phi[after])
            : 1;
      velocity[after] -= (seconds * (pressure[after] - pressure[before])) / share;
    }
    const { nx, ny, nz } = tank;
    for (let pair = 0; pair < BAND / 2; pair++) {
      extend(nz - 2, { field: velocity, known, out, outKnown, nx, ny });
      extend(nz - 2, { field: out, known: outKnown, out: velocity, outKnown: known, nx, ny });
    }
    fillGhosts(tank, velocity);
  }
}

/** How much of the way from a wet cell to a dry one is under water. */
const wetShare = (wet: number, dry: number): number =>
  Math.max(THINNEST_CROSSING, wet / (wet - Math.max(dry, 0)));
