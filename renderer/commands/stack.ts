// Commands on several layers at once, and on the stack as a whole.
import { canFreeze } from '../../shared/world/frozen';
import { excerpt, groupLayers, pasteLayers, ungroup } from '../../shared/world/grouping';
import type { Layer } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { engine } from '../store/connection';
import { showDialog } from '../store/dialogs';
import { committedWorld, edit, useDocument } from '../store/document';
import { select } from '../store/editor';
import { notify } from '../store/notices';
import { selectedGroup, selectedLayers, selectSeveral } from '../store/selection';
import type { Command } from './command';
import { freeze, isFreezing, unfreeze } from './freezing';
import { describeLayers, duplicate, remove } from './layers';
import { onLayer, unlocked } from './onLayer';

export const hasSelection = (): boolean => selectedLayers().length > 0;
export const hasOpenSelection = (): boolean => hasSelection() && selectedLayers().every(unlocked);

function insert(verb: string, pasted: World): void {
  edit(`${verb} ${describeLayers(pasted.layers)}`, (world) => {
    const result = pasteLayers(world, pasted);
    selectSeveral(result.layers.filter((layer) => !world.layers.includes(layer)).map(({ id }) => id));
    return result;
  });
}

export function duplicateSelection(): void {
  const layers = selectedLayers();
  if (layers.length === 1) duplicate(layers[0]);
  else insert('Duplicate', excerpt(committedWorld()!, layers));
}

async function copy(layers: readonly Layer[]): Promise<void> {
  await engine.request('copyLayers', excerpt(committedWorld()!, layers));
  notify('info', `Copied ${describeLayers(layers)}.`);
}

/** Runs something slow, and then its sequel, unless another document has been opened meanwhile. */
async function inThisDocument<T>(slow: Promise<T>, sequel: (result: T) => void): Promise<void> {
  const { serial } = useDocument.getState();
  const result = await slow;
  if (useDocument.getState().serial === serial) sequel(result);
}

export const CLIPBOARD_COMMANDS = {
  cut: {
    label: 'Cut layers',
    shortcuts: ['Mod+X'],
    enabled: hasOpenSelection,
    run() {
      const layers = selectedLayers();
      return inThisDocument(copy(layers), () => remove(...layers));
    },
  },
  copy: {
    label: 'Copy layers',
    shortcuts: ['Mod+C'],
    enabled: hasSelection,
    run: () => copy(selectedLayers()),
  },
  paste: {
    label: 'Paste layers',
    shortcuts: ['Mod+V'],
    run: () =>
      inThisDocument(engine.request('pasteLayers', null), (pasted) =>
        pasted ? insert('Paste', pasted) : notify('info', 'No layers have been copied yet.'),
      ),
  },
} satisfies Record<string, Command>;

export const STACK_COMMANDS = {
  group: {
    label: 'Group layers',
    shortcuts: ['Mod+G'],
    enabled: hasSelection,
    run: () =>
      edit('Group layers', (world) => {
        const grouped = groupLayers(world, selectedLayers());
        select(grouped.groups[grouped.groups.length - 1].id);
        return grouped;
      }),
  },
  ungroup: {
    label: 'Ungroup',
    shortcuts: ['Mod+Shift+G'],
    enabled: () => selectedGroup() !== undefined,
    run() {
      const [{ id, name }, layers] = [selectedGroup()!, selectedLayers()];
      edit(`Ungroup ${name}`, (world) => ungroup(world, id));
      selectSeveral(layers.map((layer) => layer.id));
    },
  },
  freeze: onLayer({
    label: 'Freeze layer',
    shortcuts: ['Shift+Z'],
    suits: (layer) => unlocked(layer) && canFreeze(layer) && !isFreezing(),
    isOn: ({ frozen }) => frozen !== null,
    run: (layer) => (layer.frozen ? unfreeze(layer) : freeze(layer)),
  }),
  compareSeeds: { label: 'Compare seeds…', run: () => showDialog({ kind: 'seeds' }) },
} satisfies Record<string, Command>;
