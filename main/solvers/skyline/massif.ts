// The ridges that lift the ground to an outline: its crest, and spurs that branch from the summits. Each is as broad
// as it can be while its slopes stay under the outline, so nothing has to be cut away along the lines of sight.
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { hash, random, signedRandom } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { bearingOf, between, isBreak, pointOn } from '../../../shared/skyline/outline';
import { summitAlong } from './crossings';
import { reachWithin, type Knot, type Ridge } from './ridges';
import { ceilingAt, type Sightlines, type Zone } from './sightlines';
import { carryingStretch } from './silhouette';
import { standsAsTraced } from './traced';

/** A ridge's reach against its lift: at a breadth of 1, and at the least. */
const REACH = 1.75;
const LEAST_REACH = 0.35;
/** The shares of a reach at which a slope is held against the outline, and the directions, rightwards and away. */
const PROBES = [0.025, 0.06, 0.11, 0.18, 0.27, 0.38, 0.5, 0.64, 0.8];
const FIRST_DEPTH_PROBE = 0.15;
const ALL_ROUND = Array.from({ length: 8 }, (_, i) => [
  Math.cos((i * Math.PI) / 4),
  Math.sin((i * Math.PI) / 4),
]);
const SIDEWAYS = [ALL_ROUND[0], ALL_ROUND[4]];
/** A slope may pass the outline by this share of its size, so that a tremor of the hand does not make a blade. */
const LEEWAY = 0.012;
/** A ridge that already stands is raised in place of the crest if it needs this many times less. */
const THRIFT = 4;

/** A spur's length against its lift, and the steps in which it, its branches and theirs descend. */
const SPUR_LENGTH = 2.5;
const SPUR_STEPS = [10, 6, 3];
const BRANCH_CHANCE = 0.75;
/** A lift of fewer pixels than this grows no spur. */
const SMALLEST_SPUR = 10;
/** The width that the foot of a spur keeps, as a share of the lift at its summit. */
const APRON = 0.13;
/** Summits nearer together than this many times their lift share their spurs. */
const SPUR_SPACING = 0.33;
/** In radians: a spur's first heading off the line of sight, its turn at each step, and a branch's angle. */
const SPLAY = 0.6;
const MEANDER = 0.36;
const FORK = 0.95;
/** The share of the room under the outline that a spur may take. */
const HEADROOM = 0.9;

export interface Site {
  readonly ground: Ground;
  readonly sightlines: Sightlines;
  readonly zone: Zone;
}

interface CrestKnot extends Knot {
  readonly ray: number;
  readonly distance: number;
}

function roomAt({ ground, sightlines }: Site, x: number, y: number): number {
  const standing = groundAt(ground, x, y);
  return ceilingAt(sightlines, x, y, standing) - standing;
}

/** `apron` widens it by a lift that it does not have, so that the foot of a spur is gentler than its top. */
function knotAt(site: Site, x: number, y: number, lift: number, apron = 0): Knot {
  const east = x - site.sightlines.eye[0];
  const north = y - site.sightlines.eye[1];
  const distance = Math.hypot(east, north) || 1;
  const widest = Math.min(REACH * site.zone.breadth * (lift + apron), 0.9 * distance);
  let reach = widest;
  for (const share of lift > 0 ? PROBES : []) {
    const offset = share * widest;
    if (offset > reach) break;
    for (const [right, away] of share < FIRST_DEPTH_PROBE ? SIDEWAYS : ALL_ROUND) {
      const placeX = x + ((right * north + away * east) * offset) / distance;
      const placeY = y + ((away * north - right * east) * offset) / distance;
      reach = Math.min(
        reach,
        reachWithin(lift, roomAt(site, placeX, placeY) + LEEWAY * (lift + offset), offset),
      );
    }
  }
  return { x, y, lift, reach: Math.max(reach, LEAST_REACH * lift, 1e-3) };
}

/** Where the ground is raised to meet the outline on a ray, and by how much. */
function crestKnot(site: Site, ray: number): CrestKnot {
  const { ground, sightlines, zone } = site;
  const { outline } = zone;
  const gapAt = (distance: number): number => {
    const [x, y, z] = pointOn(outline, ray, distance);
    const gap = z - groundAt(ground, x, y);
    return gap > 1.5 * zone.slack[ray] * distance ? gap : 0;
  };
  let distance = outline.distances[ray];
  const { grid, height } = ground;
  const isMet = standsAsTraced(grid, height, zone, ray);
  const summit = summitAlong(grid, height, zone, ray, carryingStretch(grid, zone, ray));
  // Ground that is still rising where the zone ends belongs to the range behind.
  if (summit && summit.distance < zone.far[ray] - 2 * grid.cell) {
    const relief = outline.eye[2] + summit.slope * summit.distance - sightlines.floor;
    const need = THRIFT * gapAt(summit.distance);
    if (need < relief && need / summit.distance < gapAt(distance) / distance) distance = summit.distance;
  }
  const [x, y] = pointOn(outline, ray, distance);
  return { ...knotAt(site, x, y, isMet ? 0 : gapAt(distance)), ray, distance };
}

/** A knot on every `stride`th ray. */
export function crestKnots(site: Site, stride: number): CrestKnot[] {
  const last = site.zone.outline.slopes.length - 1;
  const count = Math.ceil(last / stride) + 1;
  return Array.from({ length: count }, (_, index) => crestKnot(site, Math.min(last, index * stride)));
}

export function crestRidges({ zone }: Site, knots: readonly CrestKnot[]): Ridge[] {
  return knots.map((knot, index) => {
    const next = knots[index + 1] ?? knot;
    return [
      knot,
      isBreak(knot.distance, next.distance, (next.ray - knot.ray) * zone.outline.step) ? knot : next,
    ];
  });
}

function spur(site: Site, root: Knot, bearing: number, key: number, apron: number, generation = 0): Ridge[] {
  const distance = Math.hypot(root.x - site.sightlines.eye[0], root.y - site.sightlines.eye[1]);
  if (generation === SPUR_STEPS.length || root.lift <= SMALLEST_SPUR * site.zone.outline.step * distance)
    return [];
  const steps = SPUR_STEPS[generation];
  const length = SPUR_LENGTH * site.zone.breadth * root.lift * mix(0.75, 1.15, random(0, 0, key));
  const stride = Math.min(length, 0.8 * distance) / steps;
  const ridges: Ridge[] = [];
  let [last, heading, side] = [root, bearing, Math.sign(signedRandom(0, 1, key))];
  for (let step = 1; step <= steps; step++) {
    heading = mix(heading, bearing, 0.25) + MEANDER * signedRandom(step, 2, key);
    const [x, y] = [last.x + stride * Math.sin(heading), last.y + stride * Math.cos(heading)];
    // Shoulders and saddles, on a line that falls fastest at first.
    const wanted = root.lift * (1 - step / steps) ** 1.25 * (1 + 0.1 * signedRandom(step, 3, key));
    const knot = knotAt(
      site,
      x,
      y,
      Math.max(0, Math.min(wanted, HEADROOM * roomAt(site, x, y))),
      (apron * step) / steps,
    );
    ridges.push([last, knot]);
    if (step < 0.75 * steps && random(step, 4, key) < BRANCH_CHANCE) {
      side = -side;
      ridges.push(...spur(site, knot, heading + side * FORK, hash(step, 5, key), apron, generation + 1));
    }
    last = knot;
  }
  return ridges;
}

/** The knots that stand out most from their neighbours, with a little chance to part those of an even slope. */
function summitsAmong(
  { zone: { outline, key } }: Site,
  knots: readonly CrestKnot[],
  face: number,
): CrestKnot[] {
  const spacingOf = ({ lift, distance }: CrestKnot): number =>
    (SPUR_SPACING * lift) / (distance * outline.step);
  const scores = knots.map((knot) => {
    const { ray } = knot;
    const spacing = spacingOf(knot) + 1;
    const around = (between(outline.slopes, ray - spacing) + between(outline.slopes, ray + spacing)) / 2;
    return (outline.slopes[ray] - around) / (spacing * outline.step) + 0.25 * random(ray, face, key);
  });
  return knots.filter(
    (knot, index) =>
      knot.lift > 0 &&
      knots.every(
        ({ ray }, other) => Math.abs(ray - knot.ray) > spacingOf(knot) || scores[other] <= scores[index],
      ),
  );
}

/** Spurs towards the eye and away from it, and one from each end that carries the range down to the ground. */
export function spursOf(site: Site, knots: readonly CrestKnot[]): Ridge[] {
  const { outline, key } = site.zone;
  const grow = (knot: CrestKnot, quarterTurns: number, splay: number): Ridge[] => {
    const own = hash(knot.ray, quarterTurns, key);
    const bearing =
      bearingOf(outline, knot.ray) + (quarterTurns * Math.PI) / 2 + splay * signedRandom(0, 6, own);
    return spur(site, knot, bearing, own, APRON * knot.lift);
  };
  return [
    ...[0, 2].flatMap((face) => summitsAmong(site, knots, face).flatMap((knot) => grow(knot, face, SPLAY))),
    ...grow(knots[0], 3, SPLAY / 2),
    ...grow(knots.at(-1)!, 1, SPLAY / 2),
  ];
}
