// What each kind of layer costs on one thread, over all the rungs that a build needs of it.
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner, TaskInput } from '../../main/evaluate/runner';
import { TASKS } from '../../main/evaluate/tasks';
import { worldFromTemplate } from '../../main/project/templates';
import { levelOf } from '../../shared/landscape/ladder';
import { KINDS, type KindName } from '../../shared/world/layer';
import { addLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { leastCpuTime, type Bench } from './figure';

const RUNS = 3;

async function timesOf(world: World) {
  const times = new Map<string, number>();
  const runner = {
    async run(name, input) {
      const work = () => TASKS[name](input as never);
      if (name === 'runLayer') {
        const { id } = (input as TaskInput<'runLayer'>).layer;
        times.set(id, (times.get(id) ?? 0) + leastCpuTime(RUNS, work));
      }
      return work();
    },
  } as Runner;
  await evaluateWorld(new Engine(runner), world, { level: levelOf(1025) });
  return times;
}

const withDefault = (world: World, kind: KindName) => addLayer(world, makeLayer(world, kind));

const bench: Bench = async (report) => {
  const alpine = worldFromTemplate('alpine');
  const inAlpine = await timesOf(alpine);
  for (const { id, name, kind } of alpine.layers)
    report({ name: `Alpine’s ${name} (${KINDS[kind].label}), to 1025`, value: inAlpine.get(id)! });

  const added = await timesOf(withDefault(withDefault(worldFromTemplate('blank'), 'uplift'), 'rain'));
  for (const [id, value] of added)
    report({ name: `A new ${KINDS[id as KindName].label} layer, to 1025`, value });
};
export default bench;
