import { importPart } from '../buildings/importPart';
import { decodeHeightmap } from '../formats/decodeHeightmap';
import { EXPORT_TASKS } from '../export/tasks';
import { assistAt } from '../kernels/binding';
import { ANALYSIS_TASKS } from '../session/analysisTasks';
import { packRework } from '../session/rework';
import { STACK_TASKS } from '../session/stackTasks';
import { packPatches, packView } from '../session/viewTasks';
import { FOREST_TASKS } from '../session/forestTasks';
import { STUDIO_TASKS } from '../session/studioTasks';
import { fillPlanting } from '../plants/fillPlanting';
import { growModel } from '../plants/growModel';
import { advanceLiquid } from '../solvers/liquid/filming';
import { advanceSwarm } from '../solvers/swarm/filming';
import { FOCUS_TASKS } from './focusTasks';
import { runLayer } from './runLayer';
import { advanceEruption } from '../solvers/lava/eruption';
import { IMPORT_TASKS } from '../session/importTasks';

/** Everything that runs in a worker. A task takes one piece of plain data and returns another. */
export const TASKS = {
  advanceEruption,
  advanceLiquid,
  advanceSwarm,
  assistAt,
  importPart,
  runLayer,
  decodeHeightmap,
  fillPlanting,
  growModel,
  packView,
  packPatches,
  packRework,
  ...ANALYSIS_TASKS,
  ...EXPORT_TASKS,
  ...FOCUS_TASKS,
  ...FOREST_TASKS,
  ...IMPORT_TASKS,
  ...STACK_TASKS,
  ...STUDIO_TASKS,
};
