import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { curveSchema, curvesOf } from '../../curves/curve';
import { importedFile } from '../assets';
import { amount, choice, number, share, toggle, type NumberControl } from '../controls';
import { defineKind } from '../kind';

const spread = (label: string, value: number): z.ZodDefault<z.ZodNumber> =>
  number({
    label: `${label} spread`,
    unit: '%',
    min: 0,
    max: 0.95,
    default: value,
    help: 'How far each may differ from the mean, either way.',
  });

const isMagnet: NonNullable<NumberControl['matters']> = ({ kind }) =>
  kind === 'attractor' || kind === 'repeller';

export const emitterSchema = curveSchema.extend({
  kind: z.enum(['emitter', 'line', 'volume', 'attractor', 'repeller']),
  output: amount('Output', '×', [0, 100, 3], 1, 'What this one gives, against the layer’s rate.', {
    matters: (values) => !isMagnet(values),
  }),
  pull: amount('Force', '×', [0, 100, 4], 1, 'At its middle, against gravity.', { matters: isMagnet }),
  radius: amount('Reach', 'm', [0.1, 10_000, 100], 15, 'Its force fades to nothing at this distance.', {
    matters: isMagnet,
  }),
  lift: amount('Height', 'm', [0, 5000, 50], 4, 'Above the ground.', { matters: isMagnet }),
});

const CONTACTS = { bounce: 'Bounce', stick: 'Stick', die: 'Die', pass: 'Pass through' } as const;
const channel = z.int().min(0).max(255);
const colour = z.tuple([channel, channel, channel]);

const MAIN = {
  follows: choice({
    label: 'Comes from',
    options: {
      drawn: 'What is drawn',
      vents: 'Lava vents',
      waterfalls: 'Waterfalls',
      surf: 'Surf',
      crowns: 'Tree crowns',
      chimneys: 'Chimneys',
    },
    default: 'drawn',
    help: 'Emitters that follow the world. Volumes then limit them, and give nothing of their own.',
  }),
  scale: amount(
    'Scale',
    '×',
    [0.05, 500, 60],
    1,
    'Enlarges the whole effect, which also slows it, as in nature.',
  ),
  rate: amount('Rate', '', [0.01, 1e6, 500], 28, 'Births in a second, from each emitter.'),
  lifetime: amount('Lifetime', 's', [0.05, 120, 15], 7, 'How long each lasts.'),
};

/** The inspector shows each of these under its own heading. */
export const PARTICLE_SECTIONS = {
  Birth: {
    lifetimeSpread: spread('Lifetime', 0.25),
    speed: amount('Speed', 'm/s', [0, 500, 30], 1.5, 'At birth.'),
    speedSpread: spread('Speed', 0.3),
    riseDeg: amount('Aim', '°', [-90, 90, 90], 90, 'Above the level. 90° is straight up.'),
    bearingDeg: amount('Bearing', '°', [0, 360, 360], 0, 'The compass bearing that they set off on.', {
      matters: ({ riseDeg }) => Math.abs(Number(riseDeg)) < 90,
    }),
    coneDeg: amount('Cone', '°', [0, 180, 180], 14, 'How far from that aim each may go. 180° is every way.'),
    radius: amount(
      'Emitter radius',
      'm',
      [0, 1000, 5],
      0.15,
      'They are born this far round each point or line.',
    ),
    lift: amount('Above ground', 'm', [0, 5000, 60], 0, 'How high drawn emitters stand.'),
    tall: amount('Volume height', 'm', [0, 5000, 60], 10, 'From the foot of a volume to its top.'),
    burst: number({
      label: 'Burst',
      unit: '',
      min: 1,
      max: 20_000,
      usual: [1, 1000],
      integer: true,
      default: 1,
      help: 'How many are born at once, in one place.',
    }),
    pool: number({
      label: 'Pool',
      unit: '',
      min: 100,
      max: 1_000_000,
      usual: [1000, 200_000],
      integer: true,
      default: 50_000,
      help: 'The most that there can be. If more would be, fewer are born.',
    }),
  },
  Forces: {
    gravity: amount('Gravity', '×', [-10, 10, 1.5], -0.16, 'Below zero, they float up.'),
    drag: amount(
      'Drag',
      '',
      [0, 50, 8],
      1,
      'How quickly they take on the air’s motion, each second. They fall at 9.8 m/s × gravity ÷ drag.',
    ),
    wind: share({
      label: 'Wind',
      default: 0.35,
      help: 'How much of the world’s wind the air round them has.',
    }),
    turbulence: amount('Turbulence', 'm/s', [0, 100, 6], 0.8, 'The speed of the eddies in that air.'),
    eddySize: amount('Eddy size', 'm', [0.05, 5000, 30], 5, 'Of the largest eddies.'),
    spring: amount(
      'Spring',
      '',
      [0, 400, 20],
      0,
      'The stiffness, in 1/s², of a spring from each to where it was born.',
    ),
    slack: amount('Spring length', 'm', [0, 1000, 10], 0, 'The spring pulls only beyond this.', {
      matters: ({ spring }) => spring !== 0,
    }),
    onGround: choice({
      label: 'On ground',
      options: CONTACTS,
      default: 'bounce',
      help: 'What they do when they meet it.',
    }),
    onWater: choice({
      label: 'On water',
      options: CONTACTS,
      default: 'bounce',
      help: 'What they do when they meet it.',
    }),
    bounciness: share({
      label: 'Bounciness',
      default: 0.1,
      help: 'How much of their speed a bounce gives back.',
    }),
    collide: toggle({
      label: 'Collide',
      default: false,
      help: 'They bounce off each other, as balls of their size.',
    }),
  },
  Look: {
    drawnAs: choice({
      label: 'Drawn as',
      options: { sprite: 'Soft sprites', glow: 'Glows', streak: 'Streaks' },
      default: 'sprite',
      help: 'Sprites hide what is behind them, glows add their light to it, and streaks are blurred by their motion.',
    }),
    shape: choice({
      label: 'Shape',
      options: { puff: 'Puff', dot: 'Dot', leaf: 'Leaf', image: 'Your image' },
      default: 'puff',
      help: 'In Blender, puffs merge into a volume.',
      matters: ({ drawnAs }) => drawnAs !== 'streak',
    }),
    size: amount('Size', 'm', [0.001, 1000, 3], 0.55, 'Across, at birth.'),
    sizeSpread: spread('Size', 0.3),
    growth: amount('Size at death', '×', [0, 50, 10], 8, 'Against that at birth.'),
    opacity: share({ label: 'Opacity', default: 0.4, help: 'At its greatest.' }),
    fadeIn: share({ label: 'Fade in', default: 0.02, help: 'The share of its life in which it appears.' }),
    fadeOut: share({
      label: 'Fade out',
      default: 0.95,
      help: 'The share of its life in which it fades away.',
    }),
    brightness: amount(
      'Glow',
      '×',
      [0, 100, 10],
      0,
      'The light that each gives off. At zero, the sun and the sky light it.',
    ),
    shutter: amount('Streak', 's', [0, 2, 0.3], 0.03, 'The time over which each is blurred.', {
      matters: ({ drawnAs }) => drawnAs === 'streak',
    }),
    shadeSpread: spread('Shade', 0.15),
    hueSpread: share({
      label: 'Hue spread',
      default: 0,
      help: 'How far round the colour wheel each, or each burst, may be.',
    }),
  },
};

export const particles = defineKind({
  label: 'Particles',
  help: 'Smoke, fire, rain, leaves and the like. They come from what you draw, or follow the world.',
  stages: ['motion'],
  weightMeans: 'How many are born',
  sections: PARTICLE_SECTIONS,
  params: z.strictObject({
    ...MAIN,
    ...PARTICLE_SECTIONS.Birth,
    ...PARTICLE_SECTIONS.Forces,
    ...PARTICLE_SECTIONS.Look,
    /** sRGB, at birth and at death. */
    colour: colour.default([132, 128, 124]),
    endColour: colour.default([190, 190, 194]),
    picture: importedFile.nullable().default(null),
    curves: curvesOf(emitterSchema),
    strokes: strokesOf(PAINT_BRUSHES),
  }),
});
