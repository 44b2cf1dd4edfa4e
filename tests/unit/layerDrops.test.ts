import { describe, expect, it, vi } from 'vitest';
import { place } from '../../renderer/commands/layers';
import { currentWorld } from '../../renderer/store/document';
import { groupLayers } from '../../shared/world/grouping';
import { worldOf } from '../support/engine';
import { openOnLevelGround } from '../support/pointers';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

function openGrouped(locked = false) {
  const world = worldOf(
    ['A', 'B', 'C'].map((name) => ({ kind: 'noise', id: name.toLowerCase(), name, locked })),
  );
  openOnLevelGround(groupLayers(world, world.layers));
  return currentWorld()!.layers;
}

const stack = () =>
  currentWorld()!
    .layers.map(({ name, group }) => (group ? `(${name})` : name))
    .join('');

describe('a dragged layer', () => {
  it.each([
    ['above', 2, '(A)(B)C'],
    ['below', 0, 'A(B)(C)'],
  ] as const)('leaves its group when it is dropped just %s it', (side, index, result) => {
    const layer = openGrouped()[index];
    place([layer], { neighbour: layer, side, group: null });
    expect(stack()).toBe(result);
  });

  it('is refused by name if it is locked', () => {
    const [first, , last] = openGrouped(true);
    expect(() => place([first], { neighbour: last, side: 'above', group: null })).toThrow('“A” is locked.');
    expect(stack()).toBe('(A)(B)(C)');
  });
});
