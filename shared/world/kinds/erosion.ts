import { z } from 'zod';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const erosion = defineKind({
  label: 'Erosion',
  help: 'Rivers carve valleys and gullies while uplift holds the range up; sediment settles in floors and fans.',
  stages: ['erode'],
  weightMeans: 'How far the eroded ground replaces the ground below',
  params: z.strictObject({
    age: number({
      label: 'Age',
      unit: 'Myr',
      min: 0.1,
      max: 10,
      default: 5,
      help: 'Young ground keeps its shape; old ground is cut into ridges and deep valleys.',
    }),
    uplift: share({
      label: 'Uplift',
      default: 1,
      help: 'How much of the lost height the land regains. Without uplift, mountains wear down.',
    }),
    gullies: number({
      label: 'Gullies',
      unit: '×',
      min: 0,
      max: 2,
      default: 1,
      help: 'Depth of the fine channels on slopes.',
    }),
    sediment: number({
      label: 'Sediment',
      unit: '×',
      min: 0,
      max: 2,
      default: 1,
      help: 'Thickness of valley floors, fans and scree.',
    }),
    basins: number({
      label: 'Lake basins',
      unit: '',
      min: 0,
      max: 8,
      integer: true,
      default: 0,
      help: 'How many hollows to scour from the larger valleys, as glaciers do. A Water layer fills them.',
    }),
    rockSlopeDeg: number({
      label: 'Rock slope',
      unit: '°',
      min: 15,
      max: 50,
      default: 31,
      advanced: true,
      help: 'Faces steeper than this start to collapse.',
    }),
    strata: share({
      label: 'Strata',
      default: 0.5,
      advanced: true,
      help: 'Hard beds that stand out as ledges and crags.',
    }),
  }),
});
