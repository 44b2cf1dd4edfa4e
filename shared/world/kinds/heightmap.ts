import { z } from 'zod';
import { altitude, number } from '../controls';
import { defineKind } from '../kind';

const extent = { unit: 'm', min: 1, max: 1e7, usual: [100, 50_000], default: 5000, advanced: true } as const;

export const heightmap = defineKind({
  label: 'Heightmap',
  help: 'Ground from a GeoTIFF or a PNG, centred on the world.',
  stages: ['shape'],
  weightMeans: 'How far the heightmap replaces the ground below',
  params: z.strictObject({
    /** SHA-256 of the imported file, which the project keeps. */
    asset: z.string().regex(/^[0-9a-f]{64}$/),
    fileName: z.string().max(255),
    low: altitude({ label: 'Lowest', default: 0, help: 'Height of black, or of a survey’s lowest point.' }),
    high: altitude({
      label: 'Highest',
      default: 800,
      help: 'Height of white, or of a survey’s highest point.',
    }),
    width: number({ ...extent, label: 'Width', help: 'Distance covered from west to east.' }),
    length: number({ ...extent, label: 'Length', help: 'Distance covered from north to south.' }),
  }),
});
