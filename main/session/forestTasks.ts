import { growPlots } from '../solvers/plants/plots';

export const FOREST_TASKS = { growPlots };
