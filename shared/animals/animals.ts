// The animals that flock, at life size, in metres, kilograms and seconds.
import type { Colour } from '../landscape/picture';

export interface Gait {
  readonly medium: 'air' | 'water' | 'land';
  /** Wingbeats, tailbeats or strides in a second, at cruising speed. */
  readonly beats: number;
  /** The share of the time that a bird glides, or that a herd animal stands. */
  readonly resting: number;
}

export interface Animal {
  readonly label: string;
  readonly gait: Gait;
  readonly length: number;
  readonly mass: number;
  /** The most that it can, in m/s². */
  readonly acceleration: number;
  readonly speeds: readonly [slowest: number, cruise: number, fastest: number];
  readonly spacing: number;
  readonly sight: number;
  /** How strongly it keeps with the others. */
  readonly sociability: number;
  readonly clearance: number;
  /** What Auto stands for. `height` is above the ground, or for a fish below the surface. */
  readonly usual: { readonly count: number; readonly height: number; readonly home: number };
  /** Its back, its belly, and its wingtips, fins or legs. */
  readonly coat: readonly [back: Colour, belly: Colour, ends: Colour];
}

export const ANIMALS = {
  gull: {
    label: 'Gulls',
    gait: { medium: 'air', beats: 2.7, resting: 0.55 },
    length: 0.6,
    mass: 1,
    acceleration: 8,
    speeds: [6, 9.5, 15],
    spacing: 7,
    sight: 18,
    sociability: 0.35,
    clearance: 5,
    usual: { count: 60, height: 25, home: 120 },
    coat: [
      [176, 182, 190],
      [236, 236, 232],
      [34, 34, 38],
    ],
  },
  starling: {
    label: 'Starlings',
    gait: { medium: 'air', beats: 7, resting: 0.2 },
    length: 0.22,
    mass: 0.08,
    acceleration: 20,
    speeds: [7, 11, 17],
    spacing: 1.2,
    sight: 3.4,
    sociability: 1,
    clearance: 3,
    usual: { count: 900, height: 16, home: 50 },
    coat: [
      [36, 36, 42],
      [50, 46, 46],
      [30, 28, 28],
    ],
  },
  fish: {
    label: 'Fish',
    gait: { medium: 'water', beats: 2.4, resting: 0 },
    length: 0.45,
    mass: 0.8,
    acceleration: 2.4,
    speeds: [0.25, 0.9, 2.6],
    spacing: 0.7,
    sight: 2,
    sociability: 1,
    clearance: 0.5,
    usual: { count: 250, height: 0.9, home: 14 },
    coat: [
      [44, 66, 82],
      [206, 212, 214],
      [74, 88, 96],
    ],
  },
  deer: {
    label: 'Deer',
    gait: { medium: 'land', beats: 0.9, resting: 0.4 },
    length: 1.35,
    mass: 110,
    acceleration: 2.6,
    speeds: [0, 1.1, 6],
    spacing: 4,
    sight: 11,
    sociability: 0.5,
    clearance: 2,
    usual: { count: 18, height: 0, home: 40 },
    coat: [
      [132, 88, 54],
      [190, 166, 130],
      [88, 64, 46],
    ],
  },
  sheep: {
    label: 'Sheep',
    gait: { medium: 'land', beats: 1.1, resting: 0.5 },
    length: 1.05,
    mass: 65,
    acceleration: 2,
    speeds: [0, 0.7, 4],
    spacing: 2.6,
    sight: 8,
    sociability: 0.7,
    clearance: 1.5,
    usual: { count: 45, height: 0, home: 30 },
    coat: [
      [214, 206, 186],
      [186, 176, 156],
      [44, 40, 38],
    ],
  },
} as const satisfies Record<string, Animal>;
export type AnimalName = keyof typeof ANIMALS;
export const ANIMAL_NAMES = Object.keys(ANIMALS) as AnimalName[];
