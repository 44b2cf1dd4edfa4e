import { encodeBundle } from './blender/encodeBundle';
import { bakeColourMap } from './colourMap';
import { encodeGlb } from './gltf/encodeGlb';
import { encodePlantLines } from './plants/plantTable';
import { makePrototype } from './plants/prototypes';
import { fillPlantBatch, surveyPlantTiles, seatPlants, trimPlants } from './plants/tasks';
import { resampleField } from './resample';
import { cutTerrain } from './terrain';

/** The parts of an export that run in workers. */
export const EXPORT_TASKS = {
  resampleField,
  cutTerrain,
  surveyPlantTiles,
  fillPlantBatch,
  trimPlants,
  seatPlants,
  makePrototype,
  bakeColourMap,
  encodePlantLines,
  encodeGlb,
  encodeBundle,
};
