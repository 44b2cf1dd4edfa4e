// How a species looks: what is painted on its foliage cards, and its bark.
import { z } from 'zod';
import type { Colour } from '../landscape/picture';
import { choice, number, share } from '../world/controls';
import { grammarText } from './forms/grammar';

const byte = z.int().min(0).max(255);

function colour(label: string, usual: Colour): z.ZodDefault<z.ZodType<Colour, Colour>> {
  return z.tuple([byte, byte, byte]).readonly().default(usual).describe(label);
}

/** The colours of a look or of its bark, in the order declared. */
export function coloursOf(schema: z.ZodObject): [name: string, label: string][] {
  return Object.entries<z.ZodType>(schema.shape).flatMap(([name, { description }]) =>
    description ? [[name, description] as [string, string]] : [],
  );
}

export const barkSchema = z.strictObject({
  pattern: choice({
    label: 'Bark',
    help: 'The pattern of the bark.',
    options: {
      furrowed: 'Furrowed',
      plated: 'Plated',
      scaly: 'Scaly',
      smooth: 'Smooth',
      papery: 'Papery',
      ringed: 'Ringed',
      ribbed: 'Ribbed',
      fibrous: 'Fibrous',
      charred: 'Charred',
    },
    default: 'furrowed',
  }),
  foot: colour('Bark at the foot', [104, 92, 80]),
  upper: colour('Bark higher up', [108, 92, 76]),
  marks: colour('Furrows and marks', [48, 40, 34]),
  size: number({
    label: 'Bark size',
    help: 'The width of one repeat of the pattern, in the lengths of the plant’s grammar.',
    unit: 'm',
    min: 0.02,
    max: 5,
    usual: [0.2, 1.5],
    default: 0.6,
  }),
  changeFrom: share({
    label: 'Foot bark ends',
    help: 'The share of the plant’s height at which the foot’s colour starts to give way.',
    default: 0.1,
    advanced: true,
  }),
  changeTo: share({
    label: 'Upper bark begins',
    help: 'The share of the plant’s height above which the bark has its upper colour.',
    default: 0.5,
    advanced: true,
  }),
  moss: share({
    label: 'Moss',
    help: 'How much moss grows on the foot and on top of thick limbs.',
    default: 0.25,
  }),
  flare: share({
    label: 'Root flare',
    help: 'How far the trunk spreads into roots at the ground. At 100% they are buttresses.',
    default: 0.35,
  }),
});
export type Bark = z.infer<typeof barkSchema>;

export const lookSchema = z.strictObject({
  foliage: choice({
    label: 'Foliage',
    help: 'Needles colour a distant canopy darker, and only deciduous leaves turn in autumn.',
    options: { needles: 'Needles', deciduous: 'Deciduous', evergreen: 'Evergreen' },
    default: 'deciduous',
  }),
  /** The grammar of the twig that is painted on the foliage cards. Without one, a card shows a single leaf. */
  twig: grammarText.default(''),
  leafShape: choice({
    label: 'Leaf shape',
    help: 'The outline of each leaf that the twig’s grammar places with L.',
    options: {
      needle: 'Needle',
      scale: 'Scale',
      blade: 'Blade',
      lanceolate: 'Lanceolate',
      oval: 'Oval',
      round: 'Round',
      toothed: 'Toothed',
      lobed: 'Lobed',
      pinnate: 'Pinnate',
    },
    default: 'oval',
  }),
  bloomShape: choice({
    label: 'Bloom shape',
    help: 'The flower or fruit that the twig’s grammar places with K.',
    options: {
      petals: 'Five petals',
      daisy: 'Daisy',
      bell: 'Bell',
      berry: 'Berry',
      cone: 'Cone',
      plume: 'Plume',
    },
    default: 'petals',
  }),
  leafColour: colour('Leaves', [84, 102, 52]),
  twigColour: colour('Twigs', [66, 52, 40]),
  bloomColour: colour('Blooms', [232, 226, 208]),
  bloomVariety: share({
    label: 'Bloom variety',
    help: 'How far blooms differ. At 100% there are yellow, white and violet ones too.',
    default: 0.05,
    advanced: true,
  }),
  variety: share({
    label: 'Leaf variety',
    help: 'How much leaves and sprays differ in colour.',
    default: 0.4,
  }),
  bark: barkSchema.prefault({}),
});
export type Look = z.infer<typeof lookSchema>;
