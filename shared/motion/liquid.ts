// A box of liquid: what the viewport and the exports know of it, and its film.
import { fromPlot, type Plot } from '../buildings/settlement';
import type { Colour } from '../landscape/picture';
import type { Vec3 } from '../math/vector';
import type { Purpose } from '../world/kinds/liquid';
import type { Film } from './film';

export interface LiquidBox extends Plot {
  readonly bottom: number;
  readonly height: number;
}

export const SUBSTANCES = {
  mud: { colour: [62, 48, 35], roughness: 0.42, clarity: 0 },
  honey: { colour: [222, 148, 12], roughness: 0.1, clarity: 0.95 },
  slime: { colour: [96, 176, 40], roughness: 0.14, clarity: 0.7 },
} as const satisfies Record<string, { colour: Colour; roughness: number; clarity: number }>;
export type Substance = keyof typeof SUBSTANCES;

export const THING_SHAPES = ['log', 'boulder'] as const;

/** A log lies along its own x. */
export interface Thing {
  readonly shape: (typeof THING_SHAPES)[number];
  readonly size: number;
}

export interface LiquidView {
  readonly layerId: string;
  /** Names everything that its film depends on. */
  readonly key: string;
  readonly purpose: Purpose;
  readonly box: LiquidBox;
  /** The finest that it resolves, in metres. */
  readonly cell: number;
  /** Null for water. */
  readonly substance: Substance | null;
  /** It takes the place of the world's own water within its box, and fades into that over this many metres. */
  readonly blend: number | null;
  readonly things: readonly Thing[];
  /** The altitude of a pool's surface. What sinks below it shows through. */
  readonly level: number | null;
  readonly headStart: number;
  /** Estimates, for a second of simulation and for a frame of film. */
  readonly cost: { readonly seconds: number; readonly bytes: number };
}

export const SPECKS = ['spray', 'foam', 'bubbles', 'sand'] as const;
/** The width of each sort, in cells, and its colour in linear light. */
export const SPECK_LOOKS = [
  [0.19, 0.85, 0.88, 0.9],
  [0.2, 0.8, 0.84, 0.85],
  [0.26, 0.5, 0.68, 0.7],
  [0.3, 0.36, 0.28, 0.17],
] as const;
/** Places are stored as shares of the box, in this many steps. */
export const BOX_STEPS = 65_535;
/** A speck's fourth number is its sort times this, plus what is left of its size, out of one less. */
export const SPECK_SIZES = 256;
/** The most boxes that can replace the world's water. */
export const MOST_BLENDED = 4;
/** The sea's waves die down over this distance from one. */
export const CALM_METRES = 14;

export interface LiquidFrame {
  readonly places: Uint16Array;
  /** For each vertex, out of 127: its normal in the box's frame, and how white it is. */
  readonly marks: Int8Array;
  readonly triangles: Uint32Array;
  /** Four numbers each. */
  readonly specks: Uint16Array;
  /** A row for each thing, as for an animal. */
  readonly poses: Float32Array;
}

export interface LiquidFilm extends Film<LiquidFrame> {
  /** Why it ended early. */
  readonly failure: string | null;
}

/** From shares of a box's width, depth and height. */
export function fromBox(box: LiquidBox, across: number, back: number, up: number): Vec3 {
  return [
    ...fromPlot(box, (across - 0.5) * box.width, (back - 0.5) * box.depth),
    box.bottom + up * box.height,
  ];
}

/** A surface has no two frames alike, so each is held until the next. */
export const frameAt = ({ secondsPerFrame, length }: Film<unknown>, seconds: number): number =>
  Math.max(0, Math.min(length - 1, Math.floor(seconds / secondsPerFrame + 1e-3)));

/** A film has the timeline's own frames, up to 60 a second, and runs to its end. */
export function reelOf({ end, frameRate }: { end: number; frameRate: number }): {
  frameRate: number;
  frames: number;
} {
  const rate = frameRate < 12 ? frameRate * Math.ceil(12 / frameRate) : Math.min(frameRate, 60);
  return { frameRate: rate, frames: Math.max(2, Math.ceil(end * rate) + 1) };
}
export type Reel = ReturnType<typeof reelOf>;

export function estimateOf({ cost, headStart }: LiquidView, { frameRate, frames }: Reel): LiquidView['cost'] {
  return { seconds: cost.seconds * (headStart + frames / frameRate), bytes: cost.bytes * frames };
}
