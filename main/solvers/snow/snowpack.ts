// One season of snow: it falls by warmth and rainfall, drifts, slides, and then melts by degrees and sunshine, so
// fallen = lying + melted + what crossed the edge. Deep drifts and avalanche snow outlast the melt far below the snow
// line. A fine grid starts from what a coarser one moved, and slides that off its own finer ribs.
// Nothing is left from earlier years, so there are no glaciers.
import { sampleCount, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { dropSnow, measureCover, meltSnow } from '../../kernels/built/snowfall';
import { measureHold } from '../../kernels/built/snowSlide';
import { copyIn, floats, inWorkspace, keep, resident } from '../../kernels/workspace';
import type { Climate } from '../climate/climate';
import type { Bearing } from '../climate/sweep';
import { combine, scale, volumeOf } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { descentOf } from '../fields/descent';
import { hollownessOf } from '../fields/relief';
import { upsample } from '../fields/upsample';
import { driftSnow } from './drift';
import { slideSnow } from './slide';

export interface SnowRules {
  /** The warmth at which a full fall on open, level ground just lasts. */
  readonly lastsBelow: number;
  /** The depth that a metre of rainfall gives where it is all snow. */
  readonly fullFall: number;
  readonly slideSlope: number;
  readonly windFrom: Bearing;
  /** The share of its snow that the most exposed ground loses to the wind. */
  readonly scour: number;
  /** How far noise moves the warmth at which snow melts, in degrees. */
  readonly patchDegrees: number;
  readonly key: number;
}

export interface SnowTerrain extends Climate {
  readonly grid: Grid;
  readonly size: Size;
  readonly height: Field;
  /** The share of the snow that falls, or null for all of it. */
  readonly share: Field | null;
}

/** What wind and sliding did on one grid. */
export interface Transport {
  /** The depth that each sample gained, before any melted. */
  readonly gain: Field;
  /** The share of the fallen snow that is still on the grid. */
  readonly retained: number;
}

export interface Snowpack {
  readonly depth: Field;
  /** The share of the ground that is hidden. */
  readonly cover: Field;
  /** The ground with the snow on it. */
  readonly surface: Field;
  readonly transport: Transport;
  /** In cubic metres. */
  readonly volumes: { readonly fallen: number; readonly melted: number };
}

// Lengths as shares of the world's long side, since its landforms grow with it.
const LONGEST_SLIDE = 1 / 20;
const DRIFT_REACH = 1 / 200;
const GULLY_REACH = 1 / 300;
const PATCH_SIZE = 1 / 45;
/** Enough to clear the ribs that a coarser grid could not show. */
const REFINING_STEPS = 3;
/** Snow settles sideways over this many times its depth, which only cells of about that size can show. */
const SLUMP = 1.5;
const PEDESTAL_ROUNDING = 1e-5;

function fall({ grid, warmth, rainfall, share }: SnowTerrain, { lastsBelow, fullFall }: SnowRules): Field {
  const fallen = share ? copyIn(share) : floats(sampleCount(grid)).fill(1);
  dropSnow(grid.rows, { ...grid, warmth, rainfall, fallen, lastsBelow, fullFall });
  return fallen;
}

/** Moves fallen snow as a coarser grid did. Interpolation alone would not keep its volume. */
function moveAsBefore(grid: Grid, depth: Field, { gain, retained }: Transport): void {
  const wanted = retained * volumeOf(grid, depth);
  inWorkspace(() => combine(depth, depth, 1, upsample(grid, gain, floats(depth.length)), 0));
  const found = volumeOf(grid, depth);
  if (found > 0) scale(depth, wanted / found);
}

/** A blur's tail never ends. On a pedestal it is lost in rounding, so bare ground stays bare. */
function slumpSnow(grid: Grid, depth: Field, reach: number, spare: Field): void {
  blurInPlace(grid, combine(depth, depth, 1, spare.fill(reach)), reach);
  combine(depth, depth, -1, spare.fill(reach * (1 + PEDESTAL_ROUNDING)), 0);
}

/** `coarser` is the transport on the grid with twice the cell. Without it, snow makes its whole journey here. */
export function laySnow(terrain: SnowTerrain, rules: SnowRules, coarser?: Transport): Snowpack {
  const { grid, size, sun } = terrain;
  const { cell, rows } = grid;
  const side = Math.max(...size);
  return inWorkspace(() => {
    const height = resident(terrain.height);
    const warmth = resident(terrain.warmth);
    const slope = descentOf(grid, height, floats(height.length));
    const hollowness = hollownessOf(grid, height, Math.max(GULLY_REACH * side, cell), floats(height.length));
    const fresh = fall({ ...terrain, warmth }, rules);
    const fallen = volumeOf(grid, fresh);
    const depth = copyIn(fresh);
    const spare = floats(height.length);
    const known = { ...grid, ...rules, slope, hollowness, warmth, depth };

    if (coarser) moveAsBefore(grid, depth, coarser);
    else
      driftSnow(grid, height, hollowness, depth, {
        from: rules.windFrom,
        scour: rules.scour,
        reach: DRIFT_REACH * side,
      });
    measureHold(rows, { ...known, hold: spare });
    slideSnow(
      grid,
      height,
      spare,
      depth,
      coarser ? REFINING_STEPS : Math.ceil((LONGEST_SLIDE * side) / cell),
    );
    const gain = keep(combine(spare, depth, -1, fresh));
    const transport = { gain, retained: fallen > 0 ? volumeOf(grid, depth) / fallen : 1 };

    meltSnow(rows, { ...known, sun, melted: spare, patchCells: (PATCH_SIZE * side) / cell });
    const volumes = { fallen, melted: volumeOf(grid, spare) };
    measureCover(rows, { ...known, cover: spare });
    const cover = keep(spare);
    const slump = SLUMP * rules.fullFall;
    if (slump > cell / 2) slumpSnow(grid, depth, slump, spare);
    return {
      depth: keep(depth),
      cover,
      surface: keep(combine(spare, height, 1, depth)),
      transport,
      volumes,
    };
  });
}
