// A scene as one binary glTF file that needs no extension to be read.
import { Document, NodeIO, TextureInfo, type Node, type Primitive } from '@gltf-transform/core';
import { KHRLightsPunctual, KHRMaterialsDiffuseTransmission } from '@gltf-transform/extensions';
import type { Grid } from '../../../shared/landscape/grid';
import { encodePng } from '../../formats/png';
import { checkpoint } from '../../solvers/checkpoint';
import { focusMesh } from '../focusMesh';
import { paintFocusColours } from '../focusPictures';
import type { Scene } from '../scene';
import { cutTerrain, type Terrain } from '../terrain';
import { ASPECT_RATIO, type SceneCamera, type SceneSun } from '../view';
import { plantNodes } from './plantNodes';
import { primitiveOf, texturedMaterial, type Triangles } from './primitives';
import { roadNodes } from './roadNodes';
import { terrainMesh } from './terrainMesh';
import { waterNodes } from './waterNodes';
import { aimYUp, pointYUp } from './yUp';

export interface Glb {
  readonly bytes: Uint8Array;
  readonly grid: Grid;
  readonly focusGrid?: Grid;
  readonly plants: number;
}

const MOST_SAMPLES = 513;
const MOST_FOCUS_SAMPLES = 800 ** 2;
/** glTF gives the sun in lux. Blender divides by this to get its own strength. */
const LUMENS_PER_WATT = 683;

function groundPrimitive(document: Document, triangles: Triangles, name: string, png: Uint8Array): Primitive {
  const material = texturedMaterial(document, name, png);
  const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
  material.getBaseColorTextureInfo()?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
  return primitiveOf(document, triangles, material);
}

function terrainNode(document: Document, scene: Scene, terrain: Terrain): Node {
  const name = `${scene.groundLayer} terrain`;
  const mesh = document.createMesh(name);
  mesh.addPrimitive(groundPrimitive(document, terrainMesh(terrain), 'Ground', scene.colourMap));
  if (terrain.focus && scene.focus) {
    const png = encodePng(paintFocusColours(scene, terrain.focus, scene.focus.view));
    mesh.addPrimitive(groundPrimitive(document, focusMesh(terrain, terrain.focus), 'Focus region', png));
  }
  return document.createNode(name).setMesh(mesh);
}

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

function cameraNode(
  document: Document,
  { name, position, aim, focalLength, sensorWidth, clip }: SceneCamera,
): Node {
  const camera = document
    .createCamera(name)
    .setAspectRatio(ASPECT_RATIO)
    .setYFov(2 * Math.atan(sensorWidth / ASPECT_RATIO / 2 / focalLength))
    .setZNear(clip[0])
    .setZFar(clip[1]);
  return document
    .createNode(name)
    .setCamera(camera)
    .setTranslation(pointYUp(position))
    .setRotation(aimYUp(aim));
}

/** The scene's terrain, or a lighter one if it or its focus region has too many samples. */
function lightTerrain({ landscape, terrain, focus }: Scene): Terrain {
  const samples = Math.max(terrain.grid.columns, terrain.grid.rows);
  if (samples <= MOST_SAMPLES && (terrain.focus?.height.length ?? 0) <= MOST_FOCUS_SAMPLES) return terrain;
  const resolution = Math.min(samples, MOST_SAMPLES);
  return cutTerrain({ landscape, resolution, focus, mostFocusSamples: MOST_FOCUS_SAMPLES });
}

export async function encodeGlb(scene: Scene): Promise<Glb> {
  const terrain = lightTerrain(scene);
  const document = new Document();
  document.getRoot().getAsset().generator = 'Fellform';
  document.createBuffer();
  // Plants hang from the terrain and not from an empty group, on which scripts can crash Blender 3.4.
  const ground = terrainNode(document, scene, terrain);
  const plants = plantNodes(document, scene, terrain);
  for (const plant of plants) ground.addChild(plant);
  const nodes = [
    ground,
    ...waterNodes(document, scene),
    ...roadNodes(document, scene, terrain),
    sunNode(document, scene.sun),
    cameraNode(document, scene.camera),
  ];
  const stage = document.createScene('World');
  for (const node of nodes) stage.addChild(node);
  document.getRoot().setDefaultScene(stage);

  checkpoint();
  const bytes = await new NodeIO()
    .registerExtensions([KHRLightsPunctual, KHRMaterialsDiffuseTransmission])
    .writeBinary(document);
  return { bytes, grid: terrain.grid, focusGrid: terrain.focus?.grid, plants: plants.length };
}
