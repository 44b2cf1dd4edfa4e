import { parseWorld } from '../../shared/world/world';
import { smallWorld } from './smallWorld';

/** The small world with bumps that are finer than its cells, and a focus region to show them. */
export function focusedWorld() {
  const world = smallWorld();
  const params = { height: 1.5, featureSize: 6, smallestFeature: 3 };
  const layers = [...world.layers, { id: 'bumps', name: 'Bumps', kind: 'noise', params }];
  return parseWorld({ ...world, layers, focus: { x: 60, y: -20, width: 160, length: 90, cell: 1.25 } });
}
