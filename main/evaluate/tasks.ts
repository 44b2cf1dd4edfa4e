import { decodeHeightmap } from '../formats/decodeHeightmap';
import { EXPORT_TASKS } from '../export/tasks';
import { assistAt } from '../kernels/binding';
import { packRework } from '../session/rework';
import { packView } from '../session/viewTasks';
import { fillPlants } from '../plants/fillPlants';
import { growPlantModels } from '../plants/growPlantModels';
import { growPlots } from '../solvers/plants/plots';
import { runLayer } from './runLayer';

/** Everything that runs in a worker. A task takes one piece of plain data and returns another. */
export const TASKS = {
  assistAt,
  runLayer,
  decodeHeightmap,
  growPlots,
  fillPlants,
  growPlantModels,
  packView,
  packRework,
  ...EXPORT_TASKS,
};
