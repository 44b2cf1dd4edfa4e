// Remakes the manual's picture of the four styles of building.
import { writeFile } from 'node:fs/promises';
import { STYLE_NAMES } from '../../shared/buildings/styles';
import { circleAround } from '../../shared/curves/circle';
import { test } from '../e2e/editor';
import { saveStrip } from './strip';

test('the styles of building', async ({ editor }) => {
  const pictures: Buffer[] = [];
  for (const style of STYLE_NAMES) {
    const layers = [
      {
        kind: 'noise',
        params: { height: 6, featureSize: 400, roughness: 0.3, base: 0, smallestFeature: 30 },
      },
      {
        kind: 'settlement',
        params: { style, curves: [{ kind: 'village', ...circleAround({ x: 0, y: 0 }, 80) }] },
      },
      { kind: 'surface', params: { grass: 1 } },
    ].map((layer) => ({ id: layer.kind, name: layer.kind, ...layer }));
    const cameras = [
      { id: 'eye', name: 'Eye', position: [-35, -95, 42], target: [0, -15, 5], focalLength: 40 },
    ];
    const sun = { azimuthDeg: 235, elevationDeg: 32 };
    await writeFile(
      editor.pathOf('Town.json'),
      JSON.stringify({ format: 1, size: [400, 400], resolution: 257, sun, cameras, layers }),
    );
    await editor.start({ file: 'Town.json', quality: 'low', window: { width: 1100, height: 620 } });
    await editor.settled();
    pictures.push(await editor.page.screenshot({ clip: (await editor.viewport.boundingBox())! }));
  }
  await saveStrip(editor, pictures, 2, 'docs/pictures/buildings.jpg');
});
