// Rockfall and scree. A skin of rock on cliffs is loosened, and thermal steps slide it, with any loose material
// that lies there already, until it rests at the talus slope. Loosened rock that has no reason to move stays rock.
// Each rung starts from the heaps of the one before and takes a bounded number of steps.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { limitCuts } from '../../kernels/built/earthwork';
import { loosenCliffs } from '../../kernels/built/rockfall';
import { floats, inWorkspace, resident } from '../../kernels/workspace';
import { combine, multiply } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { balance, earthworkOf, inheritedChange, type Earthwork } from './earthwork';
import { heapOf, thermalStep } from './thermal';

export interface Rockfall {
  /** Metres of rock that a cliff can lose, measured square to its face. */
  readonly depth: number;
  /** Rise over run at which loose material rests, and at which rock sheds in full. */
  readonly talusSlope: number;
  readonly cliffSlope: number;
  /** How unevenly cliffs shed, from 0 to 1, and the metres between the places that shed most. */
  readonly chutes: number;
  readonly chuteSpacing: number;
  readonly key: number;
}

export interface Hillside {
  readonly ground: Field;
  readonly deposit: Field | undefined;
  /** The share of what could move that does, or null for all of it. */
  readonly weight: Field | null;
}

/** Rock starts to shed at this share of the cliff slope. */
const SOUND_SHARE = 0.7;
/**
 * Interpolation smears a heap's toe over a coarse cell. This share of one cell's talus drop is cut from every
 * inherited heap and shed afresh, which gives it a new surface.
 */
const TRIM = 0.4;
/** Coarse rungs carry debris far, and fine ones only settle it. The last number holds for all finer rungs. */
const STEPS_BY_LEVEL = [96, 40, 20, 20, 16];

/** The depth at each sample that is free to slide. */
function mobileDepth(grid: Grid, { ground, deposit, weight }: Hillside, rockfall: Rockfall): Field {
  const { rows, cell } = grid;
  const { depth, cliffSlope, chutes, chuteSpacing, key } = rockfall;
  const mobile = floats(ground.length);
  // Chutes that the grid cannot resolve would be noise from cell to cell.
  const chuteContrast = chutes * clamp(chuteSpacing / (2 * cell) - 1, 0, 1);
  const soundSlope = SOUND_SHARE * cliffSlope;
  loosenCliffs(rows, {
    ...grid,
    ground,
    mobile,
    depth,
    soundSlope,
    cliffSlope,
    chuteSpacing,
    chuteContrast,
    key,
  });
  // The skin reaches behind the brink, and takes ledges and crests with the faces around them.
  blurInPlace(grid, mobile, Math.max(depth, cell));
  if (deposit) combine(mobile, mobile, 1, deposit);
  if (weight) multiply(mobile, weight);
  return mobile;
}

export function shedScree(
  grid: Grid,
  level: number,
  hillside: Hillside,
  rockfall: Rockfall,
  coarser: Earthwork | undefined,
): Earthwork {
  return inWorkspace(() => {
    const ground = resident(hillside.ground);
    const mobile = mobileDepth(grid, { ...hillside, ground }, rockfall);
    const change = inheritedChange(grid, ground, coarser, TRIM * rockfall.talusSlope * grid.cell);
    limitCuts(grid.rows, { change, deepest: mobile, columns: grid.columns });
    balance(grid, change, 0);
    inWorkspace(() => {
      const surface = combine(floats(ground.length), ground, 1, change);
      const heap = heapOf(surface, combine(change, change, 1, mobile));
      const steps = STEPS_BY_LEVEL[Math.min(level, STEPS_BY_LEVEL.length - 1)];
      for (let step = 0; step < steps; step++) thermalStep(grid, heap, rockfall.talusSlope);
      combine(change, heap.loose, -1, mobile);
    });
    return earthworkOf(ground, change);
  });
}
