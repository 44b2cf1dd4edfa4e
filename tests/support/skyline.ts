// Draws skylines in a view of 1200 × 800 pixels, and photographs ground there without the solver's help.
import { xOf, yOf } from '../../shared/landscape/grid';
import type { Ground } from '../../shared/landscape/sampling';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../shared/math/vector';
import type { Drawing } from '../../shared/skyline/drawing';
import type { Camera } from '../../shared/world/camera';

export const [WIDTH, HEIGHT] = [1200, 800];
export type Line = [x: number, y: number][];

function axesOf({ position, target, focalLength }: Camera) {
  const forward = normalise(subtract(target, position));
  const right = normalise(cross(forward, [0, 0, 1]));
  return { forward, right, up: cross(right, forward), focal: (WIDTH * focalLength) / 36 };
}

/** The corners of a line, joined by a point at every pixel. */
export const through = (...corners: Line): Line =>
  corners.flatMap(([x, y], i): Line => {
    const [toX, toY] = corners[i + 1] ?? [x, y];
    const steps = Math.max(1, Math.ceil(Math.abs(toX - x)));
    return Array.from({ length: steps }, (_, k) => [
      x + ((toX - x) * k) / steps,
      y + ((toY - y) * k) / steps,
    ]);
  });

export function drawingOf(camera: Camera, line: Line, mends = false): Drawing {
  const { forward, right, up, focal } = axesOf(camera);
  const sightOf = ([x, y]: Line[number]): Vec3 =>
    normalise(add(scale(forward, focal), add(scale(right, x - WIDTH / 2), scale(up, HEIGHT / 2 - y))));
  return { camera, sights: line.map(sightOf), mends };
}

/** The top of the ground's triangles in each column of pixels, counting only ground within some level distance. */
export function silhouetteOf({ grid, height }: Ground, camera: Camera, within = Infinity): Line {
  const { forward, right, up, focal } = axesOf(camera);
  const [xs, ys] = [new Float64Array(height.length), new Float64Array(height.length)];
  height.forEach((z, i) => {
    const offset = subtract(
      [xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns)), z],
      camera.position,
    );
    const depth = dot(offset, forward);
    const counts = depth > grid.cell && Math.hypot(offset[0], offset[1]) < within;
    xs[i] = counts ? WIDTH / 2 + (focal * dot(offset, right)) / depth : NaN;
    ys[i] = HEIGHT / 2 - (focal * dot(offset, up)) / depth;
  });
  const tops = new Float64Array(WIDTH + 1).fill(Infinity);
  const edge = (a: number, b: number) => {
    const end = Math.min(WIDTH, Math.max(xs[a], xs[b]));
    for (let x = Math.max(0, Math.ceil(Math.min(xs[a], xs[b]))); x <= end; x++) {
      const y = ys[a] + ((ys[b] - ys[a]) * (x - xs[a])) / (xs[b] - xs[a]);
      if (y < tops[x]) tops[x] = y;
    }
  };
  for (let i = 0; i < height.length; i++) {
    const [hasEast, hasSouth] = [(i + 1) % grid.columns > 0, i + grid.columns < height.length];
    if (hasEast) edge(i, i + 1);
    if (hasSouth) edge(i, i + grid.columns);
    if (hasEast && hasSouth) edge(i, i + grid.columns + 1);
  }
  return Array.from(tops, (y, x) => [x, y]);
}

/** How many pixels each point of a line is from a silhouette. */
export function missesOf(line: Line, silhouette: Line): number[] {
  const toSegment = ([x, y]: Line[number], [fromX, fromY]: Line[number], [toX, toY]: Line[number]) => {
    const [dx, dy] = [toX - fromX, toY - fromY];
    const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
    return Number.isFinite(dy) ? Math.hypot(x - fromX - share * dx, y - fromY - share * dy) : Infinity;
  };
  return line.map((point) => {
    const near = silhouette.slice(Math.max(0, Math.round(point[0]) - 20), Math.round(point[0]) + 21);
    return Math.min(...near.slice(1).map((to, i) => toSegment(point, near[i], to)));
  });
}
