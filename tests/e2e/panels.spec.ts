import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { audit, faultsOn, SMALL_WINDOW } from './audit';
import { test, type Editor } from './editor';

const splitter = (page: Page, name: RegExp) => page.getByRole('separator', { name });
const sidebarWidth = async (page: Page) => (await page.getByRole('complementary').boundingBox())!.width;
const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' });

async function openBlank(editor: Editor) {
  await editor.button(/^Blank/).click();
  await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('129');
  await editor.settled();
}

test('the editor is accessible, and works by keyboard alone', async ({ editor }) => {
  await editor.start({ window: SMALL_WINDOW });
  const { page } = editor;
  await expect(page.getByText('No recent projects')).toBeVisible();
  await audit(page, 'the welcome screen');
  await openBlank(editor);
  await expect(editor.viewport).toBeFocused();
  await editor.command('Add Noise');
  await expect(editor.viewport, 'a dialog gives the focus back').toBeFocused();
  await editor.press('1');
  await audit(page, 'the editor');

  await editor.press('Shift+F6');
  await editor.press('Shift+F6');
  await expect(page.getByRole('toolbar', { name: 'Tools', exact: true }).getByLabel('Raise')).toBeFocused();
  await expect(page.getByRole('tooltip')).toContainText('Raise 1');
  for (let panel = 0; panel < 4; panel++) await editor.press('F6');
  await expect(editor.layer('Noise'), 'past the options, the viewport and the timeline').toBeFocused();
  await editor.press('F2');
  await page.keyboard.type('Hills\n');
  await expect(editor.layer('Hills')).toBeFocused();

  await editor.press('F6');
  await editor.press('Tab');
  const field = inspector(page).locator(':focus');
  await expect(field).toHaveCSS('outline-style', 'solid');
  await expect(page.getByRole('tooltip')).toHaveText((await field.getAttribute('aria-description'))!);
  await editor.press('F6');
  await expect(field, 'F6 leaves a field too').toHaveCount(0);
});

test('panel sizes and preferences outlast a restart, but --quality does not @slow', async ({ editor }) => {
  await editor.start({ window: SMALL_WINDOW });
  await openBlank(editor);
  const { x, y } = (await splitter(editor.page, /sidebar/).boundingBox())!;
  await editor.page.mouse.move(x, y + 200);
  await editor.page.mouse.down();
  await editor.page.mouse.move(x - 96, y + 200);
  await editor.page.mouse.up();
  await splitter(editor.page, /stack/).press('ArrowUp');
  await editor.button('Weather').click();
  await editor.page.getByRole('tab', { name: 'History' }).click();
  await editor.press('1');
  await editor.type('Brush strength', '80');
  const stored = () => readFile(editor.pathOf('.settings/preferences.json'), 'utf8').catch(() => '');
  await expect.poll(stored).toContain('brush.strengths');
  expect(await stored()).not.toContain('quality');

  await editor.start({ window: SMALL_WINDOW });
  await openBlank(editor);
  const { page } = editor;
  expect(await sidebarWidth(page)).toBe(400);
  await expect(splitter(page, /stack/)).toHaveAttribute('aria-valuenow', '44');
  await expect(editor.button('Weather')).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByRole('grid', { name: 'History' })).toBeVisible();
  await editor.press('1');
  await expect(editor.field('Brush strength')).toHaveValue('80%');

  await page.setViewportSize({ width: 1110, height: 600 });
  await expect.poll(() => sidebarWidth(page), 'a small window takes some back').toBe(320);
  await splitter(page, /sidebar/).dblclick();
  expect(await sidebarWidth(page)).toBe(304);
  await editor.press('ControlOrMeta+B');
  await expect(inspector(page)).toBeHidden();
  await editor.command('Reset layout');
  await expect(editor.button('Weather')).toHaveAttribute('aria-expanded', 'true');
});

/** Unfolds all that the inspector has folded away. */
async function unfoldInspector(page: Page) {
  const folded = inspector(page).locator(
    'details:not([open]) > summary, [aria-expanded=false]:not([aria-haspopup])',
  );
  // In a list whose parts open one at a time, some always stay folded.
  for (let left = await folded.count(); left > 0 && (await folded.count()) > 0; left--)
    await folded.first().click();
}

async function closeMenus(editor: Editor) {
  while ((await editor.page.getByRole('menu').count()) > 0) await editor.press('Escape');
}

/** The names of the commands in a submenu. */
async function commandsIn(editor: Editor, menu: string, submenu: string) {
  await editor.button(menu).click();
  await editor.page.getByRole('menuitem', { name: submenu, exact: true }).click();
  const names = await editor.page.getByRole('menu', { name: submenu }).getByRole('menuitem').allInnerTexts();
  await closeMenus(editor);
  return names.map((name) => name.split('\n')[0]);
}

test.describe('at 1280×720, nothing overflows and axe finds no serious fault', { tag: '@slow' }, () => {
  test.beforeEach(async ({ editor }) => {
    editor.readsPixels = false;
    await editor.start({ window: SMALL_WINDOW });
    await openBlank(editor);
  });

  test('in any tool’s bar, and its hint names its keys', async ({ editor }) => {
    const { page } = editor;
    const shelf = page.getByRole('toolbar', { name: 'Tools', exact: true });
    const kit = page.locator('.tool-options .kit').getByRole('button');
    const check = async () => {
      const name = await page.locator('.tool-options > strong').innerText();
      await audit(page, name, '.tool-options');
      await expect.soft(editor.statusBar.locator('kbd').first(), name).toBeInViewport({ timeout: 2000 });
    };
    for (const place of await shelf.locator(':scope > span').getByRole('button').all()) {
      await place.click();
      if ((await kit.count()) === 0) await check();
      for (const tool of await kit.all()) {
        await tool.click();
        await check();
      }
    }
    await editor.press('1');
    await editor.button('Falloff, mirror and stabiliser').click();
    await audit(page, 'the brush’s settings');
  });

  test('in any inspector or panel', async ({ editor }) => {
    const { page } = editor;
    for (const name of ['Key camera', 'Key sun']) await editor.command(name);
    await unfoldInspector(page);
    await audit(page, 'the world, with a camera and keys');
    const kinds = (await commandsIn(editor, 'Layer', 'Add')).filter((name) => !name.endsWith('…'));
    expect(kinds.length).toBeGreaterThan(14);
    for (const name of kinds) {
      await editor.command(name);
      await unfoldInspector(page);
      await audit(page, name, '.sidebar');
      await editor.press('H');
    }
    await editor.command('Add Noise');
    await editor.button('Add to mask').click();
    await page.getByRole('menuitem').first().click();
    await unfoldInspector(page);
    await editor.viewport.focus();
    for (const key of ['C', 'Shift+N', 'B']) await editor.press(key);
    await editor.settled();
    await audit(page, 'a mask, the legends and the before view');
    await editor.press('ControlOrMeta+G');
    for (const name of ['History', 'Statistics']) {
      await page.getByRole('tab', { name }).click();
      await audit(page, `${name}, over a group`, '.sidebar');
    }
  });

  test('in any menu or dialog, and each gives the focus back', async ({ editor }) => {
    const { page } = editor;
    for (const title of await page.getByRole('toolbar', { name: 'Menus' }).getByRole('button').all()) {
      await title.click();
      await audit(page, await title.innerText(), '.popover');
      for (const item of await page.getByRole('menu').first().locator('[aria-haspopup]').all()) {
        await item.click();
        const name = await item.innerText();
        await expect(page.getByRole('menu', { name, exact: true }).last()).toBeVisible();
        await audit(page, name, '.popover');
      }
      await closeMenus(editor);
    }
    const dialogs = [
      'New…',
      'Open…',
      'Save as…',
      'Export…',
      'Compare seeds…',
      'Save a still or sequence…',
      'Mouse and keys',
    ];
    for (const name of dialogs) {
      await editor.viewport.focus();
      await editor.command(name);
      await expect(page.getByRole('dialog')).toBeVisible();
      await audit(page, name, '.modal');
      await editor.press('Escape');
      await expect.soft(editor.viewport, name).toBeFocused({ timeout: 5000 });
    }
    await editor.press('ControlOrMeta+K');
    await audit(page, 'the palette', '.modal');
    await page.keyboard.type('no such thing');
    await audit(page, 'the empty palette', '.modal');
    await editor.press('Escape');
    await editor.press('Escape');
    await editor.command('New…');
    await editor.button(/^Blank/).click();
    await expect(editor.button('Don’t save')).toBeVisible();
    await audit(page, 'the question about unsaved changes');
  });
});

test(
  'the audit itself finds a nameless button and a row that overflows',
  { tag: '@slow' },
  async ({ editor }) => {
    await editor.start({ window: SMALL_WINDOW });
    await editor.page.getByRole('main').evaluate((main) => {
      main.append(document.createElement('button'));
      main.querySelector('footer')!.style.width = '2000px';
    });
    const faults = await faultsOn(editor.page);
    expect(faults).toEqual([
      expect.stringMatching(/^button-name/),
      expect.stringMatching(/^too wide: welcome/),
    ]);
  },
);
