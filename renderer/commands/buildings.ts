// Changes to single buildings, and to what a settlement's rules can use.
import { deleting, isDeleted, isKept, locking, rerolling } from '../../shared/buildings/lotEdits';
import type { Lot } from '../../shared/buildings/settlement';
import { MOST_PARTS } from '../../shared/world/kinds/settlement';
import type { Layer } from '../../shared/world/layer';
import { findLayer, withParams } from '../../shared/world/stack';
import { pickedLot, useBuildingChoices, type SettlementLayer } from '../store/buildingChoices';
import { engine } from '../store/connection';
import { committedWorld, edit } from '../store/document';
import { notify } from '../store/notices';
import { editable } from '../tools/strokeTarget';
import { chooseFile } from './choosingFiles';
import type { Command } from './command';
import { onLayer } from './onLayer';

const LOT_EDITS = {
  reroll: { change: rerolling, verb: () => 'Reroll' },
  lock: {
    change: locking,
    verb: ({ params }: SettlementLayer, lot: Lot) => (isKept(params, lot) ? 'Unlock' : 'Lock'),
  },
  delete: {
    change: deleting,
    verb: ({ params }: SettlementLayer, lot: Lot) => (isDeleted(params, lot) ? 'Restore' : 'Delete'),
  },
};
export type LotEdit = keyof typeof LOT_EDITS;

export const verbOf = (name: LotEdit, layer: SettlementLayer, lot: Lot): string =>
  LOT_EDITS[name].verb(layer, lot);

export function editLot(name: LotEdit, layer: SettlementLayer, lot: Lot): void {
  editable(layer);
  const change = LOT_EDITS[name].change(layer.params, lot);
  edit(`${verbOf(name, layer, lot)} a building`, (world) => withParams(world, layer, change));
}

/** One of the same name is replaced. */
export async function importPart({ id }: Layer): Promise<void> {
  const filter = { name: 'Meshes', extensions: ['obj', 'glb'] };
  const path = await chooseFile({ mode: 'open', title: 'Import a part', name: '', filter });
  if (!path) return;
  const file = await engine.request('importAsset', { path });
  await engine.request('checkPart', file);
  const layer = findLayer(committedWorld()!, id);
  if (layer?.kind !== 'settlement') return;
  const parts = [...layer.params.parts.filter(({ fileName }) => fileName !== file.fileName), file];
  if (parts.length > MOST_PARTS) throw new Error(`A layer holds at most ${MOST_PARTS} parts.`);
  edit(`Import ${file.fileName}`, (world) => withParams(world, layer, { parts }));
  notify('info', `The rules can now use insert("${file.fileName}").`);
}

const isSettlement = ({ kind }: Layer): boolean => kind === 'settlement';

const onPicked = (label: string, name: LotEdit): Command =>
  onLayer({
    label,
    suits: (layer) => !layer.locked && pickedLot(layer.id) !== undefined,
    run: (layer) => layer.kind === 'settlement' && editLot(name, layer, pickedLot(layer.id)!),
  });

export const BUILDING_COMMANDS = {
  reroll: onPicked('Reroll building', 'reroll'),
  lock: onPicked('Lock or unlock building', 'lock'),
  delete: onPicked('Delete or restore building', 'delete'),
  rules: onLayer({
    label: 'Edit building rules',
    suits: isSettlement,
    isOn: () => useBuildingChoices.getState().showsRules,
    run: () => useBuildingChoices.setState(({ showsRules }) => ({ showsRules: !showsRules })),
  }),
  importPart: onLayer({
    label: 'Import a building part…',
    suits: (layer) => isSettlement(layer) && !layer.locked,
    run: importPart,
  }),
} satisfies Record<string, Command>;
