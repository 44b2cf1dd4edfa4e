import { takeCensus } from '../plants/census';
import { samplePatch } from '../plants/samplePatch';
import { growPlot } from '../solvers/plants/plots';

export const FOREST_TASKS = { growPlot, takeCensus, samplePatch };
