import { copyIn, floats, inWorkspace } from '../../main/kernels/workspace';
import { Catchment, openEdges } from '../../main/solvers/debris/pipes';
import { rulesFor } from '../../main/solvers/debris/rain';
import { heapOf, thermalStep, type Heap } from '../../main/solvers/debris/thermal';
import { fractalNoise } from '../../main/solvers/fractalNoise';
import type { Field, Grid } from '../../shared/landscape/grid';
import { ReferenceCatchment } from '../reference/pipes';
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
  const ours = heapOf(copyIn(ground), floats(ground.length).fill(5));
  const theirs: Heap = {
    surface: ground.slice(),
    loose: ours.loose.slice(),
    rate: ours.rate.slice(),
    nextSurface: ground.slice(),
  };
  return figureOf(
    'Thermal step, 1024²',
    () => thermalStep(GRID, ours, TALUS_SLOPE),
    () => referenceThermalStep(GRID, theirs, TALUS_SLOPE),
  );
}

function pipeFigure(ground: Field) {
  const rules = rulesFor(GRID.cell, { depth: 1, spacing: 1000, detail: 0.75, silt: 0.5, key: 1 });
  const rises = openEdges(GRID, ground);
  const [ours, theirs] = [new Catchment(GRID, rises), new ReferenceCatchment(GRID, rises)];
  for (const catchment of [ours, theirs]) {
    catchment.write('bed', ground);
    catchment.write(
      'rain',
      ground.map(() => 3e-4),
    );
    catchment.write(
      'water',
      ground.map(() => 3e-3),
    );
  }
  return figureOf(
    'Pipe step, 1024²',
    () => ours.step(rules),
    () => theirs.step(rules),
  );
}

const bench: Bench = (report) => {
  const ground = mountains();
  report(inWorkspace(() => pipeFigure(ground)));
  report(inWorkspace(() => thermalFigure(ground)));
};

export default bench;
