import { groundAt, valueAt } from '../../shared/landscape/sampling';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { GRAVITY } from '../../shared/motion/ocean';
import { SPOT_STRIDE, type ParticleLook, type ParticleRecipe } from '../../shared/motion/particles';
import type { ParamsOf } from '../../shared/world/layer';
import { formatCount } from '../../shared/world/quantity';
import type { Evaluator } from '../evaluate/evaluator';
import { spotsOf, type Spot } from '../motion/emitters';
import { SURROUNDING_PARTS } from '../motion/surroundings';
import { filmKey } from '../motion/filmKey';
import { rateWithin } from '../solvers/swarm/births';

type Params = ParamsOf<'particles'>;

/** In seconds, whatever the scale. The simulation starts a lifetime before the timeline does. */
const LONGEST_LIFE = 300;

function packed(spots: readonly Spot[], output: number): Float32Array {
  const rows = new Float32Array(SPOT_STRIDE * spots.length);
  let sum = 0;
  for (const [i, spot] of spots.entries())
    rows.set(
      [spot.x, spot.y, spot.z, spot.radius, spot.rise, (sum += spot.output) / output],
      SPOT_STRIDE * i,
    );
  return rows;
}

/** Under the same gravity, an effect that is s times as large takes √s times as long, and is √s times as fast. */
function recipeOf(
  params: Params,
  key: number,
  land: ParticleRecipe['land'],
  spots: readonly Spot[],
): ParticleRecipe {
  const { scale, lifetimeSpread, speedSpread, onGround, onWater } = params;
  const root = Math.sqrt(scale);
  const output = spots.reduce((sum, spot) => sum + spot.output, 0);
  const [rise, bearing] = [params.riseDeg * RADIANS_PER_DEGREE, params.bearingDeg * RADIANS_PER_DEGREE];
  const magnets = params.curves.flatMap(({ kind, points: [{ x, y }], lift, radius, pull }) =>
    kind === 'attractor' || kind === 'repeller'
      ? [
          {
            place: [x, y, groundAt(land, x, y) + lift] as const,
            radius,
            pull: GRAVITY * (kind === 'attractor' ? pull : -pull),
          },
        ]
      : [],
  );
  return {
    type: 'particles',
    key,
    lifetimeSpread,
    speedSpread,
    onGround,
    onWater,
    magnets,
    land,
    spots: packed(spots, output),
    rate: (params.rate * output) / root,
    burst: Math.min(params.burst, params.pool),
    lifetime: Math.min(LONGEST_LIFE, params.lifetime * root),
    speed: params.speed * root,
    direction: [Math.cos(rise) * Math.sin(bearing), Math.cos(rise) * Math.cos(bearing), Math.sin(rise)],
    coneRadians: params.coneDeg * RADIANS_PER_DEGREE,
    gravity: params.gravity * GRAVITY,
    drag: params.drag / root,
    windShare: params.wind,
    turbulence: params.turbulence * root,
    eddySize: params.eddySize * scale,
    stiffness: params.spring / scale,
    slack: params.slack * scale,
    restitution: params.bounciness,
    diameter: params.collide ? params.size * scale : 0,
  };
}

function lookOf(params: Params, { key, burst }: ParticleRecipe): ParticleLook {
  const {
    drawnAs,
    shape,
    picture,
    sizeSpread,
    growth,
    colour,
    endColour,
    shadeSpread,
    hueSpread,
    opacity,
    fadeIn,
    fadeOut,
  } = params;
  return {
    type: 'particles',
    key,
    burst,
    drawnAs,
    sizeSpread,
    growth,
    colour,
    endColour,
    shadeSpread,
    hueSpread,
    opacity,
    fadeIn,
    fadeOut,
    shape: drawnAs === 'streak' || (shape === 'image' && !picture) ? 'dot' : shape,
    picture: shape === 'image' && drawnAs !== 'streak' ? picture : null,
    size: params.size * params.scale,
    brightness: params.brightness || Number(drawnAs === 'glow'),
    shutter: params.shutter * Math.sqrt(params.scale),
  };
}

/** The layer only describes its particles. `main/motion/swarmFilm.ts` simulates them, once a frame is asked for. */
export const particles: Evaluator<'particles'> = {
  revision: 1,
  reads: [...SURROUNDING_PARTS, 'lavas', 'swarms'],
  writes: ['swarms'],
  evaluate({ layer: { id, params }, grid, size, key, below, weight }) {
    const found = spotsOf(params, { grid, size, parts: below });
    const weights = weight();
    const spots = found.spots
      .map((spot) =>
        weights ? { ...spot, output: spot.output * valueAt(grid, weights, spot.x, spot.y) } : spot,
      )
      .filter(({ output }) => output > 0);
    if (spots.length === 0) return { parts: { swarms: below.swarms ?? [] }, warning: found.warning };
    const wanted = recipeOf(params, key, { grid, height: below.height, water: below.water ?? null }, spots);
    const recipe = { ...wanted, rate: Math.min(wanted.rate, rateWithin(params.pool, wanted)) };
    const isFull = recipe.rate < 0.99 * wanted.rate;
    const full = `Its pool of ${formatCount(params.pool)} is full, so ${Math.round((100 * recipe.rate) / wanted.rate)}% of the rate is born.`;
    return {
      parts: {
        swarms: [
          ...(below.swarms ?? []),
          { layerId: id, key: filmKey(id, recipe), look: lookOf(params, recipe), recipe },
        ],
      },
      warning: found.warning ?? (isFull ? full : undefined),
    };
  },
};
