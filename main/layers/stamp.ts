import { frameOf } from '../../shared/landscape/footprint';
import { xOf, yOf, type Grid } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { keyOf } from '../../shared/math/random';
import { clamp } from '../../shared/math/scalar';
import type { Shape, Stamp } from '../../shared/world/kinds/stamp';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import type { Heightmap } from '../formats/decodeHeightmap';
import { resampleRaster } from '../formats/resampleRaster';
import type { Form } from '../solvers/stamps/gullies';
import { crater, dunes, mesa, mountain, volcano, type Landform } from '../solvers/stamps/landforms';
import { boundsOf, CORNERS, press } from '../solvers/stamps/press';
import { blend } from './blend';
import { decodeImported } from './heightmap';

type Context = LayerContext<'stamp', Heightmap | null>;

/** In cells. */
const FINEST_FEATURE = 2;
/** Against their height. */
const USUAL_DUNE_SPACING = 10;

/** In the stamp's frame, in metres: a lattice of the grid's cells over the part of the stamp that the grid sees. */
function latticeFor(grid: Grid, stamp: Stamp): Grid {
  const { radii, uAt, vAt } = frameOf(stamp);
  const seen = boundsOf(
    CORNERS.map(([east, south]) => {
      const [x, y] = [xOf(grid, east > 0 ? grid.columns : -1), yOf(grid, south > 0 ? grid.rows : -1)];
      return {
        x: (clamp(uAt(x, y), -1, 1) * radii[0]) / grid.cell,
        y: (clamp(vAt(x, y), -1, 1) * radii[1]) / grid.cell,
      };
    }),
  );
  const [west, north] = [Math.floor(seen.west), Math.ceil(seen.north)];
  return {
    cell: grid.cell,
    west: west * grid.cell,
    north: north * grid.cell,
    columns: Math.ceil(seen.east) - west + 2,
    rows: north - Math.floor(seen.south) + 2,
  };
}

/** A file's heights, from 0 at its lowest to 1 at its highest. */
function formOfFile({ layer: { params }, grid, prepared }: Context): Form {
  if (!prepared) throw new Error('Choose a file for it');
  const [across, along] = frameOf(params).radii;
  const lattice = latticeFor(grid, params);
  const values = resampleRaster(prepared, [2 * across, 2 * along], lattice);
  const [low, high] = prepared.range;
  return (u, v) => (high > low ? (valueAt(lattice, values, u * across, v * along) - low) / (high - low) : 0);
}

const FORMS: Record<Shape, (landform: Landform, stamp: Stamp, context: Context) => Form> = {
  mountain,
  mesa,
  volcano: (landform, { craterWidth, craterDepth }) => volcano(landform, craterWidth, craterDepth),
  crater: (landform, { centralPeak }) => crater(landform, centralPeak),
  dunes(landform, { duneSpacing, height, width, stretch }) {
    const spacing = duneSpacing || USUAL_DUNE_SPACING * height || width;
    return dunes(landform, (2 * spacing) / width, stretch, height / spacing);
  },
  heightmap: (_landform, _stamp, context) => formOfFile(context),
};

export const stamp: Evaluator<'stamp', Heightmap | null> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  prepare: async ({ params: { shape, file } }, engine) =>
    shape === 'heightmap' && file ? decodeImported(engine, { ...file, smoothTerraces: true }) : null,
  evaluate(context) {
    const { layer, grid, key, below, weight } = context;
    const { params } = layer;
    const finest = (FINEST_FEATURE * grid.cell) / Math.min(...frameOf(params).radii);
    const landform = {
      roughness: params.roughness,
      finest,
      key: keyOf(key, `variation ${params.variation}`),
    };
    const pressed = press(grid, below.height, FORMS[params.shape](landform, params, context), params);
    return { parts: { height: blend(below.height, pressed, weight()) } };
  },
};
