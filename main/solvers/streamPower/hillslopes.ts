// Steady mountains with hillsides. Stream power alone steepens without end as the area shrinks, so slopes are held
// under a limit that varies with the rock, and the cliffs that a fixed network leaves along its divides slump back.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { trimCliffs } from '../../kernels/built/streamPowerCliffs';
import { describeRock, limitDrops, slump } from '../../kernels/built/streamPowerSlopes';
import { sumDropsNear } from '../../kernels/built/streamPowerSteady';
import { floats, inWorkspace } from '../../kernels/workspace';
import { addInto, foursIn } from '../fields/arithmetic';
import { steadySlope } from './law';
import { findDrops, jitter, type Rising } from './steady';

export interface Mountains extends Rising {
  /** The ground that is lifted. Water runs over it and the rise together. */
  readonly base: Field;
  /** Rise over run. */
  readonly steepest: number;
  /** From a ridge to the head of a river, in metres. */
  readonly hillslopeLength: number;
  /** The same on every grid. */
  readonly rockKey: number;
}

export interface Effort {
  readonly passes: number;
  /** In cells' worth of slope. */
  readonly jitter: number;
  /** How many cells up a hillside a change is felt in one pass. */
  readonly reach: number;
}

interface Rock {
  readonly limit: Field;
  readonly gullying: Field;
}

/** How much of each pass's answer is taken. All of it would have receivers swap to and fro. */
const RELAXATION = 0.55;
/** The size of the largest patches of rock, in hillslope lengths. */
const PATCH_SIZE = 4;
/** Higher than any ground, so that no water leaves over it. */
const WALL = 1e9;
/** Trimming leaves streaks along the grid. Passes rework those of the first, and the last spares all but cliffs. */
const CRAG_EXCESS = 1.25;
const LEAST_TRIMMED_COLUMNS = 6;

/** Visits the samples on the grid's edge that are rising. */
function forEachWall(
  { columns, rows }: Grid,
  uplift: Field,
  visit: (edge: number, inner: number) => void,
): void {
  const visitIfRising = (edge: number, inward: number): void => {
    if (uplift[edge] > 0) visit(edge, edge + inward);
  };
  for (let start = columns; start < (rows - 1) * columns; start += columns) {
    visitIfRising(start, 1);
    visitIfRising(start + columns - 1, -1);
  }
  for (let column = 0; column < columns; column++) {
    visitIfRising(column, columns);
    visitIfRising((rows - 1) * columns + column, -columns);
  }
}

function extendToWalls({ drainage, uplift }: Mountains, rise: Field): void {
  forEachWall(drainage.grid, uplift, (edge, inner) => (rise[edge] = rise[inner]));
}

function rockOf({ drainage, uplift, law, steepest, hillslopeLength, rockKey }: Mountains): Rock {
  const { columns, rows, cell } = drainage.grid;
  const rock = { limit: floats(uplift.length), gullying: floats(uplift.length) };
  describeRock(rows, {
    ...rock,
    uplift,
    direction: drainage.direction,
    columns,
    full: cell * steadySlope(law, hillslopeLength ** 2),
    steepest: cell * steepest,
    cyclesPerCell: cell / (PATCH_SIZE * hillslopeLength),
    key: rockKey,
  });
  return rock;
}

function reroute({ drainage, uplift, base }: Mountains, surface: Field): void {
  addInto(surface, 1, base, 1);
  forEachWall(drainage.grid, uplift, (edge) => (surface[edge] = WALL));
  drainage.route(surface);
}

function solveInto(next: Field, former: Field, mountains: Mountains, rock: Rock, reach: number): void {
  const { direction, tally } = mountains.drainage;
  findDrops(mountains, next);
  limitDrops(foursIn(next), { ...rock, drop: next, direction, tally });
  mountains.drainage.upstream(sumDropsNear, { drop: next, former, tally, reach });
  extendToWalls(mountains, next);
}

function slumpInto(slumped: Field, rise: Field, mountains: Mountains, rock: Rock): void {
  const { direction, grid } = mountains.drainage;
  slump(grid.rows, { ...rock, rise, slumped, direction, columns: grid.columns });
  extendToWalls(mountains, slumped);
}

/** Slumping works back only a cell a round, so it can leave the tallest cliffs standing. */
function trim(mountains: Mountains, rise: Field, excess: number): void {
  const { columns, rows, cell } = mountains.drainage.grid;
  if (columns < LEAST_TRIMMED_COLUMNS) return;
  trimCliffs({ rise, columns, rows, step: excess * cell * mountains.steepest });
  extendToWalls(mountains, rise);
}

/**
 * Brings `rise` towards steady state. Water does not leave by the grid's edge where that is rising, so a range runs
 * off the edge at its full height.
 */
export function settleMountains(mountains: Mountains, rise: Field, effort: Effort): void {
  inWorkspace(() => {
    const rock = rockOf(mountains);
    const scratch = floats(rise.length);
    trim(mountains, rise, 1);
    for (let pass = 0; pass < effort.passes; pass++) {
      jitter(mountains.drainage.grid, rise, scratch, effort.jitter, mountains.key + pass);
      reroute(mountains, scratch);
      solveInto(scratch, rise, mountains, rock, effort.reach);
      addInto(rise, 1 - RELAXATION, scratch, RELAXATION);
      slumpInto(scratch, rise, mountains, rock);
      slumpInto(rise, scratch, mountains, rock);
    }
    trim(mountains, rise, CRAG_EXCESS);
  });
}
