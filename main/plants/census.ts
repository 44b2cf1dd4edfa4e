// Counts a forest's woodland from probes: as it stands, and as it would at each age.
import type { Forest, Snapshot } from '../../shared/landscape/forest';
import { enclosingAll, type Bounds } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { slopeAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';
import type { Census } from '../../shared/protocol/forest';
import { boundsOfStroke } from '../solvers/masks/windowMask';
import { isTree } from '../solvers/plants/flora';
import { obstacleTest } from '../solvers/plants/footing';
import { Grower } from '../solvers/plants/growth';
import { SQUARE_METRES_PER_HECTARE } from '../solvers/plants/patches/bins';
import { RECORDED_AGES } from '../solvers/plants/plots';
import { standAt, whyBare } from '../solvers/plants/stands';
import { isTall } from '../solvers/plants/storeys';
import { densityOf } from './estimate';

const PROBES_ACROSS = 96;
/** Woodland is at least this thickly planted, and has its leading plants by this age. */
const LEAST_PLANTED = 0.5;
const SETTLED_YEARS = 65;

/** A forest that is only painted is probed only where it is. */
function extentOf({ size: [width, length] }: Landscape, { wildShare, tending }: Forest): Bounds {
  const world = { west: -width / 2, east: width / 2, south: -length / 2, north: length / 2 };
  const painted = tending.strokes
    .filter(({ brush, tends }) => brush === 'paint' && !tends)
    .map(boundsOfStroke);
  return wildShare > 0 || painted.length === 0 ? world : enclosingAll(painted);
}

export function takeCensus({ landscape, forest }: { landscape: Landscape; forest: Forest }): Census {
  const area = extentOf(landscape, forest);
  const [width, length] = [area.east - area.west, area.north - area.south];
  const spacing = Math.max(width, length) / PROBES_ACROSS;
  const grower = new Grower(forest);
  const [treatmentAt, obstacleAt] = [grower.paintwork.over(area, spacing), obstacleTest(landscape, area)];
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const trees = densityOf(
    forest.species.map(({ traits }) => isTree(traits)),
    0,
  );

  // Beside trees, a painted meadow is no woodland.
  const hasTrees = forest.floras.some(({ members }) =>
    members.some((member) => isTree(forest.species[member].traits)),
  );
  // How many probes have each plot at each age.
  const stands = RECORDED_AGES.map(() => new Map<Snapshot, number>());
  let [probes, stems] = [0, 0];
  for (let probe = 0; probe < PROBES_ACROSS ** 2; probe++) {
    const x = mix(area.west, area.east, ((probe % PROBES_ACROSS) + random(probe, 0, 0)) / PROBES_ACROSS);
    const y = mix(
      area.south,
      area.north,
      (Math.floor(probe / PROBES_ACROSS) + random(probe, 1, 0)) / PROBES_ACROSS,
    );
    const [treatment, slope] = [treatmentAt(x, y), slopeAt(ground, x, y)];
    if (!treatment || treatment.planted < LEAST_PLANTED || treatment.allowed === 0 || obstacleAt(x, y))
      continue;
    const local = grower.localOf(treatment);
    if (
      (slope > forest.steepestSlope && !local.anyway) ||
      whyBare(forest, x, y, { ...local, age: SETTLED_YEARS })
    )
      continue;
    if (hasTrees && standAt(forest, x, y, { ...local, age: SETTLED_YEARS }).stemsPerHectare === 0) continue;
    const growth = grower.growthOf(treatment, x, y);
    probes++;
    stems += growth ? growth.keep * trees(growth.source, slope) : 0;
    for (const [index, age] of RECORDED_AGES.entries()) {
      const stand = standAt(forest, x, y, { ...local, age });
      stands[index].set(stand, (stands[index].get(stand) ?? 0) + 1);
    }
  }

  const perProbe = SQUARE_METRES_PER_HECTARE / Math.max(1, probes);
  const counted = forest.species.flatMap((species) => {
    const own = densityOf(
      forest.species.map((other) => other === species),
      0,
    );
    const perHectare = stands.map(
      (counts) => perProbe * [...counts].reduce((sum, [stand, count]) => sum + count * own(stand, 0), 0),
    );
    return perHectare.some((count) => count > 0) ? [{ species, perHectare }] : [];
  });
  const tall = counted.filter(({ species }) => isTall(species));
  return {
    hectares: (probes * width * length) / PROBES_ACROSS ** 2 / SQUARE_METRES_PER_HECTARE,
    stemsPerHectare: perProbe * stems,
    years: RECORDED_AGES,
    species: (tall.length > 0 ? tall : counted).map(({ species: { id, name }, perHectare }) => ({
      id,
      name,
      perHectare,
    })),
  };
}
