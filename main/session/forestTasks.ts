import { growPlot } from '../solvers/plants/plots';

export const FOREST_TASKS = { growPlot };
