// Remakes the README's screenshot and the templates' pictures from the real editor.
import { expect, test, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchInBrowser } from '../support/hosts';

const LAKE_VIEW = { position: [-4900, -3100, 1480], target: [-2800, 900, 1380], focalLength: 24 };

const settled = (page: Page) => expect(page.getByRole('application')).toHaveAttribute('aria-busy', 'false');

/** Opens a template, with some changes, as a project in a scratch folder. */
async function withTemplate(
  name: string,
  changes: object,
  work: (page: Page, folder: string) => Promise<void>,
) {
  const folder = mkdtempSync(join(tmpdir(), 'fellform-gallery-'));
  const file = join(folder, `${name[0].toUpperCase()}${name.slice(1)}.json`);
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(`resources/templates/${name}.json`, 'utf8')), ...changes }),
  );
  const { page, stop } = await launchInBrowser({
    folder,
    file,
    quality: 'medium',
    window: { width: 1600, height: 900 },
  });
  page.setDefaultTimeout(600_000);
  await settled(page);
  await work(page, folder);
  await stop();
  rmSync(folder, { recursive: true });
}

for (const name of ['alpine', 'canyon', 'blank']) {
  test(`the ${name} template`, () =>
    withTemplate(name, {}, async (page, folder) => {
      // The picture is the thumbnail that saving makes.
      await page.keyboard.press('Control+Shift+s');
      await page.getByRole('textbox', { name: 'File name' }).fill('saved.fell');
      await page.keyboard.press('Enter');
      await expect(page).toHaveTitle(/^saved/);
      writeFileSync(
        `resources/templates/${name}.jpg`,
        unzipSync(readFileSync(join(folder, 'saved.fell')))['thumbnail.jpg'],
      );
    }));
}

test('the editor', () =>
  withTemplate(
    'alpine',
    { cameras: [LAKE_VIEW], resolution: 2049, sun: { azimuthDeg: 150, elevationDeg: 30 } },
    async (page) => {
      await page.getByRole('row', { name: 'Erosion' }).click();
      await settled(page);
      await page.screenshot({ path: 'docs/pictures/editor.jpg', quality: 88 });
    },
  ));
