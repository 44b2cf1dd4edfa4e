// Remakes the manual's pictures of the particle presets, untouched, and of the animals.
import { ANIMAL_NAMES, type AnimalName } from '../../shared/animals/animals';
import { circleAround } from '../../shared/curves/circle';
import {
  PARTICLE_PRESETS,
  PRESET_NAMES,
  type Preset,
  type PresetName,
} from '../../shared/world/particlePresets';
import { test } from '../e2e/editor';
import { pictureOf, type Scene } from './smallWorld';
import { saveStrip } from './strip';

const MIDDLE = { x: 0, y: 0 };
const GROUND_LEVEL = 3;
const DUSK = { azimuthDeg: 200, elevationDeg: -3 };

/** From the south, at a place that is `aimHeight` over the middle. */
const cameraAt = (distance: number, aimHeight: number, eyeHeight = 2) => ({
  position: [0, -distance, GROUND_LEVEL + eyeHeight],
  target: [0, 0, GROUND_LEVEL + aimHeight],
  focalLength: 32,
});

const OAK = { species: 'oak', x: 0, y: 0, height: 14, rotationDeg: 20, variant: 0 };
const LONE_TREE = { kind: 'ecosystem', params: { wild: 0, heroes: [OAK] } };

const PRESET_SCENES: Record<PresetName, Partial<Scene> & Pick<Scene, 'camera'>> = {
  fire: { camera: cameraAt(6, 1), sun: DUSK },
  smoke: { camera: cameraAt(26, 7) },
  eruption: { camera: cameraAt(190, 45, 10), sun: DUSK },
  steam: { camera: cameraAt(17, 4.5) },
  mist: { camera: cameraAt(30, 3, 8) },
  rain: { camera: cameraAt(24, 5), layers: [LONE_TREE] },
  snowfall: { camera: cameraAt(24, 5), layers: [LONE_TREE] },
  dust: { camera: cameraAt(45, 3, 6) },
  leaves: { camera: { position: [22, -3, 5], target: [0, 0, 7], focalLength: 32 }, layers: [LONE_TREE] },
  fireflies: { camera: cameraAt(16, 2), sun: DUSK },
  fireworks: { camera: cameraAt(170, 70), sun: DUSK },
};

const POND = [
  {
    kind: 'sculpt',
    params: { strokes: [{ brush: 'level', height: -1, radius: 24, strength: 1, points: [[0, 0, 1]] }] },
  },
  { kind: 'water', params: { smallestLake: 0.002, shallowestLake: 0.2 } },
];

const ANIMAL_SCENES: Record<AnimalName, Partial<Scene> & Pick<Scene, 'camera'> & { home: number }> = {
  gull: { home: 12, camera: { ...cameraAt(45, 24, 38), focalLength: 45 } },
  starling: { home: 15, camera: { ...cameraAt(45, 14, 6), target: [16, 0, 21] } },
  fish: { home: 3, camera: cameraAt(6, -1, 6), layers: POND },
  deer: { home: 6, camera: cameraAt(27, -1, 4) },
  sheep: { home: 6, camera: cameraAt(18, 0, 4) },
};

test('the particle presets', async ({ editor }) => {
  const pictures: Buffer[] = [];
  for (const name of PRESET_NAMES) {
    const { params, spread, prefers }: Preset = PARTICLE_PRESETS[name];
    const { layers = [], ...view } = PRESET_SCENES[name];
    const emitter = spread
      ? { kind: 'volume', ...circleAround(MIDDLE, spread) }
      : { kind: 'emitter', points: [MIDDLE] };
    const follows = prefers?.includes('crowns') ? 'crowns' : 'drawn';
    const particles = { kind: 'particles', params: { ...params, follows, curves: [emitter] } };
    pictures.push(await pictureOf(editor, { ...view, layers: [...layers, particles] }, 'medium'));
  }
  await saveStrip(editor, pictures, 3, 'docs/pictures/particles.jpg');
});

test('the animals', async ({ editor }) => {
  const pictures: Buffer[] = [];
  for (const animal of ANIMAL_NAMES) {
    const { layers = [], home, ...view } = ANIMAL_SCENES[animal];
    const curves = [{ kind: 'home', ...circleAround(MIDDLE, home) }];
    const flock = { kind: 'flock', params: { animal, curves } };
    pictures.push(await pictureOf(editor, { ...view, layers: [...layers, flock] }, 'medium'));
  }
  await saveStrip(editor, pictures, 3, 'docs/pictures/animals.jpg');
});
