// Turns a line drawn over the view into a skyline among those that a layer has, or throws why it cannot be one.
import { mix } from '../math/scalar';
import { add, normalise, subtract, type Vec3 } from '../math/vector';
import { standsAt, type Camera } from '../world/camera';
import { MOST_SKYLINES, skylineSchema, type Skyline } from '../world/kinds/skyline';
import { bestDistance, roomAlong, stretchOver, withCrest, type Land, type Stretch } from './crest';
import { orderOf, type Order } from './order';
import { bearingOf, between, covers, outlineThrough, rayAt, sightingsOf, type Outline } from './outline';
import { atDistance, crestOf, distanceOf, outlineOf, pixelAngleOf } from './skyline';

/** The sine of the steepest line of sight, up or down, from which ground has an outline. */
const STEEPEST_SIGHT = 0.9;
const FEWEST_PIXELS = 12;
/** How far a line may run backwards, as a share of its width, and still be taken for a slip of the hand. */
const LONGEST_SLIP = 0.08;
/** How many times as far away a range is as the one in front: at their closest, when room is short, and by choice. */
const LEAST_GAP = 1.33;
const TIGHT_GAP = 1.5;
const USUAL_GAP = 1.6;
/** The share of the way to the world's far edge beyond which a range has no room for its back. */
const DEEPEST = 0.86;
/** A mended stretch blends into the old line over this many pixels. */
const SEAM_PIXELS = 6;

export interface Drawing {
  readonly camera: Camera;
  /** The line of sight through each point drawn. */
  readonly sights: readonly Vec3[];
  /** It redraws part of the nearest skyline, however far from that it strays. */
  readonly mends: boolean;
}

export interface Drawn {
  readonly skylines: Skyline[];
  /** Which of them was added or redrawn. */
  readonly index: number;
  /** What the artist may not expect. */
  readonly note: string | null;
}

interface Neighbour {
  readonly skyline: Skyline;
  readonly outline: Outline;
  readonly order: Order;
}

function tracedOutline({ camera, sights }: Drawing): Outline {
  const [eye, pixel] = [camera.position, pixelAngleOf(camera)];
  const forward = normalise(subtract(camera.target, eye));
  if ([forward, ...sights].some(([, , rise]) => Math.abs(rise) > STEEPEST_SIGHT))
    throw new Error('Mountains have no outline from straight above or below. Look towards the horizon.');
  const points = sights.map((sight) => add(eye, sight));
  const bearings = sightingsOf(eye, points).map(({ bearing }) => bearing / pixel);
  const way = Math.sign(bearings.at(-1)! - bearings[0]) || 1;
  let [farthest, slip] = [-Infinity, 0];
  for (const bearing of bearings) {
    farthest = Math.max(farthest, way * bearing);
    slip = Math.max(slip, farthest - way * bearing);
  }
  const outline = outlineThrough(eye, points, pixel);
  const width = outline.slopes.length;
  if (width < FEWEST_PIXELS) throw new Error('Drag across the view, along the outline of the mountains.');
  if (slip > Math.max(FEWEST_PIXELS, LONGEST_SLIP * width))
    throw new Error(
      'That line doubles back, and ground cannot overhang. Draw each range in a stroke of its own.',
    );
  return outline;
}

/** The part of an outline that has room over the world. */
function trimmed(land: Land, outline: Outline): Outline {
  const fits = (stretch: typeof roomAlong): boolean[] =>
    Array.from(outline.slopes, (_, ray) => stretch(land, outline, ray)).map(
      ([near, far]) => far > 1.02 * near,
    );
  const [over, roomy] = [fits(stretchOver), fits(roomAlong)];
  if (over.filter(Boolean).length < FEWEST_PIXELS)
    throw new Error('That line passes beyond the world. Draw above the ground.');
  if (roomy.filter(Boolean).length < FEWEST_PIXELS)
    throw new Error('That line is below the ground. Draw it higher, or farther away.');
  const [start, end] = [roomy.indexOf(true), roomy.lastIndexOf(true) + 1];
  return {
    ...outline,
    first: bearingOf(outline, start),
    slopes: outline.slopes.slice(start, end),
    distances: outline.distances.slice(start, end),
  };
}

/** An outline with the stretch under a new line redrawn, and carried on where the line runs past its ends. */
function mendedWith(old: Outline, line: Outline): Outline {
  const ends = [0, line.slopes.length - 1].map((ray) => rayAt(old, bearingOf(line, ray)));
  const start = Math.min(0, Math.ceil(ends[0]));
  const length = Math.max(old.slopes.length - 1, Math.floor(ends[1])) - start + 1;
  const rays = Float64Array.from({ length }, (_, index) => start + index);
  const slopes = rays.map((ray) => {
    const inside = Math.min(ray - ends[0], ends[1] - ray) / SEAM_PIXELS;
    const share = covers(old, ray) ? Math.max(0, Math.min(1, inside)) : 1;
    return mix(between(old.slopes, ray), between(line.slopes, rayAt(line, bearingOf(old, ray))), share);
  });
  return {
    ...old,
    first: bearingOf(old, start),
    slopes,
    distances: rays.map((ray) => between(old.distances, ray)),
  };
}

function nearestTo(line: Outline, neighbours: readonly Neighbour[]): Neighbour | undefined {
  const gapTo = ({ outline }: Neighbour): number =>
    line.slopes.reduce(
      (sum, slope, ray) =>
        sum + Math.abs(slope - between(outline.slopes, rayAt(outline, bearingOf(line, ray)))),
      0,
    );
  return neighbours.toSorted((a, b) => gapTo(a) - gapTo(b)).at(0);
}

const inOrder = (neighbours: readonly Neighbour[], order: Order): Skyline[] =>
  neighbours.filter((neighbour) => neighbour.order === order).map(({ skyline }) => skyline);

/** A distance for a new range between its neighbours, and how much nearer those in front must come to leave room. */
function distanceAmong(
  land: Land,
  line: Outline,
  neighbours: readonly Neighbour[],
): { distance: number; squeeze: number } {
  const front = Math.max(0, ...inOrder(neighbours, 'behind').map(distanceOf));
  const back = Math.min(...inOrder(neighbours, 'in front').map(distanceOf));
  if (front >= back)
    throw new Error(
      'That line would be behind a far range and in front of a near one. Draw it in two strokes.',
    );
  const edges = Array.from(line.slopes, (_, ray) => roomAlong(land, line, ray)[1]).toSorted((a, b) => a - b);
  const best = bestDistance(land, line);
  const farthest = Math.min(back / USUAL_GAP, Math.max(best, DEEPEST * edges[edges.length >> 2]));
  const distance = Math.min(farthest, Math.max(best, front * USUAL_GAP));
  return { distance, squeeze: front * TIGHT_GAP > distance ? distance / (front * TIGHT_GAP) : 1 };
}

/** The distances on each ray of a line that keep it behind some skylines and in front of others. */
function leftFree(
  line: Outline,
  fronts: readonly Skyline[],
  backs: readonly Skyline[],
): (ray: number) => Stretch {
  const [before, after] = [fronts, backs].map((skylines) => skylines.map(outlineOf));
  const crests = (outlines: Outline[], ray: number): number[] =>
    outlines.map((outline) => between(outline.distances, rayAt(outline, bearingOf(line, ray))));
  return (ray) => [
    LEAST_GAP * Math.max(0, ...crests(before, ray)),
    Math.min(...crests(after, ray)) / LEAST_GAP,
  ];
}

/** Whether most of a line has only sky behind it, once the ground is low enough. */
function isAgainstSky(land: Land, line: Outline): boolean {
  const open = line.slopes.filter(
    (_, ray) => roomAlong(land, line, ray)[1] === stretchOver(land, line, ray)[1],
  );
  return open.length > line.slopes.length / 2;
}

export function drawSkyline(land: Land, skylines: readonly Skyline[], drawing: Drawing): Drawn {
  const { camera } = drawing;
  const traced = tracedOutline(drawing);
  const line = trimmed(land, traced);
  const neighbours = skylines
    .filter((skyline) => standsAt(skyline.camera, camera.position))
    .map((skyline): Neighbour => {
      const outline = outlineOf(skyline);
      return { skyline, outline, order: orderOf(line, outline) };
    });
  const isCut = traced.slopes.length - line.slopes.length >= FEWEST_PIXELS;
  const cut = isCut ? 'Part of that line has no ground under it, and is left out.' : null;

  const old = nearestTo(
    line,
    neighbours.filter(({ order }) => order === 'along' || (drawing.mends && order !== 'beside')),
  );
  if (old) {
    const mended = { ...old.skyline, points: crestOf(mendedWith(old.outline, line)) };
    return {
      skylines: skylines.map((each) => (each === old.skyline ? mended : each)),
      index: skylines.indexOf(old.skyline),
      note: cut,
    };
  }

  if (skylines.length >= MOST_SKYLINES) throw new Error(`A layer holds at most ${MOST_SKYLINES} skylines.`);
  const { distance, squeeze } = distanceAmong(land, line, neighbours);
  const fronts = inOrder(neighbours, 'behind');
  const deepestFront = Math.max(0, ...fronts.map(distanceOf));
  const moved = (each: Skyline): Skyline =>
    squeeze < 1 && standsAt(each.camera, camera.position) && distanceOf(each) <= deepestFront
      ? atDistance(each, squeeze * distanceOf(each))
      : each;
  const variation = Math.max(-1, ...skylines.map((each) => each.variation)) + 1;
  const free = leftFree(line, fronts.map(moved), inOrder(neighbours, 'in front'));
  const points = crestOf(withCrest(land, line, distance, free, variation));
  const clearsSky = isAgainstSky(land, line);
  const ridge = clearsSky ? null : 'That line is below the horizon, so it is a ridge with ground behind it.';
  return {
    skylines: [...skylines.map(moved), skylineSchema.parse({ camera, points, variation, clearsSky })],
    index: skylines.length,
    note: cut ?? ridge,
  };
}
