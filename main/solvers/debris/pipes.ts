// The pipe model of Mei, Decaudin and Hu (2007), with eight pipes to a sample, since four cut rills along the axes.
// Each sample has a bed b, water d, sediment s and outflows f. With S the steepest of the drops in b + d to its
// neighbours, each over its length in cells:
//   f ← max(0, inertia · f + gravity · d · (drop − focus · S)), scaled so that the discharge q = Σf ≤ fastest · d
//   C = (carrying · q − threshold) · S, and the bed gives up scouring · (C − s), or takes settling · (s − C).
// Sediment rides with the outflows, so none is lost. Flows are depths a step, and time has no other unit.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { findSeamFlows, packField, placeGhosts, sweepBlocks, unpackField } from '../../kernels/built/pipes';
import { copyIn, floats } from '../../kernels/workspace';

export interface PipeRules {
  readonly gravity: number;
  /** Deeper water pushes no harder than this. Ponds settle if its product with `gravity` is no more than 0.1. */
  readonly deepestPipe: number;
  readonly carrying: number;
  /** Sheets of water carry nothing, so only gathered streams cut. */
  readonly threshold: number;
  /** Bounds on the capacity's two factors. No pit is dug while `mostCarried` × `scouring` is under 1. */
  readonly mostCarried: number;
  readonly steepestDrop: number;
  readonly scouring: number;
  readonly settling: number;
  /** The share of water that does not evaporate or soak away in a step. */
  readonly retention: number;
}

export const PIPES = {
  /** The share of its flow that a pipe keeps from step to step. */
  inertia: 0.5,
  /** The most of its water that a sample gives up in a step. All of it would set up a chequerboard. */
  fastest: 0.9,
  /** Pipes with less than this share of the steepest drop get no push, which gathers sheets into streams. */
  focus: 0.4,
  /** In one step, silt can fill this share of the room under the water and the highest bank. */
  roomShare: 0.25,
  /** Added to divisors, so that dry samples need no test. */
  film: 1e-12,
} as const;

/** In the order of the kernels' `Rules`. */
function listed(rules: PipeRules): number[] {
  const {
    gravity,
    deepestPipe,
    carrying,
    threshold,
    mostCarried,
    steepestDrop,
    scouring,
    settling,
    retention,
  } = rules;
  const { inertia, fastest, focus, roomShare, film } = PIPES;
  return [
    [gravity, deepestPipe, carrying, threshold, mostCarried, steepestDrop, scouring, settling, retention],
    [inertia, fastest, focus, Math.SQRT2 * focus, Math.SQRT1_2, roomShare, film],
  ].flat();
}

const RULE_COUNT = 16;
/** Places in the kernels' `Group`. */
const PLACES = { bed: 0, water: 1, sediment: 2, rain: 3 };
const FIELDS_PER_GROUP = 13;
const BLOCK_ROWS = 32;
const WALL_HEIGHT = 1e6;

/** The ground falls away outside as steeply as it slopes inside, so a rill neither ponds at the edge nor follows it. */
export function openEdges({ columns, rows }: Grid, ground: Field): Float32Array {
  const side = (length: number, start: number, along: number, inward: number): number[] =>
    Array.from({ length }, (_, place) => {
      const i = start + place * along;
      return -Math.hypot(
        ground[i] - ground[i + inward],
        ground[i] - ground[place > 0 ? i - along : i + along],
      );
    });
  return Float32Array.from([
    ...side(rows, 0, columns, 1),
    ...side(rows, columns - 1, columns, -1),
    ...side(columns, 0, 1, columns),
    ...side(columns, (rows - 1) * columns, 1, -columns),
  ]);
}

export const closedEdges = ({ columns, rows }: Grid): Float32Array =>
  new Float32Array(2 * (columns + rows)).fill(WALL_HEIGHT);

/** Ground with water on it. It lives in the workspace, and takes the room of 13 fields. */
export class Catchment {
  private readonly state: Float32Array;
  private readonly exportedByRow: Float32Array;
  private readonly rules = floats(4 * RULE_COUNT);
  private readonly rises: Float32Array;
  private hasGhosts = false;

  /** `rises` comes from `openEdges` or `closedEdges`. */
  constructor(
    private readonly grid: Grid,
    rises: Float32Array,
  ) {
    this.state = floats(4 * FIELDS_PER_GROUP * (Math.ceil(grid.columns / 4) + 2) * (grid.rows + 2));
    this.exportedByRow = floats(grid.rows);
    this.rises = copyIn(rises);
  }

  write(name: keyof typeof PLACES, field: Field, factor = 1): void {
    // Interpolation can leave a depth below zero.
    const least = name === 'bed' ? -Infinity : 0;
    packField(this.grid.rows, { ...this.grid, state: this.state, field, place: PLACES[name], factor, least });
    this.hasGhosts = false;
  }

  read(name: keyof typeof PLACES): Field {
    const field = new Float32Array(sampleCount(this.grid));
    unpackField(this.grid.rows, { ...this.grid, state: this.state, field, place: PLACES[name] });
    return field;
  }

  step(given: PipeRules): void {
    const { state, rises, rules, exportedByRow: exported } = this;
    const { columns, rows } = this.grid;
    const blocks = Math.ceil(rows / BLOCK_ROWS);
    listed(given).forEach((value, place) => rules.fill(value, 4 * place, 4 * place + 4));
    if (!this.hasGhosts) placeGhosts(rows, { state, rises, columns, rows });
    this.hasGhosts = true;
    findSeamFlows(blocks, { state, rules, columns, rows, blockRows: BLOCK_ROWS });
    sweepBlocks(blocks, { state, rules, rises, exported, columns, rows, blockRows: BLOCK_ROWS });
  }

  /** Cubic metres of sediment that have left by the edge. */
  exported(): number {
    return this.grid.cell ** 2 * this.exportedByRow.reduce((sum, depth) => sum + depth);
  }
}
