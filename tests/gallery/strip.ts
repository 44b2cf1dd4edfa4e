// Pictures side by side, as one. The last is widened to fill its row.
import type { Editor } from '../e2e/editor';

export async function saveStrip(editor: Editor, pictures: Buffer[], columns: number, path: string) {
  const images = pictures.map(
    (bytes) => `<img width="100%" src="data:image/png;base64,${bytes.toString('base64')}">`,
  );
  const spare = (columns - (pictures.length % columns)) % columns;
  const filling = `img:last-child{grid-column:span ${spare + 1};height:0;min-height:100%;object-fit:cover}`;
  const page = await editor.page
    .context()
    .browser()!
    .newPage({ viewport: { width: 1280, height: 800 } });
  await page.setContent(
    `<style>${filling}</style><body style="margin:0"><main style="display:grid;grid-template-columns:repeat(${columns},1fr);gap:2px">${images.join('')}</main>`,
  );
  await page.locator('main').screenshot({ path, quality: 85 });
}
