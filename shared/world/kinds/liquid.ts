import { z } from 'zod';
import { FARTHEST_PLACE } from '../../brushes/stroke';
import { curveSchema, curvesOf } from '../../curves/curve';
import { amount, choice, onlyWhile, share, toggle, type NumberControl } from '../controls';
import { defineKind } from '../kind';

export const PURPOSES = {
  water: 'Water',
  mud: 'Mud, honey, slime',
  pool: 'Floating things',
  wave: 'Breaking wave',
} as const;
export type Purpose = keyof typeof PURPOSES;

/** What can be drawn for each purpose. */
export const SOURCES_FOR = {
  water: ['pour', 'fill'],
  mud: ['pour', 'fill'],
  pool: ['log', 'boulder'],
  wave: ['breaker'],
} as const;

export const SMALLEST_BOX = 0.2;
export const LARGEST_BOX = 1000;

const AUTO = { zeroMeans: 'Auto' } as const;
const onKind = (...kinds: string[]): Partial<NumberControl> => ({
  matters: ({ kind }) => kinds.includes(String(kind)),
});

export const liquidSourceSchema = curveSchema.extend({
  kind: z.enum(['pour', 'fill', 'log', 'boulder', 'breaker']),
  rate: amount('Flow rate', 'm³/s', [0, 10_000, 10], 1.5, 'What it pours.', onKind('pour')),
  speed: amount('Speed', 'm/s', [0.1, 50, 12], 3, 'As it leaves the spout.', onKind('pour')),
  riseDeg: amount('Aim', '°', [-90, 90, 90], -20, 'Above the level. −90° is straight down.', onKind('pour')),
  bearingDeg: amount('Bearing', '°', [0, 360, 360], 90, 'The way that it points.', onKind('pour', 'log')),
  depth: amount(
    'Depth',
    'm',
    [0, 200, 6],
    2,
    'Of water, over the lowest ground within it. Of mud, over all the ground.',
    onKind('fill'),
  ),
  size: amount('Size', 'm', [0.05, 100, 6], 0, 'A log’s length, or a boulder’s width. Auto suits the box.', {
    ...onKind('log', 'boulder'),
    ...AUTO,
    min: 0,
  }),
  density: amount(
    'Density',
    '×',
    [0, 8, 3],
    0,
    'Against water’s. Auto is 0.55 for a log and 2.6 for a boulder.',
    { ...onKind('log', 'boulder'), ...AUTO },
  ),
  lift: amount(
    'Height',
    'm',
    [-100, 200, 8],
    2,
    'Above the ground or the water.',
    onKind('pour', 'log', 'boulder'),
  ),
  start: amount(
    'Start',
    's',
    [-60, 3600, 10],
    0,
    'When on the timeline it is let go.',
    onKind('pour', 'fill', 'log', 'boulder'),
  ),
  duration: amount('Duration', 's', [0, 3600, 10], 0, 'How long it pours. Auto is to the end.', {
    ...onKind('pour'),
    ...AUTO,
  }),
});
export type LiquidSource = z.infer<typeof liquidSourceSchema>;

const only =
  (...purposes: Purpose[]) =>
  ({ purpose }: Readonly<Record<string, unknown>>): boolean =>
    purposes.includes(purpose as Purpose);
const place = [-FARTHEST_PLACE, FARTHEST_PLACE, 500] as const;
const side = [SMALLEST_BOX, LARGEST_BOX, 60] as const;

const SECTIONS = {
  Box: {
    ...onlyWhile(only('water', 'mud', 'pool'), {
      x: amount('East', 'm', place, 0, 'Of the box’s middle.'),
      y: amount('North', 'm', place, 0, 'Of the box’s middle.'),
      width: amount(
        'Width',
        'm',
        side,
        16,
        'From west to east, before it is turned. A smaller box has finer detail.',
      ),
      length: amount('Length', 'm', side, 16, 'From south to north, before it is turned.'),
      turnDeg: amount('Turn', '°', [-180, 180, 180], 0, 'Anticlockwise.'),
      height: amount(
        'Box height',
        'm',
        [0, LARGEST_BOX, 30],
        0,
        'From its foot. Auto takes in the water and all that is placed.',
        AUTO,
      ),
      raise: amount(
        'Raise',
        'm',
        [-LARGEST_BOX, 0, 10],
        0,
        'Moves its foot down from the lowest ground within it.',
      ),
    }),
    ...onlyWhile(only('water', 'mud'), {
      walls: toggle({ label: 'Walls', default: false, help: 'Nothing comes in or leaves at its sides.' }),
    }),
  },
  'Spray and foam': onlyWhile(only('water', 'pool', 'wave'), {
    churn: amount(
      'Amount',
      '×',
      [0, 4, 3],
      1,
      'How readily the water turns white. None of this moves the liquid.',
    ),
    spray: toggle({ label: 'Spray', default: true, help: 'Drops that are thrown clear.' }),
    foam: toggle({ label: 'Foam', default: true, help: 'It rides on the surface.' }),
    bubbles: toggle({ label: 'Bubbles', default: true, help: 'Air that is carried under, and rises.' }),
    sand: toggle({
      label: 'Sand',
      default: true,
      help: 'It is stirred up where the water runs fast over the bed.',
    }),
  }),
};

export const liquid = defineKind({
  label: 'Liquid',
  help: 'A box of liquid for a close shot. The ground is its floor, and rivers, lakes and the sea feed it.',
  stages: ['motion'],
  weightMeans: 'How much is poured or filled, how high the wave is, and which things are dropped',
  sections: SECTIONS,
  params: z.strictObject({
    purpose: choice({
      label: 'Purpose',
      options: PURPOSES,
      default: 'water',
      help: 'What the box is for, which decides how it is simulated.',
    }),
    quality: choice({
      label: 'Quality',
      options: { draft: 'Draft', medium: 'Medium', fine: 'Fine' },
      default: 'draft',
      help: 'Each has four times the cells or particles of the one before.',
    }),
    headStart: amount('Head start', 's', [0, 60, 10], 0, 'How long it has run before the first frame.'),
    ...onlyWhile(only('mud'), {
      substance: choice({
        label: 'Substance',
        options: { mud: 'Mud', honey: 'Honey', slime: 'Slime' },
        default: 'mud',
        help: 'Its look, and how thick it is.',
      }),
      elasticity: share({
        label: 'Runny to elastic',
        default: 0.35,
        help: 'At 0 it runs, halfway it piles and sags, and at 100% it springs back.',
      }),
      stickiness: share({ label: 'Stickiness', default: 0.5, help: 'How it clings to the ground.' }),
    }),
    ...onlyWhile(only('pool'), {
      level: amount(
        'Pool depth',
        'm',
        [0, 200, 6],
        0,
        'Over the lowest ground. Auto takes the lake or the sea that is there.',
        AUTO,
      ),
      current: amount('Current', 'm/s', [-3, 3, 1.5], 0.3, 'Along the box’s width.'),
    }),
    ...onlyWhile(only('wave'), {
      waveHeight: amount('Wave height', 'm', [0.1, 20, 5], 1.6, 'Of its crest, over the still water.'),
      waveWidth: amount(
        'Wave width',
        'm',
        [0, 200, 20],
        0,
        'From front to back, at half its height. Auto suits its height.',
        AUTO,
      ),
      waveSpeed: amount('Wave speed', 'm/s', [0, 30, 12], 0, 'Auto is that of a solitary wave.', AUTO),
      obliqueDeg: amount(
        'Direction',
        '°',
        [-40, 40, 40],
        18,
        'Off the square to the line. A slanting wave peels along it.',
      ),
      curl: share({
        label: 'Curl',
        default: 0.7,
        help: 'How hard its lip is thrown. At 0 it only rolls in.',
      }),
      period: amount('Period', 's', [2, 600, 20], 6, 'From one wave to the next.'),
    }),
    ...SECTIONS.Box,
    ...SECTIONS['Spray and foam'],
    curves: curvesOf(liquidSourceSchema),
  }),
});
