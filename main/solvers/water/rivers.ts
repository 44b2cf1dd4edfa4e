// Rivers in their beds. The beds are carved for the courses, the water then settles on to the triangles that the grid
// could make of them, and whatever ground still pokes through is pressed down.
import { RIVER_STRIDE, type River, type Waterfall } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { addPlume, countStations, packCourse } from '../../kernels/built/riverPoints';
import { settleCourses } from '../../kernels/built/riverProfile';
import { floats, inWorkspace } from '../../kernels/workspace';
import { carveBeds, clearUnderRivers, soundRivers, type WaterFields } from './beds';
import { layCourses, type Network, type RiverRules } from './courses';
import type { Drainage } from './drainage';

const FALL_STRIDE = 6;

function riverOf({ courses }: Network, number: number): { river: River; falls: Waterfall[] } {
  return inWorkspace(() => {
    const count = countStations({ courses, number });
    const [points, box, found] = [floats(count * RIVER_STRIDE), floats(4), floats(count * FALL_STRIDE)];
    const fallCount = packCourse({ courses, number, points, box, falls: found });
    const [west, east, south, north] = box;
    const falls = Array.from({ length: fallCount }, (_, fall) => {
      const [x, y, z, drop, width, discharge] = found.subarray(fall * FALL_STRIDE);
      return { x, y, z, drop, width, discharge };
    });
    return { river: { points: points.slice(), bounds: { west, east, south, north } }, falls };
  });
}

function riversOf(network: Network): { rivers: River[]; waterfalls: Waterfall[] } {
  const all = Array.from({ length: network.count }, (_, number) => riverOf(network, number));
  return { rivers: all.map(({ river }) => river), waterfalls: all.flatMap(({ falls }) => falls) };
}

/** Changes the ground, which must be in the workspace. Each river comes after the one that it joins. */
export function runRivers(
  ground: Ground,
  drainage: Drainage,
  rules: RiverRules,
): WaterFields & { rivers: River[]; waterfalls: Waterfall[] } {
  const depth = floats(ground.height.length);
  return inWorkspace(() => {
    const network = layCourses(ground, drainage, rules);
    for (let number = 0; number < network.count; number++) addPlume({ ...network, number });
    const beds = carveBeds(ground, network.site, drainage.level, riversOf(network).rivers);
    const settle = (): ReturnType<typeof riversOf> => {
      settleCourses({ ...network });
      const settled = riversOf(network);
      clearUnderRivers(ground.grid, rules.size, ground.height, settled.rivers);
      return settled;
    };
    // Pressing the ground down in one place leaves the water high beside it, so it settles twice.
    settle();
    const { rivers, waterfalls } = settle();
    return { ...soundRivers(ground, drainage.level, rivers, beds, depth), rivers, waterfalls };
  });
}
