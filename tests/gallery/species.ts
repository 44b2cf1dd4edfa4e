// Remakes the contact sheet of the built-in plants. They are painted in software, and a browser sets the labels.
import { test } from '@playwright/test';
import { runnerImport } from 'vite';
import { BROWSER } from '../support/hosts';
import type * as Portraits from './plantPortraits';

const COLUMNS = 7;
const [WIDTH, HEIGHT] = [300, 360];
const STYLE = `
  body { margin: 0; display: grid; grid-template-columns: repeat(${COLUMNS}, ${WIDTH}px); background: #dde5ec; }
  figure { margin: 8px 0 16px; font: 600 24px system-ui, sans-serif; text-align: center; color: #1f2830; }
  img { display: block; }
  small { font-weight: 400; color: #55626e; }`;

test.use({
  launchOptions: { executablePath: BROWSER },
  viewport: { width: COLUMNS * WIDTH, height: HEIGHT },
});

test('the species', async ({ page }) => {
  // The built-in species are found by import.meta.glob, which only Vite understands.
  const { module } = await runnerImport<typeof Portraits>('./tests/gallery/plantPortraits.ts');
  const figures = (await module.plantPortraits(WIDTH, HEIGHT)).map(
    ({ name, height, png }) => `<figure>
      <img src="data:image/png;base64,${Buffer.from(png).toString('base64')}">
      <figcaption>${name} <small>${Number(height.toPrecision(2))} m</small></figcaption>
    </figure>`,
  );
  await page.setContent(`<!doctype html><style>${STYLE}</style>${figures.join('')}`);
  await page.screenshot({ path: 'docs/pictures/species.jpg', fullPage: true, quality: 88 });
});
