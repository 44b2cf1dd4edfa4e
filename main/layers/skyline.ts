import type { PinnedLine } from '../../shared/landscape/pins';
import { groundAt, type Ground } from '../../shared/landscape/sampling';
import { keyOf } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';
import { isBreak, pointOn, type Outline } from '../../shared/skyline/outline';
import { outlineOf } from '../../shared/skyline/skyline';
import type { Evaluator } from '../evaluate/evaluator';
import { matchOutlines } from '../solvers/skyline/matchOutlines';
import { blend } from './blend';

/** How far from a crest the ground may be moved to hold it, as a share of the world's long side. */
const PIN_REACH = 0.06;
/** A crest within this many pixels and cells of the ground is the ground's. */
const SEATED = 4;

/** The stretches of a crest that the ground has reached. */
function pinsAlong(outline: Outline, ground: Ground, reach: number): PinnedLine[] {
  const { distances, step } = outline;
  const { cell } = ground.grid;
  const lines: number[][] = [[]];
  distances.forEach((distance, ray) => {
    const [x, y, z] = pointOn(outline, ray);
    const isSeated = Math.abs(z - groundAt(ground, x, y)) < SEATED * (cell + step * distance);
    if (!isSeated || (ray > 0 && isBreak(distances[ray - 1], distance, step))) lines.push([]);
    if (!isSeated) return;
    const line = lines.at(-1)!;
    const [fromX = x, fromY = y] = line.slice(-3);
    const gap = Math.hypot(x - fromX, y - fromY);
    if (line.length > 0 && gap < cell / 2) return;
    const steps = Math.max(1, Math.ceil(gap / cell));
    for (let i = 1; i <= steps; i++) {
      const place = [mix(fromX, x, i / steps), mix(fromY, y, i / steps)] as const;
      line.push(...place, groundAt(ground, ...place));
    }
  });
  return lines.filter((line) => line.length > 0).map((line) => ({ points: Float32Array.from(line), reach }));
}

export const skyline: Evaluator<'skyline'> = {
  revision: 2,
  reads: ['height', 'pins'],
  writes: ['height', 'pins'],
  evaluate({ layer: { params }, grid, size, key, below, weight }) {
    const ranges = params.skylines.map((each) => ({
      outline: outlineOf(each),
      clearsSky: each.clearsSky,
      breadth: each.breadth,
      key: keyOf(key, `variation ${each.variation}`),
    }));
    const kept = weight();
    const height = blend(below.height, matchOutlines(grid, below.height, ranges, params.roughness), kept);
    const pins = ranges
      .filter((_, index) => params.skylines[index].pinned)
      .flatMap((range) =>
        // A mask or a lesser strength leaves the ground short of the outline, and then only the crest is held.
        pinsAlong(range.outline, { grid, height }, PIN_REACH * Math.max(...size)).map((line, index) =>
          index === 0 && !kept ? { ...line, range } : line,
        ),
      );
    return { parts: { height, pins: [...(below.pins ?? []), ...pins] } };
  },
};
