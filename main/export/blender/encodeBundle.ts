// A scene as the files that the importer reads. `resources/blender/fellform_import/bundle.py` is the other side.
import { GROUND_PALETTES, PALETTE } from '../../../shared/landscape/palette';
import { toLinear } from '../../../shared/landscape/picture';
import { isSurface } from '../../../shared/landscape/roadMesh';
import { encodePng } from '../../formats/png';
import { paintFocusColours, paintFocusMasks, paintFocusNormals } from '../focusPictures';
import type { FilmedLiquid } from '../motion/liquids';
import type { FilmedSwarm } from '../motion/swarms';
import { SEATED } from '../plants/stand';
import { roadBodies, roadPng, type RoadBody } from '../roads';
import type { Scene } from '../scene';
import { waterBodies } from '../water';
import { DataFile } from './dataFile';
import { describeBuildings } from './describeBuildings';
import { describeLiquids } from './describeLiquids';
import { describePrototype, describeStand } from './describePlants';
import { describeSwarms } from './describeSwarms';
import {
  BARE_PICTURE,
  BUNDLE_FORMAT,
  DATA,
  FOCUS_PICTURES,
  GROUND_PICTURE,
  MANIFEST,
  MASK_PICTURE,
  plantPicture,
  roadPicture,
  type BundleFiles,
} from './layout';
import { paintMaskMap } from './maskMap';
import { describeMotion, swardPictures } from './describeMotion';
import { describeSky } from './describeSky';
import { describeTerrain } from './describeTerrain';
import { paintBareMap } from '../colourMap';

function describePalette({ landscape }: Scene): object {
  const { darkRock, soil, dryGrass, forestFloor } =
    GROUND_PALETTES[landscape.parts.palettes?.[0].name ?? 'alpine'];
  const colours = Object.entries({ ...PALETTE, darkRock, soil, dryGrass, forestFloor });
  return Object.fromEntries(colours.map(([name, colour]) => [name, toLinear(colour)]));
}

function focusPictures(scene: Scene): BundleFiles {
  const { terrain, focus } = scene;
  if (!terrain.focus || !focus) return {};
  return {
    [FOCUS_PICTURES.picture]: encodePng(paintFocusColours(scene, terrain.focus, focus.view)),
    [FOCUS_PICTURES.masks]: encodePng(paintFocusMasks(terrain.focus, focus.view)),
    [FOCUS_PICTURES.normals]: encodePng(paintFocusNormals(terrain, terrain.focus)),
  };
}

function describeRoad(body: RoadBody, data: DataFile): object {
  const { layerId, layerName, part, colour, positions, indices, uvs } = body;
  return {
    layerId,
    layer: layerName,
    part,
    colour,
    picture: isSurface(part) ? roadPicture(part) : null,
    positions: data.add(positions),
    indices: data.add(indices),
    uvs: data.add(uvs),
  };
}

export function encodeBundle({
  scene,
  swarms,
  liquids,
}: {
  scene: Scene;
  swarms: readonly FilmedSwarm[];
  liquids: readonly FilmedLiquid[];
}): BundleFiles {
  const data = [DATA.terrain, DATA.water, DATA.plants, DATA.prototypes].map((file) => new DataFile(file));
  const [terrainData, waterData, plantData, prototypeData] = data;
  const [roads, roadData] = [roadBodies(scene, scene.terrain), new DataFile(DATA.roads)];
  const [motionData, swarmData, liquidData, buildingData] = [
    DATA.motion,
    DATA.swarms,
    DATA.liquids,
    DATA.buildings,
  ].map((file) => new DataFile(file));
  const { settlements, pictures: buildingPictures } = describeBuildings(scene, buildingData);
  const { particles, flocks, pictures: sprites } = describeSwarms(scene, swarms, swarmData);
  const manifest = {
    ...BUNDLE_FORMAT,
    units: 'metres and radians; x east, y north, z up',
    size: scene.terrain.size,
    palette: describePalette(scene),
    sun: scene.sun,
    atmosphere: scene.atmosphere,
    sky: describeSky(scene, terrainData),
    isAutumn: scene.isAutumn,
    region: scene.terrain.region ?? null,
    camera: scene.camera,
    animation: scene.animation,
    terrain: describeTerrain(scene, terrainData),
    waters: waterBodies(scene).map(({ kind, positions, indices, uvs, foam, travel, across }) => ({
      layer: scene.waterLayer,
      kind,
      positions: waterData.add(positions),
      indices: waterData.add(indices),
      uvs: uvs && waterData.add(uvs),
      attributes: foam &&
        travel &&
        across && { foam: waterData.add(foam), travel: waterData.add(travel), across: waterData.add(across) },
    })),
    waterfalls: scene.landscape.parts.waters?.waterfalls ?? [],
    roads: roads.map((body) => describeRoad(body, roadData)),
    prototypes: scene.prototypes.map((prototype) => describePrototype(prototype, prototypeData)),
    plantColumns: Object.keys(SEATED),
    stands: scene.plants.stands.map((stand) => describeStand(stand, scene, plantData)),
    ...describeMotion(scene, motionData),
    settlements,
    particles,
    flocks,
    liquids: describeLiquids(scene, liquids, liquidData),
  };

  const files: BundleFiles = {
    [MANIFEST]: `${JSON.stringify(manifest, null, 2)}\n`,
    [GROUND_PICTURE]: scene.colourMap,
    [BARE_PICTURE]: encodePng(paintBareMap(scene.landscape)),
    [MASK_PICTURE]: encodePng(paintMaskMap(scene.landscape)),
    ...focusPictures(scene),
    ...swardPictures(scene),
    ...buildingPictures,
    ...sprites,
  };
  for (const part of data) files[part.file] = part.bytes();
  for (const part of [roadData, motionData, swarmData, liquidData, buildingData])
    if (!part.isEmpty) files[part.file] = part.bytes();
  for (const { part } of roads) if (isSurface(part)) files[roadPicture(part)] ??= roadPng(part);
  for (const { species, bark, leaves } of scene.prototypes) {
    files[plantPicture(species, 'bark')] = bark;
    if (leaves) files[plantPicture(species, 'leaves')] = leaves;
  }
  return files;
}
