// Where a camera may be: above the ground and the water, outside the cut block, and within sight of the world.
import { isInside } from '../../shared/landscape/grid';
import { outlandAt } from '../../shared/landscape/outland';
import { finestAt, groundAt } from '../../shared/landscape/sampling';
import { clamp } from '../../shared/math/scalar';
import { add, length, normalise, scale, subtract, type Vec3 } from '../../shared/math/vector';
import type { Shown } from '../store/displayedGround';
import { currentWorld } from '../store/document';
import { shownMargins } from '../store/outland';
import { useResults } from '../store/results';
import { standingLevelAt, waterLevelAt } from './waterLevel';

export const EYE_HEIGHT = 1.7;
/** Just short of straight down, so that the camera always has a heading. */
export const STEEPEST_PITCH = Math.PI / 2 - 1e-3;
/** An orbit that meets the ground is tilted clear of it in steps of this many radians, and then by halves. */
const TILT = { step: 0.01, halvings: 16 };
/** Metres kept from a cliff or the block's side, which is more than the corners of the near plane reach. */
const ELBOW_ROOM = 0.6;
/** In sides of the world. */
const FARTHEST = 8;
const DEEPEST_RIVER = 20;
/** A move is followed in steps of this share of the height over the ground, and in no more steps than this. */
const SWEEP = { share: 0.25, mostSteps: 2048 };
const AROUND = Array.from({ length: 8 }, (_, i) => [
  Math.sin((i * Math.PI) / 4),
  Math.cos((i * Math.PI) / 4),
]);

const hasHorizon = (): boolean => currentWorld()?.edge === 'horizon';
const seaLevel = (): number => useResults.getState().water?.seaLevel ?? -Infinity;
const withinSide = (value: number, side: number): number => clamp(value, -side / 2, side / 2);

/** The ground, and past the edge the land and sea that run to the horizon, or else the nearest rim of the block. */
function landAt(shown: Shown, x: number, y: number): number {
  const { size } = shown;
  if (!isInside(size, x, y) && hasHorizon())
    return Math.max(outlandAt(shown, size, x, y, shownMargins(shown, currentWorld()!)), seaLevel());
  return groundAt(shown, withinSide(x, size[0]), withinSide(y, size[1]));
}

/** Whether a coordinate is clear of the cut block. */
const isBeside = ({ size }: Shown, point: Vec3, axis: number): boolean =>
  !hasHorizon() && Math.abs(point[axis]) > size[axis] / 2 + ELBOW_ROOM;

const isOutside = (shown: Shown, point: Vec3): boolean =>
  isBeside(shown, point, 0) || isBeside(shown, point, 1);

/** The lowest that a camera may be at a place. Beside the block, that is level with the lowest ground. */
function lowestEyeAt(shown: Shown, point: Vec3): number {
  if (isOutside(shown, point)) return shown.heightRange[0] + EYE_HEIGHT;
  const [x, y, z] = point;
  const land = landAt(shown, x, y);
  const levelAt = z - land < DEEPEST_RIVER ? waterLevelAt : standingLevelAt;
  const water = hasHorizon()
    ? levelAt(x, y)
    : levelAt(withinSide(x, shown.size[0]), withinSide(y, shown.size[1]));
  const beside = AROUND.map(([east, north]) => landAt(shown, x + ELBOW_ROOM * east, y + ELBOW_ROOM * north));
  return Math.max(Math.max(land, water) + EYE_HEIGHT, Math.max(...beside) + ELBOW_ROOM / 2);
}

/** A point, drawn within sight of the world and lifted clear of it. */
export function confined(shown: Shown, point: Vec3): Vec3 {
  const centre: Vec3 = [0, 0, shown.heightRange[1]];
  const reach = FARTHEST * Math.max(...shown.size, shown.heightRange[1] - shown.heightRange[0]);
  const offset = subtract(point, centre);
  const near = length(offset) > reach ? add(centre, scale(normalise(offset), reach)) : point;
  return [near[0], near[1], Math.max(near[2], lowestEyeAt(shown, near))];
}

/** A short move, which rides up over the ground and slides along the block's side. */
function stepped(shown: Shown, from: Vec3, by: Vec3): Vec3 {
  const to = add(from, by);
  const lifted = confined(shown, to);
  if (!isOutside(shown, from) || isOutside(shown, to) || lifted[2] - to[2] <= EYE_HEIGHT) return lifted;
  const [x, y] = [0, 1].map((axis) => (isBeside(shown, from, axis) ? from[axis] : to[axis]));
  return confined(shown, [x, y, to[2]]);
}

/** Where a straight move ends. However long it is, it goes over a ridge in its way and never through. */
export function flown(shown: Shown, from: Vec3, by: Vec3): Vec3 {
  const run = Math.hypot(by[0], by[1]);
  const top = Math.max(shown.heightRange[1], seaLevel()) + EYE_HEIGHT;
  if (run === 0 || from[2] + Math.min(0, by[2]) > top) return confined(shown, add(from, by));
  let point = from;
  for (let left = 1; left > 0;) {
    const [x, y, z] = point;
    const safe = Math.min(SWEEP.share * (z - landAt(shown, x, y)), finestAt(shown, x, y).grid.cell / 2);
    const share = Math.min(left, Math.max(Math.max(safe, ELBOW_ROOM / 2) / run, 1 / SWEEP.mostSteps));
    point = stepped(shown, point, scale(by, share));
    left -= share;
  }
  return point;
}

/** The pitch nearest below a wished one from which an orbiting eye is clear of the ground. */
export function firstClearPitch(shown: Shown, wished: number, eyeAt: (pitch: number) => Vec3): number | null {
  const isClear = (pitch: number): boolean => eyeAt(pitch)[2] >= lowestEyeAt(shown, eyeAt(pitch));
  if (isClear(wished)) return wished;
  let clear = wished;
  while (clear >= -STEEPEST_PITCH && !isClear(clear)) clear -= TILT.step;
  if (clear < -STEEPEST_PITCH) return null;
  for (let i = 1; i <= TILT.halvings; i++)
    if (isClear(clear + TILT.step / 2 ** i)) clear += TILT.step / 2 ** i;
  return clear;
}

/** Roughly how far the nearest land or lake is, be it below or beside. It looks on ever smaller rings. */
export function distanceToLand(shown: Shown, [x, y, z]: Vec3): number {
  const [width, depth] = hasHorizon() ? [Infinity, Infinity] : shown.size;
  const distanceOver = (east: number, north: number, water = -Infinity): number => {
    const [overX, overY] = [withinSide(x + east, width), withinSide(y + north, depth)];
    const above = z - Math.max(water, landAt(shown, overX, overY));
    return Math.hypot(overX - x, overY - y, Math.max(0, above));
  };
  let nearest = distanceOver(0, 0, standingLevelAt(withinSide(x, width), withinSide(y, depth)));
  for (let ring = nearest / 2; ring > ELBOW_ROOM; ring /= 2)
    for (const [east, north] of AROUND) nearest = Math.min(nearest, distanceOver(ring * east, ring * north));
  return nearest;
}
