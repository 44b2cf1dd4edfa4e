// The registry of layer kinds, and what all layers have in common.
import { z } from 'zod';
import { share } from './controls';
import { frozenSchema } from './frozen';
import { climate } from './kinds/climate';
import { ecosystem } from './kinds/ecosystem';
import { erosion } from './kinds/erosion';
import { filter } from './kinds/filter';
import { flock } from './kinds/flock';
import { generator } from './kinds/generator';
import { heightmap } from './kinds/heightmap';
import { liquid } from './kinds/liquid';
import { noise } from './kinds/noise';
import { particles } from './kinds/particles';
import { path } from './kinds/path';
import { rain } from './kinds/rain';
import { scatter } from './kinds/scatter';
import { scree } from './kinds/scree';
import { sculpt } from './kinds/sculpt';
import { settlement } from './kinds/settlement';
import { sketch } from './kinds/sketch';
import { skyline } from './kinds/skyline';
import { snow } from './kinds/snow';
import { stamp } from './kinds/stamp';
import { surface } from './kinds/surface';
import { uplift } from './kinds/uplift';
import { water } from './kinds/water';
import { weathering } from './kinds/weathering';
import { layerMaskSchema } from './mask';
import { STAGES } from './stages';
import { basalt } from './kinds/basalt';
import { grass } from './kinds/grass';
import { lava } from './kinds/lava';
import { ocean } from './kinds/ocean';
import { waves } from './kinds/waves';
import { wind } from './kinds/wind';

export const KINDS = {
  heightmap,
  noise,
  generator,
  sketch,
  skyline,
  stamp,
  filter,
  sculpt,
  basalt,
  uplift,
  erosion,
  rain,
  scree,
  weathering,
  climate,
  snow,
  water,
  path,
  settlement,
  surface,
  ecosystem,
  scatter,
  grass,
  wind,
  ocean,
  waves,
  lava,
  particles,
  flock,
  liquid,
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
  mask: layerMaskSchema.nullable().default(null),
  /** The id of the group that holds it. */
  group: z.string().max(64).nullable().default(null),
  frozen: frozenSchema.nullable().default(null),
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
