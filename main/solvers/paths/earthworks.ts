// Cuts and embankments. The ground is raised to the highest bank that falls from a way's bench, and then lowered to
// the lowest that rises from one. Water has the last word but for the ways' own surfaces.
import { rectWithin, xOf, yOf, type Bounds, type Field } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import type { Road } from '../../../shared/landscape/roads';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { CUT, FILL, shape, stepsOf, WALL_SLOPE, type Step } from './banks';
import { clearUnderRoads } from './clearance';
import { boundsOfPlaces, type Line, type Site } from './route';
import { Shores } from './shores';

/** The rim that a cut leaves above water beside it, in metres. */
const RIM = 0.3;

/** Takes back any fill from the corners of cells that hold water, and any cut that would let it out. */
function spareWaters(site: Site, height: Field, area: Bounds, tallestFill: number): void {
  const { grid } = site;
  const guard = Math.SQRT2 * grid.cell;
  const shores = new Shores(site, area, guard + tallestFill / WALL_SLOPE);
  const { left, right, top, bottom } = rectWithin(grid, area);
  for (let row = top; row < bottom; row++) {
    checkpoint();
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const natural = site.height[i];
      if (height[i] === natural) continue;
      const [x, y] = [xOf(grid, column), yOf(grid, row)];
      const river = shores.nearestRiver(x, y);
      const level = shores.levelNear(x, y, guard);
      const room = level > DRY ? 0 : WALL_SLOPE * Math.max(0, river.gap - guard);
      const rim = Math.max(level, river.surface - room) + RIM;
      height[i] = clamp(height[i], Math.min(natural, rim), natural + room);
    }
  }
}

/** The ground with some lines built on it. None of it stands through any of `roads`. */
export function buildEarthworks(site: Site, lines: readonly Line[], roads: readonly Road[]): Field {
  const height = new Float32Array(new SharedArrayBuffer(site.height.byteLength));
  height.set(site.height);
  const ground = { grid: site.grid, height };
  const steps = lines.flatMap((line) => stepsOf(site, line));
  const onEarth = steps.filter(({ isBridged }) => !isBridged);
  const corners: { x: number; y: number }[] = [];
  const pass = (chosen: readonly Step[], sense: number, slopeOf: (step: Step) => number): void => {
    for (const step of chosen) {
      checkpoint();
      const { west, east, south, north } = shape(ground, step, sense, slopeOf(step));
      corners.push({ x: west, y: south }, { x: east, y: north });
    }
  };
  pass(onEarth, FILL, ({ line }) => line.design.fillSlope);
  pass(steps, CUT, ({ line }) => line.design.cutSlope);
  // At a hairpin the lower leg's cut has eaten into the upper leg's bench.
  pass(onEarth, FILL, ({ line }) => Math.max(WALL_SLOPE, line.design.fillSlope));
  pass(steps, CUT, ({ line }) => Math.max(WALL_SLOPE, line.design.cutSlope));
  const deepest = onEarth.reduce((most, { depth }) => Math.max(most, depth), 0);
  if (site.waters) spareWaters(site, height, boundsOfPlaces(corners), deepest);
  clearUnderRoads(ground, roads);
  return height;
}
