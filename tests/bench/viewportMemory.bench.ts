// Whether edits leave anything behind in the page or on the graphics card. Each round ends by undoing itself, so that the same
// world is on show whenever the card is looked at.
import { addLayer, makeLayer } from '../../shared/world/stack';
import { FORMAT_VERSION, parseWorld, type World } from '../../shared/world/world';
import { BROWSER } from '../support/hosts';
import { resourcesOf } from '../support/probes/probes';
import type { Resources } from '../support/probes/resources';
import { inScratchFolder, type Bench } from './figure';
import { ProbedEditor } from './probedEditor';

const WINDOW = { width: 1280, height: 720 };
const [EDITS, STRETCH] = [500, 100];

function smallWorld(): World {
  const empty = parseWorld({ format: FORMAT_VERSION, size: [1000, 1000], resolution: 129 });
  const kinds = ['noise', 'water', 'surface', 'ecosystem'] as const;
  return kinds.reduce((world, kind) => addLayer(world, makeLayer(world, kind)), empty);
}

function editsOf(editor: ProbedEditor, round: number): (() => Promise<unknown>)[] {
  const { page } = editor;
  const drawWith = (tool: string) => async () => {
    const [x, y] = await editor.middle();
    await editor.command(tool);
    await page.mouse.move(x - 100 + 9 * round, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 5 * round, { steps: 3 });
    await page.mouse.up();
  };
  return [
    () => editor.field('Seed').press(round % 2 ? 'PageUp' : 'ArrowUp'),
    () => editor.type('Sun height', String(10 + round)),
    () => page.getByRole('combobox', { name: 'Resolution' }).selectOption(round % 2 ? '65' : '257'),
    drawWith('Paint forest'),
    drawWith('Paint material'),
    drawWith('Raise'),
    drawWith('Mask out'),
    drawWith('Draw river'),
    () => editor.command('Add Snow'),
    () => editor.command('Hide layer'),
  ];
}

/** Says how many edits it made. */
async function editAndUndo(editor: ProbedEditor, round: number) {
  for (const edit of editsOf(editor, round)) {
    await edit();
    await editor.settled();
  }
  await editor.page.mouse.move(0, 0);
  const edits = (await editor.history()).length - 1;
  for (let step = 0; step < edits; step++) await editor.press('ControlOrMeta+Z');
  await editor.settled();
  return edits;
}

/** Objects and typed arrays that the page can still reach. */
async function heapMegabytes({ page }: ProbedEditor) {
  const tools = await page.context().newCDPSession(page);
  // The probe's own record of frames would count as a leak.
  await page.evaluate(() => void (frameProbe.frames = []));
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  await tools.detach();
  return (usedSize + backingStorageSize) / 2 ** 20;
}

function grownKinds(before: Resources, after: Resources) {
  const grown = Object.entries(after.byKind).filter(([kind, count]) => count > (before.byKind[kind] ?? 0));
  return grown.map(([kind, count]) => `; ${count - (before.byKind[kind] ?? 0)} more of ${kind}`).join('');
}

const bench: Bench = (report) =>
  inScratchFolder(async (folder) => {
    if (!BROWSER) return;
    const editor = new ProbedEditor(folder);
    await editor.with(smallWorld(), WINDOW, async () => {
      await editor.viewport.focus();
      await editor.command('View from the ground');
      // The first rounds compile shaders and fill pools, once for each resolution.
      for (const round of [0, 1]) await editAndUndo(editor, round);
      const before = await resourcesOf(editor.page);
      let edits = 0;
      const heaps = [await heapMegabytes(editor)];
      for (let round = 2; edits < EDITS; round++) {
        edits += await editAndUndo(editor, 2 + (round % 20));
        if (edits >= heaps.length * STRETCH) heaps.push(await heapMegabytes(editor));
      }
      report({
        name: `Page’s growth in the last ${STRETCH} of ${edits} edits`,
        value: heaps.at(-1)! - heaps.at(-2)!,
        unit: 'MB',
        note: `by the hundred: ${heaps.map((heap) => heap.toFixed(1)).join(', ')} MB`,
      });
      const after = await resourcesOf(editor.page);
      report({
        name: `WebGL objects gained over ${edits} edits`,
        value: after.objects - before.objects,
        unit: '',
        limit: 0,
        note: `from ${before.objects}${grownKinds(before, after)}`,
      });
      report({
        name: 'Bytes gained on the card',
        value: after.bytes - before.bytes,
        unit: 'B',
        limit: 0,
        note: `from ${(before.bytes / 2 ** 20).toFixed(1)} MB`,
      });
    });
  });
export default bench;
