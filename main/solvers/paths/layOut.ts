// From drawn ways to built lines. Limits give way in this order: the grade never, then the water, given heights
// and last the levels of junctions.
import { SUPPORT, type Road } from '../../../shared/landscape/roads';
import { runsOf } from '../../../shared/math/runs';
import { mix, rangeOf } from '../../../shared/math/scalar';
import { grown } from '../fields/reaches';
import { supportsOf, surveyRoute, wetReachOf, type Survey } from './bridges';
import { Network } from './network';
import { fitProfile, holdGrade } from './profile';
import { boundsOfPlaces, routesOf, type Design, type Line, type Route, type Site } from './route';
import { Shores } from './shores';

/** The length over which a change of grade is rounded, in road widths and at most in metres. */
const STIFFNESS = { widths: 3, most: 40 };
/** In a junction each surface lies this many metres under the one that covers it. */
const OVERLAP_STEP = 0.02;

export interface Weighting {
  /** 1 keeps to the grade limit, and 0 lies on the ground. */
  readonly grading: number;
  readonly isBuilt: (x: number, y: number) => boolean;
}

/** A route, with the number in the network of its first stake. */
interface Surveyed extends Route, Survey {
  readonly first: number;
}

function surveyAll(site: Site, routes: readonly Route[]): Surveyed[] {
  const sight = rangeOf(routes.map(({ design }) => wetReachOf(design)))[1] + site.grid.cell;
  const shores = new Shores(site, boundsOfPlaces(routes.flatMap(({ stakes }) => stakes)), sight);
  let count = 0;
  return routes.map((route) => {
    count += route.stakes.length;
    return { ...route, ...surveyRoute(site, shores, route), first: count - route.stakes.length };
  });
}

function profileOf({ design, stakes, ground, first }: Surveyed, network: Network): Float64Array {
  return fitProfile({
    distances: stakes.map(({ distance }) => distance),
    ground,
    lowest: network.lowest.subarray(first, first + stakes.length),
    highest: network.highest.subarray(first, first + stakes.length),
    gradeLimit: design.gradeLimit,
    stiffness: Math.min(STIFFNESS.most, STIFFNESS.widths * design.width),
  });
}

/** Each junction lies at the mean of the heights that its ways would take alone, weighted by their widths. */
function levelJunctions(routes: readonly Surveyed[], network: Network): void {
  if (network.junctions.length === 0) return;
  const alone = routes.flatMap((route) =>
    Array.from(profileOf(route, network), (height) => ({ height, weight: route.design.width ** 3 })),
  );
  for (const junction of network.junctions) {
    const weight = junction.reduce((sum, node) => sum + alone[node].weight, 0);
    const moment = junction.reduce((sum, node) => sum + alone[node].weight * alone[node].height, 0);
    network.fix(junction[0], moment / weight);
  }
}

function heightsOf(
  route: Surveyed,
  network: Network,
  overWater: Float64Array,
  grading: number,
): Float64Array {
  const { design, stakes, ground, first } = route;
  const sunk = profileOf(route, network).map(
    (height, i) => height - OVERLAP_STEP * network.coverOver(first + i),
  );
  const graded = holdGrade(
    sunk,
    stakes.map(({ distance }) => distance),
    design.gradeLimit,
  );
  return graded.map((height, i) => mix(Math.max(ground[i], overWater[first + i]), height, grading));
}

export function layOutWays(site: Site, designs: readonly Design[], { grading, isBuilt }: Weighting): Line[] {
  const plans = designs.flatMap((design) => routesOf(design, site.size));
  if (plans.length === 0) return [];
  const routes = surveyAll(site, plans);
  const network = new Network(
    routes,
    routes.flatMap(({ floors }) => floors),
  );
  const overWater = network.lowest.slice();
  for (const [node, { given }] of routes.flatMap(({ stakes }) => stakes).entries())
    if (given !== null) network.fix(node, given);
  levelJunctions(routes, network);
  return routes.flatMap((route) => {
    const { design, stakes } = route;
    const heights = heightsOf(route, network, overWater, grading);
    const supports = supportsOf(route, route, heights, site.grid.cell).map((support, i) =>
      support !== SUPPORT.earth && network.isCrossed(route.first + i) ? SUPPORT.landing : support,
    );
    return runsOf(stakes.length, (i) => isBuilt(stakes[i].x, stakes[i].y))
      .filter(([start, end]) => end - start > 1)
      .map((run) => ({
        design,
        stakes: stakes.slice(...run),
        heights: heights.slice(...run),
        supports: supports.slice(...run),
      }));
  });
}

export function roadOf({ design, stakes, heights, supports }: Line, layerId: string): Road {
  const { surface, width, clearing } = design;
  const points = new Float32Array(stakes.flatMap(({ x, y }, i) => [x, y, heights[i], supports[i]]));
  return {
    layerId,
    surface,
    width,
    clearing,
    points,
    bounds: grown(boundsOfPlaces(stakes), width / 2 + clearing),
  };
}
