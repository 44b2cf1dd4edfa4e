// One step of main/solvers/debris/pipes.ts, a sample at a time, on arrays with a ring of ghost samples.
import { PIPES, type PipeRules } from '../../main/solvers/debris/pipes';
import type { Field, Grid } from '../../shared/landscape/grid';

/** Steps east and south. Each pipe and its opposite differ in their lowest bit, and the last four are diagonal. */
const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
];
const STRAIGHT = 4;
const ALL = 8;
const { inertia, fastest, focus, roomShare, film } = PIPES;

/** Quicker than `Math.max`, which branches. */
const positive = (value: number) => 0.5 * (value + Math.abs(value));

type Name = 'bed' | 'water' | 'sediment' | 'rain';

export class ReferenceCatchment {
  private readonly stride: number;
  private readonly offsets: Int32Array;
  private readonly fields: Record<Name | 'level' | 'load' | 'taken' | 'flows', Float32Array>;

  constructor(
    private readonly grid: Grid,
    private readonly rises: Float32Array,
  ) {
    this.stride = grid.columns + 2;
    this.offsets = Int32Array.from(DIRECTIONS, ([east, south]) => east + south * this.stride);
    const field = (each = 1) => new Float32Array(each * this.stride * (grid.rows + 2));
    this.fields = {
      bed: field(),
      water: field(),
      sediment: field(),
      rain: field(),
      level: field(),
      load: field(),
      taken: field(),
      flows: field(ALL),
    };
  }

  private placeOf(i: number) {
    return (Math.floor(i / this.grid.columns) + 1) * this.stride + (i % this.grid.columns) + 1;
  }

  write(name: Name, field: Field) {
    field.forEach((value, i) => (this.fields[name][this.placeOf(i)] = value));
  }

  read(name: Name) {
    return new Float32Array(this.grid.columns * this.grid.rows).map(
      (_, i) => this.fields[name][this.placeOf(i)],
    );
  }

  step(rules: PipeRules) {
    const { columns, rows } = this.grid;
    this.findLevels();
    for (let row = 1; row <= rows; row++) this.findFlows(row * this.stride + 1, columns, rules);
    for (let row = 1; row <= rows; row++) this.move(row * this.stride + 1, columns, rules);
  }

  private findLevels() {
    const { stride, rises } = this;
    const { columns, rows } = this.grid;
    const { bed, water, level } = this.fields;
    for (let i = 0; i < level.length; i++) level[i] = bed[i] + water[i];
    const ghost = (i: number, outward: number, rise: number) => {
      bed[i + outward] = level[i] + rise;
      level[i + outward] = level[i] + rise;
    };
    for (let row = 0; row < rows; row++) {
      ghost((row + 1) * stride + 1, -1, rises[row]);
      ghost((row + 1) * stride + columns, 1, rises[rows + row]);
    }
    for (let column = -1; column <= columns; column++) {
      const nearest = Math.min(Math.max(column, 0), columns - 1);
      ghost(stride + column + 1, -stride, rises[2 * rows + nearest]);
      ghost(rows * stride + column + 1, stride, rises[2 * rows + columns + nearest]);
    }
  }

  private findFlows(start: number, count: number, rules: PipeRules) {
    const { offsets } = this;
    const { bed, water, sediment, level, load, taken, flows } = this.fields;
    for (let i = start; i < start + count; i++) {
      let drop = 0;
      for (let pipe = 0; pipe < ALL; pipe++) {
        const slope = (level[i] - level[i + offsets[pipe]]) * (pipe < STRAIGHT ? 1 : Math.SQRT1_2);
        if (slope > drop) drop = slope;
      }
      const push = rules.gravity * Math.min(water[i], rules.deepestPipe);
      let wanted = 0;
      for (let pipe = 0; pipe < ALL; pipe++) {
        const fall = level[i] - level[i + offsets[pipe]];
        const head = (pipe < STRAIGHT ? fall : Math.SQRT1_2 * fall) - focus * drop;
        const flow = positive(inertia * flows[ALL * i + pipe] + push * head);
        flows[ALL * i + pipe] = flow;
        wanted += flow;
      }
      const discharge = Math.min(wanted, fastest * water[i]);
      const scale = discharge / (wanted + film);
      for (let pipe = 0; pipe < ALL; pipe++) flows[ALL * i + pipe] *= scale;

      const carried = Math.min(Math.max(0, rules.carrying * discharge - rules.threshold), rules.mostCarried);
      const spare = carried * Math.min(drop, rules.steepestDrop) - sediment[i];
      let change = -rules.scouring * spare;
      if (spare < 0) {
        const bank = Math.max(bed[i], bed[i - 1], bed[i + 1], bed[i - this.stride], bed[i + this.stride]);
        change = Math.min(-rules.settling * spare, roomShare * (bank - bed[i] + water[i]));
      }
      taken[i] = bed[i] - Math.fround(bed[i] + change);
      load[i] = (sediment[i] + taken[i]) / (water[i] + film);
    }
  }

  private move(start: number, count: number, { retention }: PipeRules) {
    const { offsets } = this;
    const { bed, water, sediment, rain, load, taken, flows } = this.fields;
    for (let i = start; i < start + count; i++) {
      let staying = water[i];
      let inflow = 0;
      let carriedIn = 0;
      for (let pipe = 0; pipe < ALL; pipe++) {
        const neighbour = i + offsets[pipe];
        const flow = flows[ALL * neighbour + (pipe ^ 1)];
        staying -= flows[ALL * i + pipe];
        inflow += flow;
        carriedIn += flow * load[neighbour];
      }
      bed[i] -= taken[i];
      sediment[i] = (staying + film) * load[i] + carriedIn;
      water[i] = (staying + inflow) * retention + rain[i];
    }
  }
}
