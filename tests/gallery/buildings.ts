// Remakes the manual's picture of the four styles of building.
import { STYLE_NAMES } from '../../shared/buildings/styles';
import { circleAround } from '../../shared/curves/circle';
import { test } from '../e2e/editor';
import { pictureOf } from './smallWorld';
import { saveStrip } from './strip';

test('the styles of building', async ({ editor }) => {
  const curves = [{ kind: 'village', ...circleAround({ x: 0, y: 0 }, 80) }];
  const camera = { position: [-35, -95, 42], target: [0, -15, 5], focalLength: 40 };
  const pictures: Buffer[] = [];
  for (const style of STYLE_NAMES) {
    const layers = [{ kind: 'settlement', params: { style, curves } }];
    pictures.push(await pictureOf(editor, { layers, camera }, 'low'));
  }
  await saveStrip(editor, pictures, 2, 'docs/pictures/buildings.jpg');
});
