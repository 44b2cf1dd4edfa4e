import type { Field } from '../../shared/landscape/grid';
import type { Landscape, Parts } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { slopeOf } from '../../shared/math/scalar';
import { USUAL_WAYS, type Way } from '../../shared/world/kinds/path';
import type { Evaluator } from '../evaluate/evaluator';
import { buildEarthworks } from '../solvers/paths/earthworks';
import { layOutWays, roadOf } from '../solvers/paths/layOut';
import type { Design } from '../solvers/paths/route';

const NARROWEST_WIDTH = 0.3;

function designOf(way: Way): Design {
  const usual = USUAL_WAYS[way.kind];
  return {
    curve: way,
    surface: way.surface === 'auto' ? usual.surface : way.surface,
    width: Math.max(NARROWEST_WIDTH, way.width || usual.width),
    gradeLimit: way.gradeLimit || usual.gradeLimit,
    clearing: way.clearing,
    cutSlope: slopeOf(way.cutSlopeDeg),
    fillSlope: slopeOf(way.fillSlopeDeg),
    headroom: way.headroom || usual.headroom,
    tallestFill: way.tallestFill || usual.tallestFill,
  };
}

const zerosLike = (field: Field): Field => new Float32Array(new SharedArrayBuffer(field.byteLength));

export function buildWays(
  { grid, size, parts: below }: Landscape,
  layerId: string,
  ways: readonly Way[],
  extent: Parameters<typeof layOutWays>[2] = { grading: 1, isBuilt: () => true },
): Pick<Parts, 'height' | 'roads' | 'earthwork'> {
  const { waters, roads: earlier = [] } = below;
  const site = { grid, size, height: below.height, waters };
  const lines = layOutWays(site, ways.map(designOf), extent);
  const roads = [...earlier, ...lines.map((line) => roadOf(line, layerId))];
  if (lines.length === 0)
    return { height: below.height, roads, earthwork: below.earthwork ?? zerosLike(below.height) };

  const height = buildEarthworks(site, lines, roads);
  const earthwork = zerosLike(height);
  for (let i = 0; i < height.length; i++)
    earthwork[i] = height[i] - below.height[i] + (below.earthwork?.[i] ?? 0);
  return { height, roads, earthwork };
}

export const path: Evaluator<'path'> = {
  revision: 1,
  reads: ['height', 'waters', 'roads', 'earthwork'],
  writes: ['height', 'roads', 'earthwork'],
  evaluate({ layer, grid, size, below, weight }) {
    const { strength } = layer;
    const ways = strength > 0 ? layer.params.curves : [];
    const weights = ways.length > 0 && layer.mask ? weight() : null;
    const isBuilt = (x: number, y: number): boolean =>
      !weights || valueAt(grid, weights, x, y) >= strength / 2;
    return { parts: buildWays({ grid, size, parts: below }, layer.id, ways, { grading: strength, isBuilt }) };
  },
};
