import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { addProbes, circle, during, resourcesOf } from '../support/probes/probes';
import { test, type Editor } from './editor';

const SMALL_WINDOW = { width: 960, height: 600 };
const FRAMES = 20;

async function open(editor: Editor, prepare: () => Promise<unknown>) {
  await editor.start({ window: SMALL_WINDOW });
  await prepare();
  await editor.page.reload();
  await editor.button(/^Blank/).click();
  await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('129');
}

async function loseContext({ viewport }: Editor) {
  const lost = viewport.getByRole('status').filter({ hasText: 'The graphics card was reset' });
  // The notice is brief, so it is watched for from within the page.
  const isTold = await viewport.evaluate(async (element) => {
    const changed = new Promise((resolve) =>
      new MutationObserver(resolve).observe(element, { childList: true }),
    );
    element.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    await changed;
    return element.textContent.includes('The graphics card was reset');
  });
  expect(isTold).toBe(true);
  await expect(lost).toBeHidden();
}

async function pictureOf(editor: Editor) {
  await editor.settled();
  return decode(await editor.page.screenshot({ clip: (await editor.viewport.boundingBox())! })).data;
}

async function expectSameAfterLoss(editor: Editor) {
  const before = await pictureOf(editor);
  await loseContext(editor);
  const after = await pictureOf(editor);
  const changed = before.filter((level, i) => Math.abs(level - after[i]) > 8);
  expect(changed.length / before.length).toBeLessThan(0.002);
}

test('the viewport rests, moves without React, does not leak, and outlives its context @slow', async ({
  editor,
}) => {
  await open(editor, () => addProbes(editor.page));
  const { page } = editor;
  await editor.command('Add Noise');
  await editor.settled();
  await editor.viewport.focus();
  await editor.press('7');
  const middle = await editor.onMap([0, 0]);

  await test.step('a brush hovers and the camera orbits, with no commit for each frame', async () => {
    await editor.command('Raise');
    await page.mouse.move(...middle);
    const hover = await during(page, () => circle(page, middle, 60, FRAMES));
    await expect(page.locator('.brush-label')).toHaveText(/^\d.* k?m$/);
    await page.mouse.down({ button: 'middle' });
    const orbit = await during(page, () => circle(page, middle, 60, FRAMES));
    await page.mouse.up({ button: 'middle' });
    for (const { commits } of [hover, orbit]) expect(commits).toBeLessThan(FRAMES / 4);
  });

  await test.step('it comes to rest at full size, and then does nothing', async () => {
    await editor.settled();
    const share = (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth;
    expect(await editor.viewport.locator('canvas').first().evaluate(share)).toBeCloseTo(1, 2);
    expect((await during(page, () => page.waitForTimeout(500))).frames).toEqual([]);
  });

  await test.step('edits hold no more on the card than the first did', async () => {
    const strokeAndUndo = async (x: number) => {
      await editor.stroke([x, 0], [x, 300]);
      await editor.press('ControlOrMeta+Z');
      await editor.settled();
      return resourcesOf(page);
    };
    const first = await strokeAndUndo(0);
    expect(first.bytes).toBeGreaterThan(129 * 129 * 4);
    for (const x of [-500, 500]) expect(await strokeAndUndo(x)).toEqual(first);
  });

  await test.step('a lost context comes back with the same picture, and is the only one', async () => {
    await editor.stroke([0, 0], [600, 300]);
    await page.mouse.move(0, 0);
    await expectSameAfterLoss(editor);
    expect((await resourcesOf(page)).contexts).toBe(1);
  });
});

test('without WebGL a screen says what to try, and the world can be saved and exported @slow', async ({
  editor,
}) => {
  await open(editor, () =>
    editor.page.addInitScript(() => {
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext') as (kind: string) => unknown;
      Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: unknown, kind: string) {
        return kind === 'webgl2' && !('hasDriver' in window) ? null : getContext.call(this, kind);
      });
    }),
  );
  const screen = editor.page.getByRole('alert', { name: 'The viewport needs WebGL 2' });
  await expect(screen).toContainText('Update the graphics driver');
  await editor.command('Add Noise');
  await editor.withFile('Blind.fell', () => editor.press('ControlOrMeta+S'));
  const { values } = await editor.exportField('blind.r32');
  expect(new Set(values).size).toBeGreaterThan(1000);
  expect((await editor.savedWorld('Blind.fell')).layers.map(({ kind }) => kind)).toContain('noise');

  await editor.page.evaluate(() => Object.assign(window, { hasDriver: true }));
  await editor.button('Try again').click();
  await editor.settled();
});

test(
  'a forest outlives its context, and repeated losses lower the quality',
  { tag: '@slow' },
  async ({ editor }) => {
    await open(editor, () => addProbes(editor.page));
    const { page } = editor;
    for (const command of ['Add Surface', 'Add Ecosystem', 'View from the ground', 'Medium quality'])
      await editor.command(command);
    await editor.settled();
    await expect(editor.viewport).toHaveAttribute('data-plants-drawn', /^\d{2,}$/);
    await expect.poll(async () => (await resourcesOf(page)).contexts).toBe(1);
    await expectSameAfterLoss(editor);

    await loseContext(editor);
    await expect(page.getByText('keeps resetting, so the quality is now low')).toBeVisible();
    await editor.settled();
    expect((await resourcesOf(page)).contexts).toBe(1);
  },
);

test(
  'a card that cannot hold the resolution shows a coarser one, and says so',
  { tag: '@slow' },
  async ({ editor }) => {
    await open(editor, () =>
      editor.page.addInitScript(() => {
        const gl = WebGL2RenderingContext.prototype;
        const getParameter = Reflect.get(gl, 'getParameter') as (name: number) => unknown;
        Reflect.set(gl, 'getParameter', function (this: unknown, name: number) {
          return name === gl.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
        });
      }),
    );
    await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('4097');
    await expect(editor.page.getByText('cannot hold 4097 samples, so the view has 1025')).toBeVisible();
    await editor.settled();
  },
);
