// Where fallen rock comes to rest: on scree, and on the ground below a cliff, less and less with distance from it.
// A cliff is looked for in a straight line uphill, so one that lies round a corner is missed.
import { sampleCount, xOf, yOf, type Grid, type Field } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import { valueAt } from '../../../shared/landscape/sampling';
import type { ScatterSite } from '../../../shared/landscape/scatter';
import { scaleOf } from '../../../shared/landscape/strata';
import { slopeOf, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** Ground starts to shed rock at the first slope, and is all cliff at the second. */
const CLIFF_SLOPES = [slopeOf(40), slopeOf(52)] as const;
/** How far rock rolls from a cliff, in metres, and the steps in which that is searched. */
const RUNOUT = 120;
const SHORTEST_RUNOUT = 30;
const STEPS = 4;
/** Depths in metres over which scree comes to cover the ground, and snow to bury what lies on it. */
const SCREE_DEPTHS = [0.1, 1.5] as const;
const SNOW_DEPTHS = [0.3, 1.5] as const;

function cliffFootAt(grid: Grid, height: Field, runout: number, x: number, y: number): number {
  const step = runout / STEPS;
  // Measured widely, so that level ground beside a cliff knows which way it lies.
  const wide = runout / 2;
  const eastward = valueAt(grid, height, x + wide, y) - valueAt(grid, height, x - wide, y);
  const northward = valueAt(grid, height, x, y + wide) - valueAt(grid, height, x, y - wide);
  const rise = Math.sqrt(eastward * eastward + northward * northward);
  if (rise === 0) return 0;
  let most = 0;
  let lower = valueAt(grid, height, x, y);
  for (let taken = 1; taken <= STEPS; taken++) {
    const along = (taken * step) / rise;
    const upper = valueAt(grid, height, x + along * eastward, y + along * northward);
    const nearness = 1 - (taken - 1) / STEPS;
    most = Math.max(most, nearness * smoothstep(CLIFF_SLOPES[0], CLIFF_SLOPES[1], (upper - lower) / step));
    lower = upper;
  }
  return most;
}

export function surveyScatterSite({
  grid,
  size,
  parts: { height, scree, snowDepth },
}: Landscape): ScatterSite {
  const scale = scaleOf(size);
  const runout = Math.max(SHORTEST_RUNOUT, RUNOUT * scale);
  const [talus, cliffFoot, exposed] = [0, 1, 2].map(() => new Float32Array(sampleCount(grid)));
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      talus[i] = scree ? smoothstep(SCREE_DEPTHS[0], SCREE_DEPTHS[1], scree[i] / scale) : 0;
      exposed[i] = snowDepth ? smoothstep(SNOW_DEPTHS[1], SNOW_DEPTHS[0], snowDepth[i] / scale) : 1;
      cliffFoot[i] = cliffFootAt(grid, height, runout, xOf(grid, column), yOf(grid, row));
    }
  }
  return { grid, talus, cliffFoot, exposed };
}
