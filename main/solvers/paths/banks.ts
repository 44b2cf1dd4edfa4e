// One step of a way's bed: a level bench, with a bank on either side that runs out into the ground.
import { rectWithin, xOf, yOf, type Bounds } from '../../../shared/landscape/grid';
import { ROAD_THICKNESS, SUPPORT, vergeOf } from '../../../shared/landscape/roads';
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { clamp, mix } from '../../../shared/math/scalar';
import { grown } from '../fields/reaches';
import { boundsOfPlaces, type Line, type Site, type Stake } from './route';

export const [FILL, CUT] = [1, -1];
/** Where two benches, or a bench and water, leave no room for a bank, the ground is walled at this slope. */
export const WALL_SLOPE = 2.5;
/** A bank keeps its slope for this many times the run that level ground would need, and then steepens. */
const STRAIGHT_RUN = 2;
/** How much slope it has gained when it has gone as far again, where it ends. */
const STEEPENING = 3;
/** How far a step's bank fans out along the way for each metre to the side, so that bends have no gaps. */
const FAN = 0.25;
/** How many times the ground is sounded along a bank's straight run. */
const SOUNDINGS = 12;

/** A straight part of a way's bed. */
export interface Step {
  readonly from: Stake;
  readonly to: Stake;
  readonly fromHeight: number;
  readonly toHeight: number;
  /** Half the width of the level bench. */
  readonly bench: number;
  /** The most that the ground lies above or below the bench. */
  readonly depth: number;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly isBridged: boolean;
  readonly line: Line;
}

export function stepsOf(site: Site, line: Line): Step[] {
  const { design, stakes, heights, supports } = line;
  return stakes.slice(1).map((to, i) => {
    const from = stakes[i];
    const length = to.distance - from.distance;
    const [leftX, leftY] = [(from.y - to.y) / length, (to.x - from.x) / length];
    // The bench takes in every corner of the triangles under the way, or they would tilt it.
    const triangle = site.grid.cell * Math.max(Math.abs(leftX), Math.abs(leftY), Math.abs(leftX - leftY));
    const bench = design.width / 2 + vergeOf(design.width) + triangle;
    const depthAt = (left: number): number =>
      Math.abs(groundAt(site, from.x + left * leftX, from.y + left * leftY) - heights[i]);
    return {
      from,
      to,
      fromHeight: heights[i] - ROAD_THICKNESS,
      toHeight: heights[i + 1] - ROAD_THICKNESS,
      bench,
      depth: Math.max(depthAt(-bench), depthAt(0), depthAt(bench)),
      isFirst: i === 0,
      isLast: i === stakes.length - 2,
      isBridged: supports[i] !== SUPPORT.earth && supports[i + 1] !== SUPPORT.earth,
      line,
    };
  });
}

/** How far a bank has climbed or fallen at some run from its bench. */
function bankAt(run: number, slope: number, straight: number): number {
  const curled = Math.max(0, run - straight);
  return slope * run + (STEEPENING * curled * curled) / (2 * straight);
}

/** How far from a step's bench its bank may still change the ground, judged straight out to each side. */
function reachOf(ground: Ground, step: Step, sense: number, slope: number, straight: number): number {
  const { from, to, bench } = step;
  if (step.isFirst || step.isLast) return 2 * straight;
  const length = to.distance - from.distance;
  const stride = Math.max(ground.grid.cell, straight / SOUNDINGS);
  const mattersAt = (run: number, side: number): boolean => {
    const out = (side * (bench + run)) / length;
    const height = groundAt(ground, from.x + out * (from.y - to.y), from.y + out * (to.x - from.x));
    return sense * (step.fromHeight - height) > bankAt(run, slope, straight) - length;
  };
  let run = 2 * straight;
  while (run > 0 && !mattersAt(run, 1) && !mattersAt(run, -1)) run -= stride;
  return Math.min(2 * straight, run + 2 * stride);
}

/** Raises the ground to a step's embankment, or lowers it to its cut. It returns the bounds of what may have changed. */
export function shape(ground: Ground, step: Step, sense: number, slope: number): Bounds {
  const { grid, height } = ground;
  const { from, to, bench, fromHeight, toHeight } = step;
  const length = to.distance - from.distance;
  const [east, north] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const straight = (STRAIGHT_RUN * step.depth) / slope + step.line.design.width;
  // Past its ends a bench falls away faster than the way can climb, so each step is master of its own stretch.
  const endSlope = 2 * Math.max(step.line.design.gradeLimit, Math.abs(toHeight - fromHeight) / length);
  const [first, last] = [step.isFirst ? -bench : 0, step.isLast ? length + bench : length];
  const isWalled = sense === FILL && !step.isFirst && !step.isLast;
  const reach = reachOf(ground, step, sense, slope, straight);
  const bounds = grown(boundsOfPlaces([from, to]), bench + reach);
  const { left, right, top, bottom } = rectWithin(grid, bounds);
  for (let row = top; row < bottom; row++) {
    const y = yOf(grid, row) - from.y;
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const x = xOf(grid, column) - from.x;
      const ahead = x * east + y * north;
      const aside = y * east - x * north;
      const beyond = ahead - clamp(ahead, 0, length);
      const run = Math.max(0, Math.sqrt(aside * aside + beyond * beyond) - bench);
      if (run > reach) continue;
      const along = clamp(ahead, first, last);
      const bank = bankAt(run, slope, straight) + endSlope * Math.min(bench, Math.abs(ahead - along));
      // An embankment stops short at an abutment, and does not spill on under the bridge.
      const spill = isWalled ? WALL_SLOPE * Math.max(0, Math.abs(beyond) - bench - FAN * Math.abs(aside)) : 0;
      const level = mix(fromHeight, toHeight, along / length) - sense * (bank + spill);
      if (sense * (level - height[i]) > 0) height[i] = level;
    }
  }
  return bounds;
}
