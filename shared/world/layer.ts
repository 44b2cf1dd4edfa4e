// The registry of layer kinds, and what all layers have in common.
import { z } from 'zod';
import { maskSchema } from '../brushes/mask';
import { share } from './controls';
import { climate } from './kinds/climate';
import { ecosystem } from './kinds/ecosystem';
import { erosion } from './kinds/erosion';
import { heightmap } from './kinds/heightmap';
import { noise } from './kinds/noise';
import { rain } from './kinds/rain';
import { scree } from './kinds/scree';
import { sculpt } from './kinds/sculpt';
import { snow } from './kinds/snow';
import { surface } from './kinds/surface';
import { uplift } from './kinds/uplift';
import { water } from './kinds/water';
import { STAGES } from './stages';

export const KINDS = {
  heightmap,
  noise,
  sculpt,
  uplift,
  erosion,
  rain,
  scree,
  climate,
  snow,
  water,
  surface,
  ecosystem,
};
export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const LONGEST_NAME = 200;

export const layerBasics = z.strictObject({
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z.string().min(1).max(LONGEST_NAME),
  stage: z.enum(STAGES),
  visible: z.boolean().default(true),
  locked: z.boolean().default(false),
  strength: share({ label: 'Strength', default: 1, help: 'Scales the layer’s effect, as its mask does.' }),
  mask: maskSchema.nullable().default(null),
});
export type LayerBasics = z.infer<typeof layerBasics>;

export type ParamsOf<K extends KindName> = z.infer<(typeof KINDS)[K]['params']>;
export type LayerOf<K extends KindName> = LayerBasics & { kind: K; params: ParamsOf<K> };
export type Layer = { [K in KindName]: LayerOf<K> }[KindName];

const [first, ...others] = KIND_NAMES.map((kind) =>
  layerBasics.extend({
    kind: z.literal(kind),
    stage: z.enum(KINDS[kind].stages).default(KINDS[kind].stages[0]),
    params: (KINDS[kind].params as z.ZodObject).prefault({}),
  }),
);

// Mapping over the registry loses the link between a kind and its parameters, which `Layer` states.
export const layerSchema = z.discriminatedUnion('kind', [first, ...others], {
  error: `must be one of ${KIND_NAMES.join(', ')}`,
}) as unknown as z.ZodType<Layer>;

/** The content hashes of the assets that a layer needs. */
export function assetsOf(layer: Layer): string[] {
  return 'asset' in layer.params ? [layer.params.asset] : [];
}
