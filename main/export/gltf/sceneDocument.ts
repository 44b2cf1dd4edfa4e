// A scene as a glTF document that needs no extension to be read. The .glb and .obj writers both start from it.
import { Document, type Node } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { USUAL_MESH_ERROR } from '../../../shared/export/settings';
import type { Grid } from '../../../shared/landscape/grid';
import type { Scene } from '../scene';
import { cutTerrain, simplified, type Terrain } from '../terrain';
import type { SceneCamera, SceneSun } from '../view';
import { buildingNodes } from './buildingNodes';
import { Clip, keySway, keyView } from './clip';
import { plantNodes } from './plantNodes';
import { roadNodes } from './roadNodes';
import { terrainTriangles } from './terrainMesh';
import { terrainNode } from './terrainNode';
import { waterNodes } from './waterNodes';
import { aimYUp, pointYUp } from './yUp';

/** What a document holds of its scene. */
export interface Contents {
  readonly grid: Grid;
  readonly focusGrid?: Grid;
  readonly triangles: number;
  readonly plants: number;
  readonly swaying: number;
}

const MOST_FOCUS_SAMPLES = 800 ** 2;
/** glTF gives the sun in lux. Blender divides by this to get its own strength. */
const LUMENS_PER_WATT = 683;

function sunNode(document: Document, { aim, colour, strength }: SceneSun): Node {
  const light = document
    .createExtension(KHRLightsPunctual)
    .createLight('Sun')
    .setType('directional')
    .setColor([...colour])
    .setIntensity(strength * LUMENS_PER_WATT);
  return document
    .createNode('Sun')
    .setExtension(KHRLightsPunctual.EXTENSION_NAME, light)
    .setRotation(aimYUp(aim));
}

function cameraNode(document: Document, view: SceneCamera, aspect: number): Node {
  const { name, position, aim, focalLength, sensorWidth, clip } = view;
  const camera = document
    .createCamera(name)
    .setAspectRatio(aspect)
    .setYFov(2 * Math.atan(sensorWidth / aspect / 2 / focalLength))
    .setZNear(clip[0])
    .setZFar(clip[1]);
  return document
    .createNode(name)
    .setCamera(camera)
    .setTranslation(pointYUp(position))
    .setRotation(aimYUp(aim));
}

/** The scene's terrain, simplified unless the artist has chosen its error, and with a focus region that is not too fine. */
function lightTerrain({ landscape, terrain, focus, meshError }: Scene): Terrain {
  const { grid, region } = terrain;
  const error = meshError ?? USUAL_MESH_ERROR * grid.cell;
  if ((terrain.focus?.height.length ?? 0) <= MOST_FOCUS_SAMPLES)
    return terrain.simplified ? terrain : simplified(terrain, landscape, error);
  const resolution = Math.max(grid.columns, grid.rows);
  return cutTerrain({
    landscape,
    resolution,
    focus,
    region,
    meshError: error,
    mostFocusSamples: MOST_FOCUS_SAMPLES,
  });
}

export function sceneDocument(scene: Scene, mostPlants: number): { document: Document; contents: Contents } {
  const { animation } = scene;
  const terrain = lightTerrain(scene);
  const document = new Document();
  document.getRoot().getAsset().generator = 'Fellform';
  document.createBuffer();
  const ground = scene.hasGround ? terrainNode(document, scene, terrain) : null;
  const { nodes: plants, swayers } = plantNodes(document, scene, terrain, mostPlants);
  // Plants hang from the terrain and not from an empty group, on which scripts can crash Blender 3.4.
  for (const plant of plants) ground?.addChild(plant);
  const sun = sunNode(document, scene.sun);
  const [width, height] = animation.pictureSize;
  const cameras = animation.cameras.map((view) => cameraNode(document, view, width / height));
  const nodes = [
    ...(ground ? [ground] : plants),
    ...waterNodes(document, scene),
    ...roadNodes(document, scene, terrain),
    ...buildingNodes(document, scene, terrain),
    sun,
    ...cameras,
  ];
  const stage = document.createScene('World');
  for (const node of nodes) stage.addChild(node);
  document.getRoot().setDefaultScene(stage);

  const clip = new Clip(document, animation.frameRate);
  keyView(clip, animation, sun, cameras);
  const swaying = keySway(clip, scene, swayers);
  const triangles = ground ? terrainTriangles(terrain).length / 3 : 0;
  return {
    document,
    contents: {
      grid: terrain.grid,
      focusGrid: terrain.focus?.grid,
      triangles,
      plants: plants.length,
      swaying,
    },
  };
}
