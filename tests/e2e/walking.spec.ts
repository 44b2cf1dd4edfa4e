import { expect } from '@playwright/test';
import { test } from './editor';

test('W walks from the point under the cursor, and editing keys wait until Escape', async ({ editor }) => {
  editor.mayLockPointer = true;
  await editor.startBlank('129');
  const { page, statusBar } = editor;
  const place = async () =>
    /x (\S+)\s+y (\S+)/
      .exec(await statusBar.innerText())
      ?.slice(1)
      .map((text) => Number(text.replace('−', '-').replace(',', ''))) ?? [NaN, NaN];
  await expect(page.getByRole('note', { name: /^Scale/ })).toHaveText(/^(500 m|1 km)$/);
  await page.mouse.move(...(await editor.onMap([600, -800])));
  await expect(statusBar).toContainText('0° slope');

  // The jump of a pointer that is locked must not turn the walker, even if the news of the lock is late.
  await page.evaluate(() =>
    window.addEventListener('pointerlockchange', (event) => event.stopPropagation(), true),
  );
  await editor.press('w');
  await expect(statusBar).toContainText(/Walking.*x \d+\.\d/);
  await page.evaluate(() => document.exitPointerLock());
  const [x, y] = await place();
  expect(Math.hypot(x - 600, y + 800)).toBeLessThan(20);
  await page.keyboard.down('d');
  await expect.poll(async () => (await place())[0]).toBeGreaterThan(x + 1);
  await page.keyboard.up('d');
  expect((await place())[1]).toBe(y);

  await editor.press('1');
  await editor.settled();
  await expect(statusBar).toContainText('Walking');
  await editor.press('Escape');
  await expect(statusBar).toContainText('Drag to orbit');
});
