import { z } from 'zod';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { traceCurve } from '../../curves/spline';
import { LATEST_SECONDS } from '../../keys/track';
import { clamp } from '../../math/scalar';
import { number, share, toggle } from '../controls';
import { defineKind } from '../kind';

/** In the order by which the shaders and Blender know them. */
export const WIND_ACTIONS = ['breeze', 'gust', 'whirlwind', 'blast'] as const;
export type WindAction = (typeof WIND_ACTIONS)[number];

const RADII = [0.5, 100_000] as const;

export const windCurveSchema = curveSchema.extend({
  kind: z.enum(WIND_ACTIONS),
  speed: number({
    label: 'Speed',
    unit: 'm/s',
    min: 0.5,
    max: 100,
    usual: [1, 40],
    default: 12,
    help: 'What it adds to the world’s wind. A gust and a blast also travel at this speed, and a whirlwind at a fifth of it.',
  }),
  radius: number({
    label: 'Radius',
    unit: 'm',
    min: RADII[0],
    max: RADII[1],
    usual: [2, 300],
    default: 25,
    help: 'How far it is felt on either side of its path.',
  }),
  start: number({
    label: 'Starts at',
    unit: 's',
    min: -LATEST_SECONDS,
    max: LATEST_SECONDS,
    usual: [-10, 20],
    default: 0,
    help: 'On the timeline. Below zero, it is already on its way in the first frame.',
  }),
  repeats: toggle({
    label: 'Repeats',
    default: true,
    help: 'It sets off again as soon as it has ended.',
    matters: ({ kind }) => kind !== 'breeze',
  }),
});
export type WindCurve = z.infer<typeof windCurveSchema>;

/** A new one's radius, as a share of the length of its path, or for a blast of the world's width. */
const USUAL = {
  breeze: { speed: 6, radius: 0.3 },
  gust: { speed: 12, radius: 0.25 },
  whirlwind: { speed: 25, radius: 0.15 },
  blast: { speed: 30, radius: 0.12 },
} satisfies Record<WindAction, object>;

export function drawnWind(kind: WindAction, curve: Curve, { size }: Surroundings): WindCurve {
  const side = Math.max(...size);
  const length = kind === 'blast' ? side : traceCurve(curve, side / 100).at(-1)!.distance;
  const radius = clamp(Number((USUAL[kind].radius * length).toPrecision(2)), ...RADII);
  return windCurveSchema.parse({ ...curve, kind, speed: USUAL[kind].speed, radius });
}

export const wind = defineKind({
  label: 'Wind',
  help: 'The gusts in the world’s wind, and breezes, gusts, whirlwinds and blasts that you draw.',
  stages: ['motion'],
  weightMeans: 'How hard its drawn winds blow as they pass',
  params: z.strictObject({
    gustiness: share({
      label: 'Gustiness',
      default: 0.6,
      help: 'How much the world’s wind comes and goes. Its waves run over grass and trees.',
    }),
    gustSize: number({
      label: 'Gust size',
      unit: 'm',
      min: 2,
      max: 2000,
      usual: [5, 200],
      default: 28,
      help: 'From one of those waves to the next.',
    }),
    streaks: toggle({
      label: 'Show streaks',
      default: false,
      help: 'Draws the moving air in the viewport. They also show while a wind tool is in hand.',
    }),
    curves: curvesOf(windCurveSchema),
  }),
});
