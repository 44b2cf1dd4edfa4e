// Landforms that overlap push each other off their heights. What each line misses by is diffused into one smooth
// correction, after Hnaidi and others (2010), and blurred so that it has no creases. A second, finer round makes up
// what the blur lost. Lone points would be spikes in a diffusion, so each is mended by a hump.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { valueAt, type Ground } from '../../../shared/landscape/sampling';
import { mix, rangeOf, smoothstep } from '../../../shared/math/scalar';
import { addHump, addWithinCover } from '../../kernels/built/landforms';
import { floats, inWorkspace } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';
import { foursIn } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { upsample } from '../fields/upsample';
import { diffuse } from './diffuse';
import { risesOf, runsOn, thinned, type Line } from './line';
import { surveyLine } from './survey';

export interface Target {
  readonly line: Line;
  /** In metres: how far its landform reaches. */
  readonly reach: number;
}

/** The most cells along the grid of each round. */
const ROUND_CELLS = [128, 512] as const;
/** Against the grid's long side. */
const SCREENING = 0.15;
const BLUR_CELLS = 1;
const TOLERANCE = 0.02;
/** Against the relief: a smaller miss is left. */
const CLOSE_ENOUGH = 0.002;
/** Between these gradients to a later line, a line gives up its height. */
const [STEEP, IMPOSSIBLE] = [0.7, 1.2];
/** Places on a line that others are compared with, for each length of its reach. */
const STATIONS_PER_REACH = 6;
const HUMP_ROUNDS = 4;

interface Rival extends Target {
  readonly xRange: readonly number[];
  readonly yRange: readonly number[];
}

/** The steepest gradient from a place to any of the rivals that reach it. */
function steepestTo(rivals: readonly Rival[], x: number, y: number, z: number): number {
  let steepest = 0;
  for (const { line, reach, xRange, yRange } of rivals) {
    if (x < xRange[0] - reach || x > xRange[1] + reach || y < yRange[0] - reach || y > yRange[1] + reach)
      continue;
    for (let i = 0; i < line.x.length; i++) {
      const gap = (line.x[i] - x) ** 2 + (line.y[i] - y) ** 2;
      if (gap < reach * reach) steepest = Math.max(steepest, (line.z[i] - z) ** 2 / gap || 0);
    }
  }
  return Math.sqrt(steepest);
}

/** Where lines cross at different heights, both cannot be met. The earlier one then wants only what it has. */
function yielding(ground: Ground, targets: readonly Target[]): Target[] {
  const rivals = targets.map(({ line, reach }) => ({
    line: thinned(line, reach / STATIONS_PER_REACH),
    reach,
    xRange: rangeOf(line.x),
    yRange: rangeOf(line.y),
  }));
  return targets.map(({ line, reach }, index) => {
    checkpoint();
    const [later, misses] = [rivals.slice(index + 1), risesOf(ground, line)];
    const z = line.z.map((own, i) => {
      if (misses[i] === 0) return own;
      return mix(
        own,
        own - misses[i],
        smoothstep(STEEP, IMPOSSIBLE, steepestTo(later, line.x[i], line.y[i], own)),
      );
    });
    return { line: { ...line, z }, reach };
  });
}

/** The grid, and coarser ones down to one of at most `cells` where it can be halved that far. */
function ladderTo(grid: Grid, cells: number): Grid[] {
  const { columns, rows, cell } = grid;
  if (Math.max(columns, rows) - 1 <= cells || columns % 2 === 0 || rows % 2 === 0) return [grid];
  return [
    ...ladderTo({ ...grid, columns: (columns + 1) / 2, rows: (rows + 1) / 2, cell: 2 * cell }, cells),
    grid,
  ];
}

function diffuseMisses(
  ground: Ground,
  cover: Field,
  lines: readonly Line[],
  cells: number,
  allowed: number,
): void {
  const [coarsest, ...finer] = ladderTo(ground.grid, cells);
  let worst = 0;
  const constraints = lines.map((line) => {
    const points: number[] = [];
    for (const [i, miss] of risesOf(ground, line).entries()) {
      points.push(line.x[i], line.y[i], miss);
      worst = Math.max(worst, Math.abs(miss));
    }
    return { points };
  });
  if (worst <= allowed) return;
  inWorkspace(() => {
    const screening = SCREENING * coarsest.cell * Math.max(coarsest.columns, coarsest.rows);
    let correction = floats(sampleCount(coarsest));
    diffuse(coarsest, constraints, { screening, tolerance: TOLERANCE, into: correction });
    blurInPlace(coarsest, correction, BLUR_CELLS * coarsest.cell);
    for (const grid of finer) correction = upsample(grid, correction, floats(sampleCount(grid)));
    addWithinCover(foursIn(correction), { height: ground.height, correction, cover });
  });
}

function mendPoints(ground: Ground, points: readonly Target[], allowed: number): void {
  const { grid, height } = ground;
  for (let round = 0; round < HUMP_ROUNDS; round++) {
    for (const { line, reach } of points) {
      const miss = line.z[0] - valueAt(grid, height, line.x[0], line.y[0]);
      if (Math.abs(miss) <= allowed) continue;
      inWorkspace(() => {
        const survey = surveyLine(grid, line, [miss], reach);
        if (survey)
          addHump(survey.window.rows, { ...grid, ...survey, breadth: survey.window.columns, height, reach });
      });
    }
  }
}

/** Brings the ground to the targets, the later ones first, within `cover`. Both must be in the workspace. */
export function reconcile(ground: Ground, cover: Field, targets: readonly Target[], relief: number): void {
  const { grid } = ground;
  const onGrid = targets.flatMap(({ line, reach }) =>
    runsOn(grid, line).map((run) => ({ line: run, reach })),
  );
  const wanted = yielding(ground, onGrid);
  const lines = wanted.map(({ line }) => line).filter(({ x }) => x.length > 1);
  const points = wanted.filter(({ line }) => line.x.length === 1);
  for (const cells of ROUND_CELLS) {
    diffuseMisses(ground, cover, lines, cells, CLOSE_ENOUGH * relief);
    mendPoints(ground, points, CLOSE_ENOUGH * relief);
  }
}
