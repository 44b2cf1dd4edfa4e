import { afterAll, describe, expect, it, vi } from 'vitest';
import { addKind, changeLayer } from '../../renderer/commands/layers';
import { currentWorld } from '../../renderer/store/document';
import { warnOfCoveredEdits } from '../../renderer/store/frozenCover';
import { useNotices } from '../../renderer/store/notices';
import { worldOf } from '../support/engine';
import { lastNotice, openOnLevelGround } from '../support/pointers';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));
afterAll(warnOfCoveredEdits());

function openWithFrozen(kind: string, visible = true): void {
  useNotices.setState({ notices: [] });
  const frozen = { asset: '0'.repeat(64), resolution: 129 };
  openOnLevelGround(
    worldOf([
      { kind: 'noise', name: 'Hills' },
      { kind, name: 'Kept', frozen, visible },
    ]),
  );
}

describe('work under a frozen layer', () => {
  it('is said not to show', () => {
    openWithFrozen('erosion');
    expect(useNotices.getState().notices).toEqual([]);
    changeLayer('Weaken', currentWorld()!.layers[0], (layer) => (layer.strength = 0.5));
    expect(lastNotice()).toMatch(/^“Kept” is frozen above “Hills”/);
    addKind('stamp');
    expect(lastNotice()).toMatch(/^“Kept” is frozen above “Stamp”/);
  });

  it.each([
    ['it lies above', 'erosion', true, 'sculpt'],
    ['the frozen layer is hidden', 'erosion', false, 'stamp'],
    ['the frozen layer holds no heights', 'climate', true, 'stamp'],
  ] as const)('passes without a word if %s', (_, kind, visible, added) => {
    openWithFrozen(kind, visible);
    addKind(added);
    expect(useNotices.getState().notices).toEqual([]);
  });
});
