// A command for each particle preset and each animal. Each puts its layer where the artist is looking.
import { ANIMAL_NAMES, ANIMALS, type AnimalName } from '../../shared/animals/animals';
import { circleAround } from '../../shared/curves/circle';
import { flockCurveSchema } from '../../shared/world/kinds/flock';
import { emitterSchema, particles } from '../../shared/world/kinds/particles';
import type { LayerOf, ParamsOf } from '../../shared/world/layer';
import {
  PARTICLE_PRESETS,
  PRESET_NAMES,
  type Preset,
  type PresetName,
} from '../../shared/world/particlePresets';
import { findLayer, makeLayer, withParams } from '../../shared/world/stack';
import { engine } from '../store/connection';
import { committedWorld, edit } from '../store/document';
import { loadSprite } from '../store/referenceFiles';
import { useResults } from '../store/results';
import { chooseFile } from './choosingFiles';
import { tabulate } from './command';
import { adding, isWaterAt, placeInView } from './inView';

type Params = ParamsOf<'particles'>;

/** A preset that is made for a chimney is this many times as large over a volcano. */
const VOLCANIC_SCALE = 40;

function isThere(source: Params['follows']): boolean {
  const { motion, settlements, water, forest } = useResults.getState();
  return {
    drawn: true,
    vents: motion.lavas.length > 0,
    chimneys: settlements.some(({ buildings }) => buildings.some(({ chimneys }) => chimneys.length > 0)),
    waterfalls: Boolean(water?.riverMetres),
    surf: motion.ocean !== null,
    crowns: Boolean(forest?.plants),
  }[source];
}

export function addParticles(name: PresetName, label: string = PARTICLE_PRESETS[name].label): void {
  const { params, spread, prefers = [] }: Preset = PARTICLE_PRESETS[name];
  adding(label, (world) => {
    const [follows, place] = [prefers.find(isThere) ?? 'drawn', placeInView(world, spread)];
    const point = follows === 'drawn' ? [{ kind: 'emitter', points: [place] }] : [];
    const curves = (spread ? [{ kind: 'volume', ...circleAround(place, spread) }] : point).map((curve) =>
      emitterSchema.parse(curve),
    );
    const scale = name === 'smoke' && follows === 'vents' ? VOLCANIC_SCALE : 1;
    return makeLayer(world, 'particles', { ...params, follows, scale, curves }, label);
  });
}

/** Fish that are not aimed at water are left to find the deepest. */
export function addFlock(animal: AnimalName, label: string = ANIMALS[animal].label): void {
  const { usual, gait } = ANIMALS[animal];
  adding(label, (world) => {
    const place = placeInView(world, usual.home);
    const home = flockCurveSchema.parse({ kind: 'home', ...circleAround(place, usual.home) });
    return makeLayer(
      world,
      'flock',
      { animal, curves: gait.medium === 'water' && !isWaterAt(place) ? [] : [home] },
      label,
    );
  });
}

/** All that a preset decides, which is everything but where its particles come from and how large the effect is. */
export function settingsOf(name: PresetName): Partial<Params> {
  const all = particles.params.parse(PARTICLE_PRESETS[name].params);
  return Object.fromEntries(
    Object.entries(all).filter(
      ([key]) => !['follows', 'scale', 'curves', 'strokes', 'picture'].includes(key),
    ),
  );
}

export async function chooseSprite({ id }: LayerOf<'particles'>): Promise<void> {
  const filter = { name: 'Images', extensions: ['png', 'jpg', 'jpeg', 'webp'] };
  const path = await chooseFile({ mode: 'open', title: 'An image for each particle', name: '', filter });
  if (!path) return;
  const picture = await engine.request('importAsset', { path });
  await loadSprite(picture);
  const layer = findLayer(committedWorld()!, id);
  if (layer?.kind !== 'particles') return;
  const drawnAs = layer.params.drawnAs === 'streak' ? 'sprite' : layer.params.drawnAs;
  edit(`Use ${picture.fileName}`, (world) =>
    withParams(world, layer, {
      picture,
      shape: 'image',
      drawnAs,
      colour: [255, 255, 255],
      endColour: [255, 255, 255],
    }),
  );
}

export const PRESET_COMMANDS = tabulate(PRESET_NAMES, (name) => ({
  label: `Add ${PARTICLE_PRESETS[name].label.toLowerCase()}`,
  run: () => addParticles(name),
}));

export const ANIMAL_COMMANDS = tabulate(ANIMAL_NAMES, (animal) => ({
  label: `Add ${ANIMALS[animal].label.toLowerCase()}`,
  run: () => addFlock(animal),
}));
