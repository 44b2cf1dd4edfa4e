// Raises or lowers the ground to a line, by a cross-section that falls away to nothing on either side:
// h = g + P·Δ, for a profile P and the line's height Δ above the ground g, as a survey spreads it.
import { columnOf, rowOf, sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import type { Ground } from '../../../shared/landscape/sampling';
import { radiateSpurs, shapeLandform } from '../../kernels/built/landforms';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { fractalNoise } from '../fractalNoise';
import { risesOf, type Line } from './line';
import { inputsOf, isWorthRemembering, Memory } from './memory';
import { recallSurvey } from './survey';

/** Widths are in metres, and slopes are the gradients at which the flanks leave the line. */
export interface Flanks {
  readonly leftWidth: number;
  readonly leftSlope: number;
  readonly rightWidth: number;
  readonly rightSlope: number;
  /** How far spurs and gullies push the flanks in and out, as a share of their width. */
  readonly crags: number;
  readonly key: number;
}

export interface Landform extends Flanks {
  readonly line: Line;
  /** The radius, in metres, over which the crest is rounded. */
  readonly rounding: number;
  /** The share of the ground's own relief that shows through. */
  readonly detail: number;
  /** All on the left stays at the line's height. */
  readonly isTable: boolean;
}

/** Against the narrower flank: how far from the line the ground's own relief returns. */
const CORE = 0.4;
/** The largest spurs against the width, and the smallest in cells. */
const SPUR_SIZE = 0.7;
const SMALLEST_SPUR_CELLS = 2.5;

const patterns = new Memory<Field>((pattern) => pattern.byteLength);

/** Spurs and gullies for flanks of some width, from 0 to 1, on a window of a grid. They are in the workspace. */
export function spursOn(grid: Grid, width: number, { crags, key }: Flanks, window = grid): Field {
  if (crags === 0) return floats(sampleCount(window));
  const sizes = { featureSize: SPUR_SIZE * width, smallestFeature: SMALLEST_SPUR_CELLS * grid.cell };
  const fractal = { style: 'ridged', roughness: 0.45, warp: 0, ...sizes } as const;
  return isWorthRemembering(grid)
    ? copyIn(patterns.recall([inputsOf(window), width, key], () => fractalNoise(window, fractal, key)))
    : fractalNoise(window, fractal, key, floats(sampleCount(window)));
}

/**
 * Changes the ground, and marks what it changed in `cover`. Landforms that stand on one `base` merge like the peaks of
 * a range, and do not pile up. All the fields must be in the workspace.
 */
export function shapeGround(
  ground: Ground,
  cover: Field,
  landform: Landform,
  base: Field = ground.height,
): void {
  const { grid, height } = ground;
  const { line, leftWidth, rightWidth } = landform;
  inWorkspace(() => {
    const survey = recallSurvey(
      grid,
      line,
      risesOf({ grid, height: base }, line),
      Math.max(leftWidth, rightWidth),
    );
    if (!survey) return;
    const { window } = survey;
    const pattern = spursOn(grid, Math.sqrt(leftWidth * rightWidth), landform, window);
    if (line.x.length === 1 && landform.crags > 0) {
      const [summitColumn, summitRow] = [columnOf(window, line.x[0]), rowOf(window, line.y[0])];
      radiateSpurs(window.rows, {
        ...window,
        pattern,
        summitColumn,
        summitRow,
        width: rightWidth / grid.cell,
        key: landform.key,
      });
    }
    const core = CORE * Math.min(leftWidth, rightWidth);
    shapeLandform(window.rows, { base, height, cover, pattern, core, ...survey, ...landform });
  });
}
