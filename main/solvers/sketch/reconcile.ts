// Landforms that overlap push each other off their heights. What each line misses by is diffused into one smooth
// correction, after Hnaidi and others (2010), and blurred so that it has no creases. A second, finer round makes up
// what the blur lost. Lone points would be spikes in a diffusion, so each is mended by a hump.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { valueAt, type Ground } from '../../../shared/landscape/sampling';
import { clamp } from '../../../shared/math/scalar';
import { addHump, addWithinCover } from '../../kernels/built/landforms';
import { floats, inWorkspace } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { upsample } from '../fields/upsample';
import { diffuse } from './diffuse';
import { risesOf, runsOn, type Line } from './line';
import { afterGivingWay, type Target } from './rightOfWay';
import { surveyLine } from './survey';

/** The most cells along the grid of each round. */
const ROUND_CELLS = [128, 512] as const;
/** Against the grid's long side. */
const SCREENING = 0.15;
const BLUR_CELLS = 1;
const TOLERANCE = 0.02;
/** Against the relief: a smaller miss is left. */
const CLOSE_ENOUGH = 0.002;
const LEAST_ADMITTED = 0.15;
/** Against its landform's reach: a narrower hump would be a pimple. */
const NARROWEST_HUMP = 0.3;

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
      // The correction is let in only as far as the ground is covered, so a line under a landform's fringe asks for more.
      const admitted = 1 - (1 - valueAt(ground.grid, cover, line.x[i], line.y[i])) ** 2;
      points.push(line.x[i], line.y[i], miss / Math.max(admitted, LEAST_ADMITTED));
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

/** Metres from a lone point to the nearest vertex of any other target. */
function clearanceOf({ line: own }: Target, targets: readonly Target[]): number {
  let least = Infinity;
  for (const { line } of targets)
    for (let i = 0; line !== own && i < line.x.length; i++)
      least = Math.min(least, (line.x[i] - own.x[0]) ** 2 + (line.y[i] - own.y[0]) ** 2);
  return Math.sqrt(least);
}

/** A hump stops short of the other targets, where it can, so that they keep their heights. */
function mendPoints({ grid, height }: Ground, targets: readonly Target[], allowed: number): void {
  for (const target of targets) {
    const { line } = target;
    const miss = line.z[0] - valueAt(grid, height, line.x[0], line.y[0]);
    if (line.x.length > 1 || Math.abs(miss) <= allowed) continue;
    const reach = clamp(clearanceOf(target, targets), NARROWEST_HUMP * target.reach, target.reach);
    inWorkspace(() => {
      const survey = surveyLine(grid, line, [miss], reach);
      if (survey) addHump(survey.window.rows, { height, reach, ...survey });
    });
  }
}

/** Brings the ground to the targets, the later ones first, within `cover`. Both must be in the workspace. */
export function reconcile(ground: Ground, cover: Field, targets: readonly Target[], relief: number): void {
  const { grid } = ground;
  const onGrid = targets.flatMap(({ line, reach }) =>
    runsOn(grid, line).map((run) => ({ line: run, reach })),
  );
  const wanted = afterGivingWay(ground, onGrid);
  const lines = wanted.map(({ line }) => line).filter(({ x }) => x.length > 1);

  for (const cells of ROUND_CELLS) {
    diffuseMisses(ground, cover, lines, cells, CLOSE_ENOUGH * relief);
    mendPoints(ground, wanted, CLOSE_ENOUGH * relief);
  }
}
