import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { MOST_SPECIES, speciesId } from '../../species/species';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const scatteredSchema = z.strictObject({
  species: speciesId,
  amount: share({ label: 'Amount', default: 1, help: 'How many there are of this one, beside the others.' }),
});

const things = z
  .array(scatteredSchema)
  .max(MOST_SPECIES)
  .refine(
    (all) => new Set(all.map(({ species }) => species)).size === all.length,
    'a species is listed twice',
  )
  .default(['boulder', 'stone', 'slab', 'log'].map((species) => ({ species, amount: 1 })));

export const scatter = defineKind({
  label: 'Scatter',
  help: 'Rocks and fallen logs, which follow scree, rivers and forest. Paint more in, or erase them.',
  stages: ['life'],
  weightMeans: 'The chance that a thing is kept',
  params: z.strictObject({
    density: share({
      label: 'Density',
      default: 0.6,
      help: 'How thickly things lie where they are painted, and in the places that suit them best.',
    }),
    size: number({
      label: 'Size',
      unit: '×',
      min: 0.25,
      max: 8,
      usual: [0.5, 3],
      default: 1,
      help: 'Scales every thing, and the gaps between them.',
    }),
    onScree: share({ label: 'On scree', default: 0.7, help: 'Rocks on scree and at the feet of cliffs.' }),
    byRivers: share({
      label: 'By rivers',
      default: 0.7,
      help: 'Rocks in the beds and on the banks of rivers, and logs stranded beside them.',
    }),
    inForest: share({ label: 'In forest', default: 0.6, help: 'Fallen logs, and a few rocks, under trees.' }),
    elsewhere: share({ label: 'Elsewhere', default: 0.15, help: 'Stray rocks on open ground.' }),
    clustering: share({
      label: 'Clustering',
      default: 0.7,
      advanced: true,
      help: 'How far things gather in groups with clear ground between.',
    }),
    sizeExponent: number({
      label: 'Size exponent',
      unit: '',
      min: 2,
      max: 4,
      default: 2.5,
      advanced: true,
      help: 'The number of things above a size falls as this power of it. Raise it for fewer large ones.',
    }),
    steepestSlopeDeg: number({
      label: 'Steepest ground',
      unit: '°',
      min: 5,
      max: 70,
      default: 42,
      advanced: true,
      help: 'Nothing comes to rest on ground that is steeper.',
    }),
    things,
    strokes: strokesOf(PAINT_BRUSHES),
  }),
});

/** The settings of a layer that has things only where they are painted. */
export const PAINTED_ONLY = { onScree: 0, byRivers: 0, inForest: 0, elsewhere: 0 } as const;
