// The worlds that a new project can start from. Each is an ordinary document.
import alpine from '../../resources/templates/alpine.json';
import blank from '../../resources/templates/blank.json';
import canyon from '../../resources/templates/canyon.json';
import island from '../../resources/templates/island.json';
import meadow from '../../resources/templates/meadow.json';
import mudslide from '../../resources/templates/mudslide.json';
import pool from '../../resources/templates/pool.json';
import surf from '../../resources/templates/surf.json';
import waterfall from '../../resources/templates/waterfall.json';
import { FARTHEST_PLACE, RADIUS_RANGE, type Stroke } from '../../shared/brushes/stroke';
import type { Curve } from '../../shared/curves/curve';
import type { Size } from '../../shared/landscape/grid';
import { clamp } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';
import { controlsOf } from '../../shared/world/controls';
import { springSchema, type Spring } from '../../shared/world/kinds/water';
import { KINDS, type KindName, type Layer } from '../../shared/world/layer';
import type { Unit } from '../../shared/world/quantity';
import { parseWorld, type World } from '../../shared/world/world';

export const TEMPLATE_NAMES = [
  'alpine',
  'island',
  'meadow',
  'canyon',
  'blank',
  'waterfall',
  'mudslide',
  'pool',
  'surf',
] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

const DOCUMENTS: Record<TemplateName, unknown> = {
  alpine,
  island,
  meadow,
  canyon,
  blank,
  waterfall,
  mudslide,
  pool,
  surf,
};

/** The power of a length that a unit grows with. Discharge follows the area that is drained. */
const DIMENSIONS: Partial<Record<Unit, number>> = { m: 1, ha: 2, 'm³/s': 2 };

/** On a world more slender than this, the template is cut off at the sides rather than shrunk further. */
const GREATEST_SQUEEZE = 4;

/** These are the same size in any world. */
const LIFE_SIZE: readonly KindName[] = [
  'grass',
  'wind',
  'ocean',
  'settlement',
  'particles',
  'flock',
  'liquid',
];

const DISCHARGE = springSchema.shape.discharge.unwrap();

/** Places stretch along each axis. Lengths and heights follow the shorter, so that slopes stay as they were. */
interface Stretch {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** A stroke may run past the world's edge, and so on the widest world past the greatest coordinate. */
const placed = (coordinate: number): number => clamp(coordinate, -FARTHEST_PLACE, FARTHEST_PLACE);

function stretchStrokes(strokes: readonly Stroke[], stretch: Stretch): Stroke[] {
  return strokes.map((stroke) => ({
    ...stroke,
    radius: clamp(stroke.radius * stretch.length, ...RADIUS_RANGE),
    points: stroke.points.map(([x, y, pressure]) => [placed(x * stretch.x), placed(y * stretch.y), pressure]),
  }));
}

function stretchSprings(springs: readonly Spring[], stretch: Stretch): Spring[] {
  return springs.map(({ x, y, discharge }) => ({
    x: x * stretch.x,
    y: y * stretch.y,
    discharge: clamp(
      discharge * stretch.length ** 2,
      DISCHARGE.minValue ?? 0,
      DISCHARGE.maxValue ?? Infinity,
    ),
  }));
}

function stretchCurves(curves: readonly Curve[], stretch: Stretch): Curve[] {
  return curves.map((curve) => ({
    ...curve,
    points: curve.points.map(({ x, y, z }) => ({ x: placed(x * stretch.x), y: placed(y * stretch.y), z })),
  }));
}

function stretchParams(layer: Layer, stretch: Stretch): Record<string, unknown> {
  const params: Record<string, unknown> = { ...layer.params };
  for (const [name, control] of controlsOf(KINDS[layer.kind].params)) {
    if (control.type !== 'number' || LIFE_SIZE.includes(layer.kind)) continue;
    const factor = stretch.length ** (DIMENSIONS[control.unit] ?? 0);
    params[name] = clamp(Number(params[name]) * factor, control.min, control.max);
  }
  if ('strokes' in layer.params) params.strokes = stretchStrokes(layer.params.strokes, stretch);
  if ('curves' in layer.params) params.curves = stretchCurves(layer.params.curves, stretch);
  if (layer.kind === 'liquid')
    Object.assign(params, { x: placed(layer.params.x * stretch.x), y: placed(layer.params.y * stretch.y) });
  if ('springs' in layer.params) params.springs = stretchSprings(layer.params.springs, stretch);
  return params;
}

function resize(world: World, size: Size): World {
  const x = size[0] / world.size[0];
  const y = size[1] / world.size[1];
  const stretch = { x, y, length: Math.max(Math.min(x, y), Math.max(x, y) / GREATEST_SQUEEZE) };
  const layers = world.layers.map((layer) => ({
    ...layer,
    params: stretchParams(layer, stretch),
    mask: layer.mask && { ...layer.mask, strokes: stretchStrokes(layer.mask.strokes, stretch) },
  }));
  const moved = ([east, north, up]: Vec3): Vec3 => [east * x, north * y, up * stretch.length];
  const cameras = world.cameras.map((camera) => ({
    ...camera,
    position: moved(camera.position),
    target: moved(camera.target),
  }));
  return parseWorld({ ...world, size, layers, cameras });
}

/** A template, with another seed or scaled to another size if wanted. */
export function worldFromTemplate(name: TemplateName, options: { seed?: number; size?: Size } = {}): World {
  const template = parseWorld(DOCUMENTS[name]);
  const world = parseWorld({ ...template, seed: options.seed ?? template.seed });
  return options.size ? resize(world, options.size) : world;
}
