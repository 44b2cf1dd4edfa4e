// The heights, widths and slopes that a newly drawn landform starts with. They follow its length and the world's
// size, and stand on whatever ground it was drawn over.
import { clamp, mix, rangeOf, smoothstep } from '../math/scalar';
import type { Feature, FeatureKind } from '../world/kinds/sketch';
import { HEIGHT_LIMIT, type Curve, type CurvePoint, type Surroundings } from './curve';
import { isLoop, traceCurve, type CurveSample, type Place } from './spline';

type FirstForm = (curve: Curve, surroundings: Surroundings) => Partial<Feature>;

/** Landforms grow with a world up to this side, in metres, and more slowly after it, as real mountains do. */
const ALPINE_SIDE = 10_000;
const SAMPLES_PER_SIDE = 200;
const FOOT_SAMPLES = 12;

/** Three figures are as many as an artist would type. */
export const tidy = (metres: number): number => Number(Math.max(0.01, metres).toPrecision(3));

/** The side of a square world that has the same area, and the share of their width by which its landforms rise. */
function scaleOf({ size }: Surroundings): { side: number; boldness: number } {
  const side = Math.sqrt(size[0] * size[1]);
  return { side, boldness: Math.min(1, Math.sqrt(ALPINE_SIDE / side)) };
}

interface Walk {
  readonly curve: Curve;
  readonly samples: readonly CurveSample[];
  readonly length: number;
  /** The ground under each sample. */
  readonly ground: readonly number[];
}

function walk(curve: Curve, surroundings: Surroundings): Walk {
  const samples = traceCurve(curve, scaleOf(surroundings).side / SAMPLES_PER_SIDE);
  const ground = samples.map(({ x, y }) => surroundings.groundAt(x, y));
  return { curve, samples, length: samples[samples.length - 1].distance, ground };
}

/** `heightOf` is told a point's share of the way along, and the lowest and highest ground that is nearest to it. */
function withHeights(
  { curve, samples, length, ground }: Walk,
  heightOf: (along: number, low: number, high: number, place: Place) => number,
): CurvePoint[] {
  return curve.points.map(({ x, y }, index) => {
    const [low, high] = rangeOf(ground.filter((_, i) => Math.round(samples[i].knot) === index));
    const along = length > 0 ? samples.find(({ knot }) => knot === index)!.distance / length : 0.5;
    return {
      x,
      y,
      z: clamp(Math.round(10 * heightOf(along, low, high, { x, y })) / 10, -HEIGHT_LIMIT, HEIGHT_LIMIT),
    };
  });
}

/** A straight stroke needs a point in its middle to be highest there. */
function withMiddle(curve: Curve): Curve {
  if (curve.points.length !== 2) return curve;
  const [from, to] = curve.points;
  return { ...curve, points: [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, z: null }, to] };
}

/** From `ends` at the ends of an open line to 1 in its middle. */
const taper = (curve: Curve, along: number, ends: number): number =>
  isLoop(curve) ? 1 : mix(ends, 1, Math.sin(Math.PI * along) ** 0.8);

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Twice a loop's area over its outline, which is a circle's radius. */
function radiusOf({ samples, length }: Walk): number {
  const turn = (from: Place, to: Place): number => from.x * to.y - to.x * from.y;
  return Math.abs(samples.reduce((sum, to, i) => sum + turn(samples.at(i - 1)!, to), 0)) / length || 0;
}

/** Half a landform's breadth: a share of its length, between two shares of the world. */
function widthFor({ curve, length }: Walk, side: number, share: number, least: number, most: number): number {
  return tidy(clamp(share * (isLoop(curve) ? length / 3 : length), least * side, most * side));
}

/** The mean height of the ground around a place, which a landform of that radius would rise from. */
function footOf({ groundAt }: Surroundings, { x, y }: Place, radius: number): number {
  const angles = Array.from({ length: FOOT_SAMPLES }, (_, i) => (2 * Math.PI * i) / FOOT_SAMPLES);
  return meanOf(angles.map((angle) => groundAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle))));
}

const ridge: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const path = walk(withMiddle(curve), surroundings);
  const width = widthFor(path, side, 0.38, 0.05, 0.2);
  const height = 0.5 * boldness * width;
  // On rugged ground part of the height is there already.
  const points = withHeights(path, (along, _low, high, place) =>
    Math.max(
      mix(surroundings.groundAt(place.x, place.y), high + 0.2 * height, taper(curve, along, 0)),
      footOf(surroundings, place, width) + height * taper(curve, along, 0.25),
    ),
  );
  return { points, width, leftWidth: width, slopeDeg: Math.round(48 * boldness ** 0.7), leftSlopeDeg: 25 };
};

const peak: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const width = tidy(0.22 * side);
  const height = 0.6 * boldness * width;
  const points = withHeights(walk(curve, surroundings), (_along, low, _high, place) =>
    Math.max(low + 0.4 * height, footOf(surroundings, place, width) + height),
  );
  return {
    points,
    width,
    leftWidth: width,
    slopeDeg: Math.round(56 * boldness ** 0.7),
    rounding: 0.12,
    roughness: 0.6,
  };
};

const valley: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const drawn = walk(withMiddle(curve), surroundings);
  const isUphill = drawn.ground[0] < drawn.ground[drawn.ground.length - 1];
  const path = isUphill ? walk({ ...curve, points: drawn.curve.points.toReversed() }, surroundings) : drawn;
  const width = widthFor(path, side, 0.2, 0.03, 0.11);
  const depth = 0.3 * boldness * width;
  // A valley on land stays above the sea until the ground itself goes under. Blank ground is neither.
  const sea = surroundings.seaLevel ?? -Infinity;
  let [floor, before] = [Infinity, 0];
  const points = withHeights(path, (along, low) => {
    const room = low === sea ? depth : Math.max(0, 0.8 * (low - sea));
    const wanted = low - Math.min(room, depth * mix(0.25, 1, smoothstep(0, 1, along ** 0.6)));
    floor = Math.min(wanted, floor - 0.1 * depth * (along - before));
    before = along;
    return floor;
  });
  return {
    points: isUphill ? points.toReversed() : points,
    width,
    leftWidth: width,
    slopeDeg: 25,
    leftSlopeDeg: 40,
    rounding: 0.4,
    detail: 0.6,
    pinned: false,
  };
};

const cliff: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const path = walk(withMiddle(curve), surroundings);
  const leftWidth = widthFor(path, side, 0.45, 0.05, 0.22);
  const height = 0.2 * boldness * leftWidth;
  const points = withHeights(
    path,
    (along, _low, high) => high + height * Math.sqrt(taper(curve, along, 0.04)),
  );
  return {
    points,
    width: tidy(1.4 * height),
    slopeDeg: 78,
    leftWidth,
    leftSlopeDeg: 3,
    rounding: 0.08,
    pinned: false,
  };
};

const plateau: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const path = walk({ ...curve, closed: true }, surroundings);
  const [low, high] = rangeOf(path.ground);
  const height = boldness * clamp(0.3 * radiusOf(path), 0.015 * side, 0.05 * side);
  const top = mix(meanOf(path.ground), high, 0.7) + height;
  const width = tidy(1.7 * (top - mix(low, high, 0.35)));
  return {
    points: withHeights(path, () => top),
    closed: true,
    width,
    leftWidth: width,
    slopeDeg: 74,
    rounding: 0.08,
    detail: 0,
    pinned: false,
  };
};

const coastline: FirstForm = (curve, surroundings) => {
  const { side, boldness } = scaleOf(surroundings);
  const path = walk(curve, surroundings);
  const [low, high] = rangeOf(path.ground);
  // With no sea yet, the shore is at zero unless all the ground is far from that.
  const level = surroundings.seaLevel ?? (low <= 0.02 * side && high >= -0.02 * side ? 0 : low);
  const radius = isLoop(curve) ? Math.max(0.01 * side, radiusOf(path)) : 0.35 * side;
  const standing = Math.max(0, meanOf(path.ground) - level);
  const tallest = (isLoop(curve) ? 0.18 : 0.15) * boldness * radius;
  return {
    points: withHeights(path, () => level),
    width: tidy(0.18 * side),
    slopeDeg: 5,
    // An island rises all the way to its middle, where a level top would hold puddles.
    leftWidth: tidy((isLoop(curve) ? 1.1 : 0.62) * radius),
    leftSlopeDeg: isLoop(curve) ? 9 : 6,
    landHeight: standing > tallest ? 0 : tidy(tallest - standing),
    seaDepth: tidy(0.03 * boldness * side),
    pinned: false,
  };
};

export const FIRST_FORMS: Record<FeatureKind, FirstForm> = { ridge, valley, cliff, plateau, coastline, peak };
