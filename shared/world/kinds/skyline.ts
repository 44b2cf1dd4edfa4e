import { z } from 'zod';
import { cameraSchema, pointSchema } from '../camera';
import { number, share, toggle } from '../controls';
import { defineKind } from '../kind';

export const MOST_SKYLINES = 32;
export const MOST_SKYLINE_POINTS = 4000;

export const skylineSchema = z.strictObject({
  camera: cameraSchema,
  /** The crest, in metres, from left to right. Each point lies on the line of sight through what was drawn. */
  points: z.array(pointSchema).min(2).max(MOST_SKYLINE_POINTS),
  /** Keys its spurs, so that they stay as they are when another stroke is deleted. */
  variation: z.int().min(0).max(1e6).default(0),
  breadth: number({
    label: 'Breadth',
    unit: '×',
    min: 0.4,
    max: 4,
    usual: [0.4, 2.5],
    default: 1,
    help: 'How far the range spreads for its height. A narrow range has steep faces.',
  }),
  pinned: toggle({
    label: 'Pin heights',
    default: true,
    help: 'The Erode stage carves around the crest, and keeps the outline.',
  }),
  clearsSky: toggle({
    label: 'Lower behind',
    default: true,
    help: 'Lowers ground that stands behind the range and above it. Without this, it is a ridge in front of that ground.',
  }),
});
export type Skyline = z.infer<typeof skylineSchema>;

export const skyline = defineKind({
  label: 'Skyline',
  help: 'Mountains raised or lowered until their outline, from a camera, is the one drawn.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({
    roughness: share({
      label: 'Roughness',
      default: 0.5,
      help: 'Crags and gullies on the ground that is raised.',
    }),
    skylines: z.array(skylineSchema).max(MOST_SKYLINES).default([]),
  }),
});
