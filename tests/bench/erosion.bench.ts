// The Erosion layer of the alpine template, on one thread: the sum of its rungs up to each resolution.
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner } from '../../main/evaluate/runner';
import { TASKS } from '../../main/evaluate/tasks';
import { worldFromTemplate } from '../../main/project/templates';
import { levelOf, RUNGS } from '../../shared/landscape/ladder';
import { leastCpuTime, type Bench } from './figure';

const FINEST = 2049;
const RUNS = [8, 8, 8, 4, 3, 2];

const bench: Bench = async (report) => {
  const rungs: (() => unknown)[] = [];
  const recorder = {
    async run(name, input) {
      const work = () => TASKS[name](input as never);
      if ((input as { layer?: { kind: string } }).layer?.kind === 'erosion') rungs.push(work);
      return work();
    },
  } as Runner;
  const world = worldFromTemplate('alpine');
  const layers = world.layers.filter(({ stage, kind }) => stage === 'shape' || kind === 'erosion');
  await evaluateWorld(new Engine(recorder), { ...world, layers }, { level: levelOf(FINEST) });

  let total = 0;
  rungs.forEach((work, level) => {
    total += leastCpuTime(RUNS[level], work);
    if (level >= levelOf(257))
      report({ name: `Erosion of alpine, all rungs to ${RUNGS[level]}`, value: total });
  });
};

export default bench;
