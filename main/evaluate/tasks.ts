import { packRework, packView } from '../session/viewTasks';
import { runLayer } from './runLayer';

/** Everything that runs in a worker. A task takes one piece of plain data and returns another. */
export const TASKS = {
  runLayer,
  packView,
  packRework,
};
