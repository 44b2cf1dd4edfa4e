// What a focus region costs on one thread, once the world's own rungs are there.
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner } from '../../main/evaluate/runner';
import { TASKS } from '../../main/evaluate/tasks';
import { FocusClimb } from '../../main/focus/focusClimb';
import { worldFromTemplate } from '../../main/project/templates';
import { levelOf } from '../../shared/landscape/ladder';
import { focusSchema } from '../../shared/world/focus';
import { addLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import type { Bench } from './figure';

const bench: Bench = async (report) => {
  const engine = new Engine({ run: async (name, input) => TASKS[name](input as never) } as Runner);
  const time = async (name: string, world: World) => {
    const climb = FocusClimb.from(engine, world, levelOf(world.resolution))!;
    const rung = await evaluateWorld(engine, world, { onLayer: climb.onLayer });
    const before = process.cpuUsage();
    const { columns, rows } = (await climb.refine(rung)).maps.grid;
    const { user, system } = process.cpuUsage(before);
    report({ name, value: (user + system) / 1000, note: `${columns} × ${rows} samples` });
  };
  const focus = focusSchema.parse({ x: -1500, y: -300 });
  const alpine = { ...worldFromTemplate('alpine'), focus };
  await time('A 400 m region of Alpine', alpine);
  const sculpt = makeLayer(alpine, 'sculpt', {
    strokes: [{ brush: 'raise', radius: 1, strength: 1, points: [[focus.x, focus.y, 1]] }],
  });
  await time('The same after a stroke in Retouch', addLayer(alpine, { ...sculpt, stage: 'retouch' }));
  await time('The same at its finest', { ...alpine, focus: { ...focus, cell: 0.25 } });
};
export default bench;
