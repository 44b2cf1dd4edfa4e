// A generator's pattern. It serves as terrain, as a mask and on the surface.
import { z } from 'zod';
import { FARTHEST_PLACE } from '../brushes/stroke';
import type { Size } from '../landscape/grid';
import { choice, number, share, variation, type NumberControl } from './controls';

interface Style {
  readonly label: string;
  /** The feature size that Auto stands for, as a share of the world's width. */
  readonly extent: number;
  /** The height that Auto stands for, as a share of the feature size. */
  readonly rise: number;
}

export const PATTERN_STYLES = {
  fbm: { label: 'Perlin fBm', extent: 0.35, rise: 0.3 },
  turbulence: { label: 'Turbulence', extent: 0.4, rise: 0.2 },
  ridged: { label: 'Ridged noise', extent: 0.5, rise: 0.26 },
  billow: { label: 'Billow', extent: 0.35, rise: 0.16 },
  marble: { label: 'Marble', extent: 0.5, rise: 0.07 },
  cells: { label: 'Cellular plateaus', extent: 0.17, rise: 0.3 },
  cracks: { label: 'Cellular cracks', extent: 0.2, rise: 0.13 },
  bumps: { label: 'Cellular bumps', extent: 0.14, rise: 0.3 },
  diamondSquare: { label: 'Diamond-square', extent: 0.22, rise: 0.6 },
  pyramid: { label: 'Midpoint pyramid', extent: 0.92, rise: 0.25 },
  reaction: { label: 'Reaction-diffusion', extent: 0.07, rise: 0.16 },
  julia: { label: 'Julia set', extent: 0.85, rise: 0.07 },
  mandelbrot: { label: 'Mandelbrot set', extent: 0.8, rise: 0.07 },
  iterated: { label: 'Iterated function system', extent: 0.8, rise: 0.04 },
} as const satisfies Record<string, Style>;
export type PatternStyle = keyof typeof PATTERN_STYLES;
export const PATTERN_STYLE_NAMES = Object.keys(PATTERN_STYLES) as PatternStyle[];

const PERLIN: PatternStyle[] = ['fbm', 'turbulence', 'ridged', 'billow', 'marble'];
const CELLULAR: PatternStyle[] = ['cells', 'cracks', 'bumps'];
const ROUGH: PatternStyle[] = [...PERLIN, ...CELLULAR, 'diamondSquare', 'pyramid'];
const FIGURES: PatternStyle[] = ['julia', 'mandelbrot', 'iterated'];

const WIDEST_SLOPES = 0.25;

type Matters = NonNullable<NumberControl['matters']>;

const labels = Object.fromEntries(PATTERN_STYLE_NAMES.map((name) => [name, PATTERN_STYLES[name].label]));

const inStyles = (styles: PatternStyle[], also: Matters = () => true): { matters: Matters } => ({
  matters: (values) => styles.includes(values.style as PatternStyle) && also(values),
});
const rate = { unit: '', ...inStyles(['reaction'], ({ reaction }) => reaction === 'custom') } as const;
const constant = {
  unit: '',
  min: -2,
  max: 2,
  usual: [-0.4, 0.4],
  help: 'Part of the constant c in z² + c.',
  ...inStyles(['julia'], ({ julia }) => julia === 'custom'),
} as const;
const centre = {
  unit: 'm',
  min: -FARTHEST_PLACE,
  max: FARTHEST_PLACE,
  usual: [-5000, 5000],
  default: 0,
  advanced: true,
  help: 'Where the middle of the pattern lies, from the middle of the world.',
} as const;

export const patternSchema = z.strictObject({
  style: choice({
    label: 'Pattern',
    options: labels as Record<PatternStyle, string>,
    default: 'fbm',
    help: 'The method that draws it.',
  }),
  reaction: choice({
    label: 'Grows',
    options: {
      coral: 'Coral',
      spots: 'Spots',
      stripes: 'Stripes',
      maze: 'Maze',
      holes: 'Holes',
      custom: 'Custom',
    },
    default: 'coral',
    help: 'Rates of the Gray-Scott reaction that are known to give a pattern, or your own.',
    ...inStyles(['reaction']),
  }),
  feed: number({
    label: 'Feed',
    min: 0.005,
    max: 0.1,
    default: 0.042,
    help: 'How fast the reaction is fed.',
    ...rate,
  }),
  kill: number({
    label: 'Kill',
    min: 0.03,
    max: 0.075,
    default: 0.062,
    help: 'How fast its product is taken away. Higher gives spots, and lower gives holes.',
    ...rate,
  }),
  growth: share({
    label: 'Growth',
    default: 0.6,
    help: 'How long the pattern has spread from its scattered seeds.',
    ...inStyles(['reaction']),
  }),
  julia: choice({
    label: 'Shape',
    options: {
      branches: 'Branches',
      dendrite: 'Dendrite',
      spirals: 'Spirals',
      rabbit: 'Rabbit',
      custom: 'Custom',
    },
    default: 'branches',
    help: 'A well-known Julia set, or the one of your own constant.',
    ...inStyles(['julia']),
  }),
  real: number({ label: 'Real', default: -0.4, ...constant }),
  imaginary: number({ label: 'Imaginary', default: 0.6, ...constant }),
  view: choice({
    label: 'View',
    options: {
      whole: 'Whole set',
      seahorses: 'Seahorse valley',
      elephants: 'Elephant valley',
      antenna: 'Antenna',
    },
    default: 'whole',
    help: 'The part of the Mandelbrot set that is shown.',
    ...inStyles(['mandelbrot']),
  }),
  figure: choice({
    label: 'Figure',
    options: {
      fern: 'Barnsley fern',
      sierpinski: 'Sierpinski triangle',
      carpet: 'Sierpinski carpet',
      dragon: 'Heighway dragon',
      levy: 'Lévy curve',
      snowflake: 'Koch snowflake',
      tree: 'Tree',
    },
    default: 'fern',
    help: 'The figure that the system’s maps close in on.',
    ...inStyles(['iterated']),
  }),
  featureSize: number({
    label: 'Feature size',
    unit: 'm',
    min: 0,
    max: 1e7,
    usual: [50, 12_000],
    default: 0,
    zeroMeans: 'Auto',
    help: 'Width of the largest forms, or of the whole figure. Auto suits the pattern and the world.',
  }),
  roughness: share({
    label: 'Roughness',
    default: 0.48,
    help: 'Size of each octave of detail against the one before.',
    ...inStyles(ROUGH),
  }),
  warp: share({
    label: 'Warp',
    default: 0.25,
    help: 'Pushes the pattern about with noise, so that its lines wander.',
    ...inStyles([...PERLIN, ...CELLULAR, 'pyramid', 'reaction']),
  }),
  veins: number({
    label: 'Veins',
    unit: '',
    min: 0.5,
    max: 50,
    usual: [0.5, 10],
    default: 3,
    help: 'Bands of marble in one feature size.',
    ...inStyles(['marble']),
  }),
  edgeWidth: number({
    label: 'Edge width',
    unit: '%',
    min: 0.01,
    max: 1,
    default: 0.3,
    help: 'Width of the slopes between cells, against the feature size.',
    ...inStyles(['cells', 'cracks']),
  }),
  jitter: share({
    label: 'Jitter',
    default: 1,
    advanced: true,
    help: 'How far cells stray from a square lattice.',
    ...inStyles(CELLULAR),
  }),
  slopeWidth: number({
    label: 'Slope width',
    unit: '%',
    min: 0.001,
    max: WIDEST_SLOPES,
    default: 0.1,
    help: 'How far slopes reach out from the figure, against its size.',
    ...inStyles(FIGURES),
  }),
  taper: share({
    label: 'Taper',
    default: 0.4,
    help: 'How much lower the figure is at its rim than in its middle.',
    ...inStyles(FIGURES),
  }),
  smallestFeature: number({
    label: 'Smallest feature',
    unit: 'm',
    min: 0,
    max: 1e6,
    usual: [1, 1000],
    default: 0,
    zeroMeans: 'Auto',
    advanced: true,
    help: 'Finer detail is left out. Auto is 1/512 of the feature size.',
    ...inStyles(ROUGH),
  }),
  x: number({ label: 'East', ...centre }),
  y: number({ label: 'North', ...centre }),
  rotationDeg: number({
    label: 'Rotation',
    unit: '°',
    min: -360,
    max: 360,
    usual: [-180, 180],
    default: 0,
    advanced: true,
    help: 'Turns the pattern anticlockwise about its middle.',
  }),
  stretch: number({
    label: 'Stretch',
    unit: '×',
    min: 0.05,
    max: 20,
    default: 1,
    advanced: true,
    help: 'Draws the pattern out from west to east, before it is turned.',
  }),
  variation: variation({
    advanced: true,
    help: 'Another pattern of the same character.',
    ...inStyles([...ROUGH, 'reaction']),
  }),
});
export type Pattern = z.infer<typeof patternSchema>;

const LEAST_FEATURE_SIZE = 0.01;

/** In metres. A figure has to fit in the world, so Auto goes by the short side. */
export function featureSizeOf({ style, featureSize }: Pattern, size: Size): number {
  return Math.max(LEAST_FEATURE_SIZE, featureSize || PATTERN_STYLES[style].extent * Math.min(...size));
}
