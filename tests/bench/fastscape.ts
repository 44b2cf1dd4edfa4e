// The stream-power problem that the benchmarks share, and FastScape as a peer on it.
/// <reference types="vite/client" />
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { StreamPowerLaw } from '../../main/solvers/streamPower/law';
import { random } from '../../shared/math/random';
import { findOnPath } from '../support/programs';
import script from './fastscape_peer.py?raw';

export const SAMPLES = 1024;
export const SIDE = 50_000;
export const LAW: StreamPowerLaw = { upliftRate: 1e-3, erodibility: 2e-5, m: 0.5, n: 1 };
export const STEP_YEARS = 2.5e5;
export const STEPS_FROM_NOISE = 20;

export const FASTSCAPE_MISSING =
  'is not installed: run `micromamba create -n fastscape -c conda-forge fastscapelib-f2py`, or name its Python in FASTSCAPE_PYTHON';

export interface PeerRun {
  stepMs: number[];
  /** Mean |Δh| / (u·Δt) in the last step. */
  residual: number;
  meanHeight: number;
}

function once<T>(work: () => T) {
  let result: [T] | undefined;
  return () => (result ??= [work()])[0];
}

function pythonsOfEnvironment(manager: string) {
  const program = findOnPath(manager);
  if (!program) return [];
  const { status, stdout } = spawnSync(program, ['env', 'list', '--json'], { encoding: 'utf8' });
  const { envs = [] } = (status === 0 ? JSON.parse(stdout) : {}) as { envs?: string[] };
  return envs
    .filter((folder) => basename(folder) === 'fastscape')
    .map((folder) => join(folder, process.platform === 'win32' ? 'python.exe' : 'bin/python'));
}

function* candidatePythons() {
  yield* [process.env.FASTSCAPE_PYTHON, findOnPath('python3'), findOnPath('python')];
  for (const manager of ['micromamba', 'conda']) yield* pythonsOfEnvironment(manager);
}

const findPython = once(() => {
  for (const python of candidatePythons())
    if (python && spawnSync(python, ['-c', 'import fastscapelib_fortran']).status === 0) return python;
  return null;
});

/** Up to a metre of white noise, inside a border at zero. */
export function whiteNoise() {
  const height = new Float32Array(SAMPLES * SAMPLES);
  for (let row = 1; row < SAMPLES - 1; row++)
    for (let column = 1; column < SAMPLES - 1; column++)
      height[row * SAMPLES + column] = random(column, row, 1);
  return height;
}

/** Steps from `height`, and stops early once the residual is below `until`. It is null if FastScape is missing. */
export function runFastScape(height: Float32Array, years: number, steps: number, until = 0) {
  const python = findPython();
  if (!python) return null;
  const folder = mkdtempSync(join(tmpdir(), 'fellform-fastscape-'));
  try {
    const path = join(folder, 'height.r32');
    writeFileSync(path, height);
    const { upliftRate: uplift, erodibility: k, m, n } = LAW;
    const problem = { path, samples: SAMPLES, side: SIDE, uplift, k, m, n, years, steps, until };
    const output = execFileSync(python, ['-', JSON.stringify(problem)], { input: script, encoding: 'utf8' });
    return JSON.parse(output.trim().split('\n').at(-1)!) as PeerRun;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const totalMs = ({ stepMs }: PeerRun) => stepMs.reduce((sum, ms) => sum + ms, 0);

export const fastScapeFromNoise = once(() => runFastScape(whiteNoise(), STEP_YEARS, STEPS_FROM_NOISE));

/** FastScape's total for twenty steps from noise at 1024², or null if it is missing. It runs once in a process. */
export function fastScapeTwentyStepsMs() {
  const run = fastScapeFromNoise();
  return run && totalMs(run);
}
