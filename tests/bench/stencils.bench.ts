import { copyIn, floats, inWorkspace } from '../../main/kernels/workspace';
import { heapOf, thermalStep, type Heap } from '../../main/solvers/debris/thermal';
import { fractalNoise } from '../../main/solvers/fractalNoise';
import type { Field, Grid } from '../../shared/landscape/grid';
import { referenceThermalStep } from '../reference/thermal';
import { leastCpuTime, type Bench, type Figure } from './figure';

const GRID: Grid = { columns: 1024, rows: 1024, cell: 10, west: -5120, north: 5120 };
const TALUS_SLOPE = 0.65;

function mountains() {
  const fractal = {
    style: 'ridged',
    featureSize: 2500,
    smallestFeature: 20,
    roughness: 0.45,
    warp: 0,
  } as const;
  return fractalNoise(GRID, fractal, 1).map((share) => 1000 * share);
}

function figureOf(name: string, step: () => void, referenceStep: () => void): Figure {
  return {
    name,
    value: leastCpuTime(20, step),
    peer: { name: 'the TypeScript reference', value: leastCpuTime(8, referenceStep) },
    target: { least: 4, aim: 8 },
  };
}

function thermalFigure(ground: Field) {
  const [ours, theirs] = [0, 1].map((): Heap => heapOf(copyIn(ground), floats(ground.length).fill(5)));
  return figureOf(
    'Thermal step, 1024²',
    () => thermalStep(GRID, ours, TALUS_SLOPE),
    () => referenceThermalStep(GRID, theirs, TALUS_SLOPE),
  );
}

const bench: Bench = (report) => {
  const ground = mountains();
  report(inWorkspace(() => thermalFigure(ground)));
};

export default bench;
