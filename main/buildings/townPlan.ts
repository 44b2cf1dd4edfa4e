// From a Settlement layer's curves to its streets and its lots.
import type { Lot } from '../../shared/buildings/settlement';
import { STYLES } from '../../shared/buildings/styles';
import type { Curve } from '../../shared/curves/curve';
import { Polygon } from '../../shared/curves/polygon';
import { traceCurve } from '../../shared/curves/spline';
import { isInside } from '../../shared/landscape/grid';
import { stationsOf, type Road } from '../../shared/landscape/roads';
import { hash } from '../../shared/math/random';
import { slopeOf } from '../../shared/math/scalar';
import { waySchema, type Way } from '../../shared/world/kinds/path';
import type { ParamsOf } from '../../shared/world/layer';
import type { Site } from '../solvers/paths/route';
import { Buildable } from '../solvers/settlement/buildable';
import { lanesIn } from '../solvers/settlement/lanes';
import { MOST_LOTS, splitIntoLots, type Frontage } from '../solvers/settlement/lots';

/** In metres. */
const SMALLEST_LOT = 4;
const TRACE_SPACING = 2;
const LONGEST_STREETS = 1e6;
const STREET = { gradeLimit: 0.2, clearing: 1.5, headroom: 1.2 };
const SIDES = { both: [1, -1], left: [1], right: [-1], none: [] };

interface Lane extends Curve {
  readonly key: number;
  readonly sides: readonly number[];
  /** Its lots lie within this. */
  readonly region?: Polygon;
}

export interface TownPlan {
  readonly ways: readonly Way[];
  readonly lots: readonly Lot[];
}

export function planTown(
  site: Site,
  params: ParamsOf<'settlement'>,
  roads: readonly Road[],
  layerKey: number,
): TownPlan {
  const style = STYLES[params.style];
  const [width, depth] = [params.lotWidth || style.lotWidth, params.lotDepth || style.lotDepth].map((side) =>
    Math.max(SMALLEST_LOT, side),
  );
  const streetWidth = params.streetWidth || style.streetWidth;
  const setback = streetWidth / 2 + style.verge;
  const surface = params.surface === 'auto' ? style.surface : params.surface;
  const usual = waySchema.parse({ points: [{ x: 0, y: 0 }], width: streetWidth, surface, ...STREET });

  const streets = params.curves.flatMap((curve, index, all): Lane[] => {
    const twins = all.slice(0, index).filter(({ variation }) => variation === curve.variation).length;
    const key = hash(layerKey, curve.variation, twins);
    if (curve.kind === 'street') return [{ ...curve, key, sides: SIDES[curve.sides] }];
    const region = new Polygon(curve);
    const { places, spacing } = region.lattice(64);
    if (places.length * spacing ** 2 > 2 * MOST_LOTS * width * depth)
      throw new Error(
        `A village this large would have more than ${MOST_LOTS.toLocaleString('en')} lots. Draw a smaller one`,
      );
    const land = new Buildable(site, region.bounds, slopeOf(params.steepestSlopeDeg));
    return lanesIn({ region, land, spacing: 2 * (depth + setback) + 1, key }).map((lane, number) => ({
      points: lane.map(({ x, y }) => ({ x, y, z: null })),
      closed: false,
      key: hash(key, number, 0),
      sides: SIDES.both,
      region,
    }));
  });
  if (
    streets.reduce((sum, street) => sum + traceCurve(street, Infinity).at(-1)!.distance, 0) > LONGEST_STREETS
  )
    throw new Error(`A layer holds at most ${LONGEST_STREETS / 1000} km of streets`);

  const lines = streets.map((street) => traceCurve(street, TRACE_SPACING));
  const frontages = streets.flatMap(({ key, sides, region }, index) =>
    sides.map((side): Frontage => ({
      line: lines[index],
      side,
      key,
      admits: (x, y) => isInside(site.size, x, y) && (region?.holds(x, y) ?? true),
    })),
  );
  const kerbs = [
    ...lines.flat().map(({ x, y }) => ({ x, y, radius: setback - style.verge / 2 })),
    ...roads.flatMap((road) =>
      stationsOf(road).map(({ x, y }) => ({ x, y, radius: road.width / 2 + style.verge })),
    ),
  ];
  return {
    ways: streets.map(({ points, closed }) => ({ ...usual, points, closed })),
    lots: splitIntoLots(frontages, { width, depth, setback, unevenness: params.unevenness, kerbs }),
  };
}
