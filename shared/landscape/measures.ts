// What can be shown on the terrain in false colour, and in what units.
import { FIELD_NAMES, type FieldName } from './landscape';

/** `signed` is even about zero, and `share` runs from 0 to 1. */
export type ScaleKind = 'linear' | 'log' | 'signed' | 'share';

export interface Measure {
  readonly label: string;
  readonly unit: string;
  readonly scale: ScaleKind;
}

/** The selected layer's mask, the change in height that it makes, slope, and every field. */
export const SUBJECTS = ['mask', 'difference', 'slope', ...FIELD_NAMES] as const;
export type Subject = 'mask' | 'difference' | 'slope' | FieldName;

const share = (label: string): Measure => ({ label, unit: '%', scale: 'share' });
const linear = (label: string, unit: string): Measure => ({ label, unit, scale: 'linear' });

export const MEASURES: Record<Subject, Measure> = {
  mask: share('Mask'),
  difference: { label: 'Difference', unit: 'm', scale: 'signed' },
  slope: linear('Slope', '°'),
  height: linear('Height', 'm'),
  wear: linear('Wear', 'm'),
  deposit: linear('Deposit', 'm'),
  scree: linear('Scree depth', 'm'),
  hardness: share('Hardness'),
  humus: linear('Humus', 'm'),
  vegetation: share('Regrowth'),
  burnt: share('Fresh burn'),
  basalt: share('Basalt'),
  warmth: linear('Warmth', '°C'),
  sun: linear('Sunshine', '× level ground'),
  rainfall: linear('Rainfall', 'm/yr'),
  snowDepth: linear('Snow depth', 'm'),
  water: linear('Water depth', 'm'),
  flow: { label: 'Flow', unit: 'm³/s', scale: 'log' },
  velocity: linear('Water speed', 'm/s'),
  velocityEast: { label: 'Eastward current', unit: 'm/s', scale: 'signed' },
  velocityNorth: { label: 'Northward current', unit: 'm/s', scale: 'signed' },
  beach: share('Beach'),
  moisture: share('Moisture'),
  earthwork: { label: 'Earthwork', unit: 'm', scale: 'signed' },
  rock: share('Rock cover'),
  soil: share('Soil cover'),
  grass: share('Grass cover'),
  sand: share('Sand and scree cover'),
  gravel: share('Scree cover'),
  mud: share('Mud cover'),
  snow: share('Snow cover'),
  canopy: share('Canopy'),
  conifer: share('Conifer share'),
};

export const isOfLayer = (subject: Subject): subject is 'mask' | 'difference' =>
  subject === 'mask' || subject === 'difference';

/** The values at the two ends of a colour ramp. */
export interface Scale {
  readonly kind: ScaleKind;
  readonly low: number;
  readonly high: number;
}

/** From 0 to 1 between a scale's ends. */
export function placeOn({ kind, low, high }: Scale, value: number): number {
  if (kind === 'log') return value > 0 ? Math.log(value / low) / Math.log(high / low) : 0;
  return (value - low) / (high - low);
}

/** The least of 1, 2 or 5 times a power of ten that is no less than a positive value. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least * (1 - 1e-6)) ?? 10);
}

const MOST_TICK_STEPS = 6;

/** Round values along a scale, for its legend. */
export function ticksOf({ kind, low, high }: Scale): number[] {
  const [from, to] = kind === 'log' ? [low, high].map(Math.log10) : [low, high];
  const step = kind === 'log' ? 1 : roundStep((to - from) / MOST_TICK_STEPS);
  const [first, last] = [Math.ceil(from / step - 1e-6), Math.floor(to / step + 1e-6)];
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
  return ticks.map((tick) => Number((kind === 'log' ? 10 ** tick : tick).toPrecision(10)));
}
