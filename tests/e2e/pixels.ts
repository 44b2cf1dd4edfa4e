// Compares what the viewport shows at two moments.
import { decode } from 'fast-png';
import type { Editor } from './editor';

/** The middle of the view, clear of the marks at its edges. */
export async function pixelsOf(editor: Editor) {
  await editor.settled();
  const { x, y, width, height } = (await editor.viewport.boundingBox())!;
  const clip = { x: x + 0.2 * width, y: y + 0.15 * height, width: 0.6 * width, height: 0.65 * height };
  const { data, channels } = decode(await editor.page.screenshot({ clip }));
  return Array.from({ length: data.length / channels }, (_, i) =>
    [0, 1, 2].map((channel) => data[channels * i + channel]),
  );
}

export const changedShare = (before: number[][], after: number[][]) =>
  before.filter(([, green], i) => Math.abs(green - after[i][1]) > 3).length / before.length;
