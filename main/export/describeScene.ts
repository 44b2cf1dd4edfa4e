import { USUAL_WINDS } from '../../shared/motion/wind';
import { findLayer } from '../../shared/world/stack';
import { evaluatorOf } from '../layers/registry';
import { animationOf } from './animation';
import { evaluateTerrain, PARTS_FOR_SCENE } from './evaluateForExport';
import { announce, phase, runTask, type Job } from './job';
import { filmLava } from './motion/lava';
import { sampleAirs, sceneWind } from './motion/windSamples';
import { growPrototypes, listPlants } from './plants/exportPlants';
import type { Scene } from './scene';
import { keeps, keepsGround, selected } from './selection';
import { cameraOf, sunOf } from './view';
import { airLayersOf } from '../../shared/sky/airLayers';
import { isAutumn } from '../../shared/world/surfaces';
import { heightOn } from './terrain';

/** Computes everything that a picture of a world needs. Only its range depends on the frames asked for. */
export async function describeScene(job: Job): Promise<Scene> {
  const { world } = job;
  const { landscape: whole, terrain, focus } = await evaluateTerrain(phase(job, 0, 0.5), PARTS_FOR_SCENE);
  const films = await filmLava(phase(job, 0.5, 0.6), whole);
  const plants = await listPlants(phase(job, 0.6, 0.8), whole, terrain, films);

  announce(job, 'Painting the ground', 0.8);
  const [colourMap, prototypes] = await Promise.all([
    runTask(job, 'bakeColourMap', whole),
    growPrototypes(job, whole, plants),
  ]);

  const landscape = selected(job, whole);
  const shaper = world.layers.find((layer) => layer.visible && evaluatorOf(layer).writes.includes('height'));
  const waterLayer = findLayer(world, landscape.parts.waters?.layerId ?? null);
  const builders = new Set(landscape.parts.roads?.map(({ layerId }) => layerId));
  const timeline = animationOf(world, terrain);
  const animation = { ...timeline, frames: job.frames ?? timeline.frames };
  const camera = cameraOf(world, terrain);
  const [x, y, z] = camera.position;
  const land = { size: terrain.size, height: terrain.height, heightRange: terrain.range };
  return {
    landscape,
    terrain,
    focus,
    groundLayer: shaper?.name ?? 'Level',
    waterLayer: waterLayer?.name ?? 'Water',
    pathLayers: world.layers.filter(({ id }) => builders.has(id)).map(({ id, name }) => ({ id, name })),
    colourMap,
    plants,
    prototypes,
    sun: sunOf(world),
    atmosphere: world.atmosphere,
    airLayers: airLayersOf(world, land, camera.position, Math.max(0, z - heightOn(terrain, x, y))),
    isAutumn: isAutumn(world),
    camera,
    animation,
    wind: sceneWind(world, landscape),
    winds: whole.parts.winds ?? USUAL_WINDS,
    airs: sampleAirs(world, landscape, animation.frames),
    films: films.filter(({ layerId }) => keeps(job, layerId)),
    layerNames: Object.fromEntries(world.layers.map(({ id, name }) => [id, name])),
    hasHorizon: world.edge === 'horizon' && !job.region,
    hasGround: keepsGround(job),
    hasWater: keeps(job, waterLayer?.id ?? ''),
    meshError: job.meshError,
    field: job.field,
  };
}
