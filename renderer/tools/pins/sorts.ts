// The sorts of pin: springs, hero plants, and the fires and landslides of a Weathering layer.
import { hash } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { MAX_SPRINGS, springSchema, type Spring } from '../../../shared/world/kinds/water';
import {
  MOST_TRIGGERS,
  TRIGGER_RADII,
  triggerSchema,
  type Trigger,
} from '../../../shared/world/kinds/weathering';
import { makeLayer } from '../../../shared/world/stack';
import { HERO_HEIGHTS, heroSchema, MOST_HEROES, type Hero } from '../../../shared/brushes/tending';
import { currentWorld } from '../../store/document';
import { useEditor } from '../../store/editor';
import { useForestChoices } from '../../store/forestChoices';
import { catalogue } from '../../store/species';
import { newForest } from '../strokeTarget';
import type { Pins } from './pinTool';

/** A new trigger comes this many years before the end, so that its scar is still fresh. */
const RECENT_YEARS = 3;
/** As shares of the world's width. */
const USUAL_RADII = { fire: 0.06, landslide: 0.02 };

export const SPRINGS: Pins<Spring> = {
  kind: 'water',
  plural: 'springs',
  most: MAX_SPRINGS,
  nounOf: () => 'spring',
  listOf: (layer) => (layer && 'springs' in layer.params ? layer.params.springs : []),
  newLayer: (world) => makeLayer(world, 'water'),
  newPin: (place) => springSchema.parse(place),
};

export const HEROES: Pins<Hero> = {
  kind: 'ecosystem',
  plural: 'hero plants',
  most: MOST_HEROES,
  nounOf: () => 'hero plant',
  listOf: (layer) => (layer && 'heroes' in layer.params ? layer.params.heroes : []),
  newLayer: (world, [, , altitude]) => newForest(world, altitude),
  newPin(place) {
    const species = catalogue().find(({ id }) => id === useForestChoices.getState().heroSpecies);
    if (!species) throw new Error('Choose the species to place first.');
    const luck = hash(Math.round(place.x), Math.round(place.y), 0) >>> 1;
    const height = clamp(species.traits.height, ...HERO_HEIGHTS);
    return heroSchema.parse({
      ...place,
      species: species.id,
      height,
      rotationDeg: luck % 360,
      variant: (luck >> 9) % 2,
    });
  },
};

export const TRIGGERS: Pins<Trigger> = {
  kind: 'weathering',
  plural: 'fires and landslides',
  most: MOST_TRIGGERS,
  nounOf: ({ event }) => event,
  listOf: (layer) => (layer && 'triggers' in layer.params ? layer.params.triggers : []),
  newLayer: (world) => makeLayer(world, 'weathering'),
  newPin(place, layer) {
    const event = useEditor.getState().tool === 'landslide' ? 'landslide' : 'fire';
    const years = layer.kind === 'weathering' ? layer.params.years : 0;
    const radius = Number((Math.max(...currentWorld()!.size) * USUAL_RADII[event]).toPrecision(1));
    return triggerSchema.parse({
      ...place,
      event,
      year: Math.max(0, years - RECENT_YEARS),
      radius: clamp(radius, ...TRIGGER_RADII),
    });
  },
};
