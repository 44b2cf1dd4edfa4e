import { z } from 'zod';
import { falloffSchema, type Falloff } from '../../shared/brushes/falloff';
import type { Brush, Mirror } from '../../shared/brushes/stroke';
import type { Painted } from '../tools/tool';
import type { Kept } from './preferences';

export interface CloneSource {
  /** The document that it was set in. */
  readonly serial: number;
  readonly place: readonly [x: number, y: number];
  /** From the brush to what it copies, once a stroke has fixed that. */
  readonly offset: readonly [x: number, y: number] | null;
}

export interface BrushChoices {
  readonly brushRadius: number;
  readonly strengths: Readonly<Record<Painted, number>>;
  /** Brushes that keep a strength apart from the rest, as they are mostly wanted in full. */
  readonly ownStrengths: Readonly<Partial<Record<Brush, number>>>;
  /** With none, each brush has its usual one. */
  readonly brushFalloff: Falloff | null;
  readonly brushMirror: Mirror | null;
  /** How far the brush trails behind the pointer, from 0 to 1. */
  readonly stabiliser: number;
  readonly usesPressure: boolean;
  readonly levelHeight: number;
  /** Flatten and Set height make pads. */
  readonly clearsPlants: boolean;
  /** Zero stands for a step that suits the world. */
  readonly terraceStep: number;
  readonly grabLifts: boolean;
  readonly cloneSource: CloneSource | null;
  /** The source keeps its distance from the brush between strokes, instead of going back to where it was set. */
  readonly cloneFollows: boolean;
}

export const FIRST_BRUSH_CHOICES: BrushChoices = {
  brushRadius: 200,
  // A mask at full strength would cut a layer off in a cliff.
  strengths: {
    ground: 0.5,
    uplift: 0.5,
    'hard rock': 1,
    material: 0.6,
    forest: 1,
    scatter: 0.6,
    grass: 1,
    basalt: 1,
    emitter: 1,
    mask: 0.35,
  },
  ownStrengths: { level: 1, ramp: 1, grab: 1, restore: 1 },
  brushFalloff: null,
  brushMirror: null,
  stabiliser: 0,
  usesPressure: true,
  levelHeight: 100,
  clearsPlants: true,
  terraceStep: 0,
  grabLifts: false,
  cloneSource: null,
  cloneFollows: true,
};

/** The same names as `first`, which also stands in for any strength that is missing. */
function strengthsLike<Strengths extends object>(first: Strengths): z.ZodType<Strengths> {
  return z.record(z.string(), z.number().positive().max(1)).transform((kept) => ({
    ...first,
    ...Object.fromEntries(Object.entries(kept).filter(([name]) => name in first)),
  }));
}

/** Sizes and heights suit one world only, and a mirror that was left on would spoil the next day's first stroke. */
export const KEPT_BRUSH_CHOICES: Kept<BrushChoices> = {
  strengths: strengthsLike(FIRST_BRUSH_CHOICES.strengths),
  ownStrengths: strengthsLike(FIRST_BRUSH_CHOICES.ownStrengths),
  brushFalloff: falloffSchema.nullable(),
  stabiliser: z.number().min(0).max(1),
  usesPressure: z.boolean(),
  clearsPlants: z.boolean(),
  grabLifts: z.boolean(),
  cloneFollows: z.boolean(),
};
