import { expect } from '@playwright/test';
import { test } from './editor';

test(
  'a drawn road shows, and crosses a ridge within its grade limit',
  { tag: '@slow' },
  async ({ editor }) => {
    await editor.startBlank();
    await editor.press('1');
    await editor.stroke([0, -900], [0, 900]);
    const brightness = async () => (await editor.colourAt([-1100, 0])).green;
    const bare = await brightness();

    await editor.command('Draw road');
    await editor.stroke([-1400, 0], [0, 0], [1400, 0]);
    await editor.type('Width', '60');
    await editor.type('Grade limit', '1%');
    // Another tool puts the curve's guide away.
    await editor.command('Raise');
    await editor.settled();
    expect(await brightness()).toBeLessThan(bare - 15);

    const { at } = await editor.exportField('road.r32');
    const steepest = (y: number) =>
      Math.max(...[0, 125, 250].map((x) => Math.abs(at(x + 125, y) - at(x, y)) / 125));
    expect(steepest(500)).toBeGreaterThan(0.03);
    expect(steepest(0)).toBeCloseTo(0.01, 3);
  },
);
