import { speciesIn } from '../../shared/landscape/planting';
import type { Species } from '../../shared/species/species';
import { findLayer } from '../../shared/world/stack';
import { evaluatorOf } from '../layers/registry';
import { modelOf } from '../plants/models';
import { animationOf } from './animation';
import { evaluateTerrain, PARTS_FOR_SCENE } from './evaluateForExport';
import { announce, phase, runTask, runTasks, type Job } from './job';
import { gatherPlants } from './plants/gatherPlants';
import type { Prototype, Scene } from './scene';
import { cameraOf, sunOf } from './view';
import { filmLava, unburnt } from './motion/lava';
import { sceneWind } from './motion/windSamples';

async function growPrototypes(job: Job, species: readonly Species[]): Promise<Prototype[]> {
  const models = await Promise.all(species.map((one) => modelOf(job.engine, one)));
  return runTasks(
    job,
    'makePrototype',
    species.map(({ id, name }, i) => ({ species: id, name, model: models[i] })),
  );
}

/** Computes everything that a picture of a world needs. */
export async function describeScene(job: Job): Promise<Scene> {
  const { world } = job;
  const { landscape, terrain, focus } = await evaluateTerrain(phase(job, 0, 0.5), PARTS_FOR_SCENE);
  const films = await filmLava(phase(job, 0.5, 0.6), landscape);
  const plants = unburnt(await gatherPlants(phase(job, 0.6, 0.8), landscape, terrain), films, world);

  announce(job, 'Painting the ground', 0.8);
  const species = speciesIn(landscape).filter(({ id }) =>
    plants.stands.some((stand) => stand.species === id),
  );
  const [colourMap, prototypes] = await Promise.all([
    runTask(job, 'bakeColourMap', landscape),
    growPrototypes(job, species),
  ]);

  const shaper = world.layers.find((layer) => layer.visible && evaluatorOf(layer).writes.includes('height'));
  const builders = new Set(landscape.parts.roads?.map(({ layerId }) => layerId));
  return {
    landscape,
    terrain,
    focus,
    groundLayer: shaper?.name ?? 'Level',
    waterLayer: findLayer(world, landscape.parts.waters?.layerId ?? null)?.name ?? 'Water',
    pathLayers: world.layers.filter(({ id }) => builders.has(id)).map(({ id, name }) => ({ id, name })),
    colourMap,
    plants,
    prototypes,
    sun: sunOf(world),
    atmosphere: { haze: world.atmosphere.haze, exposure: world.atmosphere.exposure },
    camera: cameraOf(world, terrain),
    animation: animationOf(world, terrain),
    wind: sceneWind(world, landscape),
    films,
    layerNames: Object.fromEntries(world.layers.map(({ id, name }) => [id, name])),
    hasHorizon: world.edge === 'horizon',
  };
}
