// What each curve tool draws.
import type { Curve, Surroundings } from '../../../shared/curves/curve';
import type { Closing } from '../../../shared/curves/fit';
import type { LiquidSource } from '../../../shared/world/kinds/liquid';
import { drawnWay, type WayKind } from '../../../shared/world/kinds/path';
import { drawnStreet } from '../../../shared/world/kinds/settlement';
import { drawnFeature, type FeatureKind } from '../../../shared/world/kinds/sketch';
import { drawnRange } from '../../../shared/world/kinds/uplift';
import { drawnCourse } from '../../../shared/world/kinds/water';
import type { Layer } from '../../../shared/world/layer';
import { drawnRegion } from '../../../shared/world/mask';
import type { World } from '../../../shared/world/world';
import type { ToolName } from '../catalogue';
import { layerForSource } from '../liquidBox';
import { aboveErosion, HOMES, REGIONS, type CurveHome } from './homes';
import { drawnWind, type WindAction } from '../../../shared/world/kinds/wind';

export interface CurveUse {
  /** It is also what one of its curves is called. */
  readonly tool: ToolName;
  readonly home: CurveHome;
  readonly colour: string;
  /** Null where a click places a single point. */
  readonly closing: Closing | null;
  /** Where a new curve goes, if that may not be the layer in hand. */
  readonly layerFor?: (world: World, inHand: Layer, curve: Curve) => Layer;
  readonly create: (curve: Curve, surroundings: Surroundings) => Curve;
}

const feature = (tool: FeatureKind, colour: string, closing: Closing | null): CurveUse => ({
  tool,
  home: HOMES.sketch,
  colour,
  closing,
  create: (curve, surroundings) => drawnFeature(tool, curve, surroundings),
});

const way = (tool: WayKind, colour: string): CurveUse => ({
  tool,
  home: HOMES.path,
  colour,
  closing: 'if its ends meet',
  create: (curve, surroundings) => drawnWay(tool, curve, surroundings),
});

const wind = (tool: WindAction, closing: Closing | null): CurveUse => ({
  tool,
  home: HOMES.wind,
  colour: '#d5ecff',
  closing,
  create: (curve, surroundings) => drawnWind(tool, curve, surroundings),
});

/** For a curve that starts with its schema's defaults. */
const plain = (home: CurveHome, tool: ToolName, colour: string, closing: Closing | null): CurveUse => ({
  tool,
  home,
  colour,
  closing,
  create: (curve) => home.schema.parse({ ...curve, kind: tool }) as Curve,
});

const street = (tool: 'street' | 'village', closing: Closing): CurveUse => ({
  tool,
  home: HOMES.settlement,
  colour: '#f5d9a8',
  closing,
  create: (curve) => drawnStreet(tool, curve),
});

const source = (tool: LiquidSource['kind'], colour: string, closing: Closing | null): CurveUse => ({
  ...plain(HOMES.liquid, tool, colour, closing),
  layerFor: (...given) => layerForSource(tool, ...given),
});

export const USES: readonly CurveUse[] = [
  feature('ridge', '#ffb454', 'if its ends meet'),
  feature('valley', '#7fd6c2', 'never'),
  { ...feature('cliff', '#ff8a7a', 'if its ends meet'), layerFor: aboveErosion },
  feature('plateau', '#e8d98a', 'always'),
  feature('coastline', '#8cc8ff', 'if its ends meet'),
  feature('peak', '#ffb454', null),
  { tool: 'range', home: HOMES.uplift, colour: '#ffb454', closing: 'if its ends meet', create: drawnRange },
  { tool: 'river', home: HOMES.water, colour: '#8cc8ff', closing: 'never', create: drawnCourse },
  way('road', '#f2f2f2'),
  way('trail', '#e0c39a'),
  wind('gust', 'if its ends meet'),
  wind('breeze', 'never'),
  wind('whirlwind', 'if its ends meet'),
  wind('blast', null),
  plain(HOMES.lava, 'vent', '#ff9d5c', null),
  plain(HOMES.lava, 'fissure', '#ff9d5c', 'never'),
  street('street', 'if its ends meet'),
  street('village', 'always'),
  plain(HOMES.particles, 'emitter', '#ffe08a', null),
  plain(HOMES.particles, 'line', '#ffe08a', 'if its ends meet'),
  plain(HOMES.particles, 'volume', '#ffe08a', 'always'),
  plain(HOMES.particles, 'attractor', '#9fe0c0', null),
  plain(HOMES.particles, 'repeller', '#ff8a7a', null),
  plain(HOMES.flock, 'route', '#d5ecff', 'if its ends meet'),
  plain(HOMES.flock, 'home', '#9fe0c0', 'always'),
  plain(HOMES.flock, 'threat', '#ff8a7a', null),
  source('pour', '#8cc8ff', null),
  source('fill', '#8cc8ff', 'always'),
  source('log', '#e0c39a', null),
  source('boulder', '#c9ccd1', null),
  source('breaker', '#d5ecff', 'never'),
  { tool: 'region', home: REGIONS, colour: '#ff9ecb', closing: 'always', create: drawnRegion },
];

export const usesIn = (home: CurveHome): CurveUse[] => USES.filter((use) => use.home === home);

/** The use that a curve was drawn for. */
export function purposeOf(home: CurveHome, curve: Curve): CurveUse {
  const uses = usesIn(home);
  return uses.find(({ tool }) => 'kind' in curve && curve.kind === tool) ?? uses[0];
}
