// Takes the statistics of the plants around a click, and hands them to the forest brush.
import type { Vec3 } from '../../shared/math/vector';
import { formatLength } from '../../shared/world/quantity';
import { MOST_PATCHES } from '../../shared/brushes/tending';
import { engine } from '../store/connection';
import { ground } from '../store/displayedGround';
import { currentWorld, edit, useDocument } from '../store/document';
import { select, useEditor } from '../store/editor';
import { useForestChoices } from '../store/forestChoices';
import { redrawGuides } from '../store/guides';
import { notify } from '../store/notices';
import { messageOf } from '../../shared/protocol/errors';
import { patchesIn, patchesOf } from './brushes/forestStroke';
import { pickGround } from './pick';
import { changeTarget, strokeTarget } from './strokeTarget';
import type { EditingTool } from './tool';

async function sampleAt([x, y, altitude]: Vec3): Promise<void> {
  const { serial } = useDocument.getState();
  const radius = useForestChoices.getState().sampleRadius;
  const statistics = await engine.request('samplePatch', { x, y, radius });
  if (serial !== useDocument.getState().serial) return;
  if (!statistics) throw new Error('The plants are still being computed. Try again in a moment.');
  const world = currentWorld()!;
  const target = strokeTarget(world, useEditor.getState().selectedId, 'forest', altitude);
  if (patchesOf(target).length >= MOST_PATCHES)
    throw new Error(`A layer holds at most ${MOST_PATCHES} samples.`);
  const taken = new Set(patchesIn(world).map((patch) => patch.name));
  const name = Array.from({ length: taken.size + 1 }, (_, i) => `Sample ${i + 1}`).find(
    (each) => !taken.has(each),
  )!;
  edit('Sample a patch', (before) =>
    changeTarget(before, target, (layer) => patchesOf(layer).push({ name, ...statistics })),
  );
  select(target.id);
  useForestChoices.setState({ seed: { patch: name } });
  useEditor.setState({ tool: 'plant' });
  notify('info', `Sampled ${formatLength(2 * radius)} of forest. The brush now paints with “${name}”.`);
}

const ignore = (): void => undefined;

export const sampleTool: EditingTool = {
  isIdle: true,
  down({ ray }) {
    const point = ground.shown && pickGround(ground.shown, ground.shown.size, ray);
    if (point) sampleAt(point).catch((error: unknown) => notify('info', messageOf(error)));
  },
  hover: redrawGuides,
  move: ignore,
  up: ignore,
  cancel: ignore,
};
