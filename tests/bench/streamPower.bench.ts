// The Uplift layer's solver beside FastScape: the same problems and heights, on one thread.
import { copyIn, floats, inWorkspace } from '../../main/kernels/workspace';
import { Drainage } from '../../main/solvers/streamPower/drainage';
import {
  grownFromNoise,
  refinedFrom,
  settleRivers,
  type Relief,
} from '../../main/solvers/streamPower/steady';
import { stepper } from '../../main/solvers/streamPower/step';
import { gridCovering, type Field } from '../../shared/landscape/grid';
import { perlin } from '../../shared/math/noise';
import {
  FASTSCAPE_MISSING,
  fastScapeFromNoise,
  LAW,
  runFastScape,
  SAMPLES,
  SIDE,
  STEP_YEARS,
  STEPS_FROM_NOISE,
  totalMs,
  whiteNoise,
  type PeerRun,
} from './fastscape';
import { cpuTime, leastCpuTime, type Bench, type Figure } from './figure';

const RUNS = 5;
const STEADY_RESIDUAL = 0.01;
const MOST_STEPS_TO_STEADY = 200;
/** Steps this short leave the lakes in place. */
const LAKES = { years: 1e3, steps: 6 };
/** For each grid in turn, its side and the jitter of each pass. */
const LADDER: [samples: number, jitters: number[]][] = [
  [64, [0, 0]],
  [128, [0.8, 0, 0, 0]],
  [256, [0.8, 0, 0]],
  [512, [0.8, 0, 0]],
  [SAMPLES, [0.8, 0, 0]],
];

const gridOf = (samples: number) => gridCovering([SIDE, SIDE], SIDE / (samples - 1));
const meanOf = (field: Field) => field.reduce((sum, value) => sum + value, 0) / field.length;
const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** Eight octaves of noise, with thousands of hollows. */
function terrainWithLakes() {
  return Float32Array.from({ length: SAMPLES * SAMPLES }, (_, i) => {
    const [x, y] = [(i % SAMPLES) / 300, Math.floor(i / SAMPLES) / 300];
    let height = 1000;
    for (let octave = 0; octave < 8; octave++)
      height += (500 * perlin(x * 2 ** octave, y * 2 ** octave, octave)) / 2 ** octave;
    return height;
  });
}

function countPits(height: Field) {
  const offsets = [1, SAMPLES - 1, SAMPLES, SAMPLES + 1];
  return height.filter((here, i) =>
    offsets.every((step) => height[i + step] > here && height[i - step] > here),
  ).length;
}

function advance(start: Field, years: number, steps: number) {
  return inWorkspace(() => {
    const height = copyIn(start);
    const step = stepper(new Drainage(gridOf(SAMPLES)), height, floats(start.length).fill(1), LAW);
    const ms = cpuTime(() => {
      for (let count = 0; count < steps; count++) step(years);
    });
    return { ms, height: height.slice() };
  });
}

/** The result is in the workspace. */
function solveSteady() {
  let relief: Relief | undefined;
  for (const [samples, jitters] of LADDER) {
    const grid = gridOf(samples);
    const rising = {
      drainage: new Drainage(grid),
      uplift: floats(samples ** 2).fill(1),
      law: LAW,
      key: samples,
    };
    const rise = relief ? refinedFrom(relief, rising, 0) : grownFromNoise(rising);
    settleRivers(rising, rise, jitters);
    relief = { grid, rise };
  }
  return relief!.rise;
}

function peerOf(run: PeerRun | null, steps = 1): Figure['peer'] {
  return run
    ? { name: 'FastScape', value: totalMs(run) / steps }
    : { name: 'FastScape', missing: FASTSCAPE_MISSING };
}

function stepFigure(start: Field, years: number, steps: number, peer: PeerRun | null) {
  const runs = Array.from({ length: RUNS }, () => advance(start, years, steps));
  const theirs = peer ? `, FastScape’s ${peer.meanHeight.toFixed(1)} m` : '';
  return {
    value: Math.min(...runs.map(({ ms }) => ms)) / steps,
    peer: peerOf(peer, steps),
    note: `pits ${countPits(start)} → ${countPits(runs[0].height)}; mean height ${meanOf(runs[0].height).toFixed(1)} m${theirs}`,
  };
}

function steadyFigure(noise: Field) {
  const value = leastCpuTime(RUNS, () => inWorkspace(solveSteady));
  const steady = inWorkspace(() => solveSteady().slice());
  const change = advance(steady, STEP_YEARS, 1).height.map((height, i) => Math.abs(height - steady[i]));
  const residual = meanOf(change) / (LAW.upliftRate * STEP_YEARS);
  if (residual >= STEADY_RESIDUAL)
    throw new Error(`The state is not steady: its residual is ${percent(residual)}`);
  const check = runFastScape(steady, STEP_YEARS, 1);
  const peer = runFastScape(noise, STEP_YEARS, MOST_STEPS_TO_STEADY, STEADY_RESIDUAL);
  const theirs =
    check && peer
      ? `, ${percent(check.residual)} in one of FastScape’s, which took ${peer.stepMs.length} steps to ${percent(peer.residual)}`
      : '';
  return { value, peer: peerOf(peer), note: `residual ${percent(residual)} in a further step${theirs}` };
}

const bench: Bench = (report) => {
  const [noise, lakes] = [whiteNoise(), terrainWithLakes()];
  report({
    name: 'Stream-power step at 1024², mean of 20 from noise',
    target: { least: 10, aim: 20 },
    ...stepFigure(noise, STEP_YEARS, STEPS_FROM_NOISE, fastScapeFromNoise()),
  });
  report({
    name: 'The same on terrain with lakes, mean of 6',
    target: { least: 5, aim: 12 },
    ...stepFigure(lakes, LAKES.years, LAKES.steps, runFastScape(lakes, LAKES.years, LAKES.steps)),
  });
  report({
    name: 'Steady state at 1024², residual under 1%',
    target: { least: 50, aim: 150 },
    ...steadyFigure(noise),
  });
};
export default bench;
