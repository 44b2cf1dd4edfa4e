// The commands for files, history, layers and help. Those of each other subject have a file of their own.
import { KIND_NAMES, KINDS, type KindName } from '../../shared/world/layer';
import { engine } from '../store/connection';
import { showDialog } from '../store/dialogs';
import { currentWorld, goToStep, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { selectedLayers } from '../store/selection';
import { rig } from '../tools/cameraRig';
import { EDITING_TOOLS } from '../tools/editingTools';
import { tabulate, type Command } from './command';
import { canRepeatExport, isExporting, openInBlender, repeatExport, saveAddOn } from './exporting';
import { addLiquid } from './liquids';
import { save } from './saving';
import { chooseAndOpen, importHeightmap } from './importing';
import { startGuidedPath } from './guidedPath';
import * as layers from './layers';
import { onLayer, unlocked } from './onLayer';
import { duplicateSelection, hasOpenSelection, hasSelection } from './stack';
import { showPanel } from './layout';
import { addFlock, addParticles } from './swarms';

const always = (): boolean => true;
export const hasDocument = (): boolean => currentWorld() !== null;

function stepping(label: string, shortcuts: string[], by: number): Command {
  const wanted = (): number => (useDocument.getState().history?.position ?? NaN) + by;
  const enabled = (): boolean => useDocument.getState().history?.steps[wanted()] !== undefined;
  return { label, shortcuts, enabled, run: () => goToStep(wanted()) };
}

/** For the kinds that would show nothing without something drawn. */
const STARTERS: Partial<Record<KindName, () => void>> = {
  particles: () => addParticles('smoke', KINDS.particles.label),
  flock: () => addFlock('gull', KINDS.flock.label),
  liquid: () => addLiquid('water'),
  settlement() {
    layers.addKind('settlement');
    useEditor.setState({ tool: 'street' });
  },
};

export const ADD_COMMANDS: Record<KindName, Command> = tabulate(KIND_NAMES, (kind) =>
  'asset' in KINDS[kind].params.shape
    ? { label: `Add ${KINDS[kind].label}…`, run: importHeightmap }
    : { label: `Add ${KINDS[kind].label}`, run: STARTERS[kind] ?? (() => layers.addKind(kind)) },
);

export const COMMANDS = {
  // Browsers keep Ctrl+N for themselves.
  newWorld: { label: 'New…', shortcuts: ['Mod+N', 'Alt+N'], run: () => showDialog({ kind: 'gallery' }) },
  open: { label: 'Open…', shortcuts: ['Mod+O'], enabled: always, run: () => chooseAndOpen('openable') },
  save: { label: 'Save', shortcuts: ['Mod+S'], run: () => save() },
  saveAs: { label: 'Save as…', shortcuts: ['Mod+Shift+S'], run: () => save(true) },
  export: {
    label: 'Export…',
    shortcuts: ['Mod+E'],
    enabled: () => hasDocument() && !isExporting(),
    run: () => showDialog({ kind: 'export' }),
  },
  openInBlender: {
    label: 'Open in Blender',
    shortcuts: ['Mod+Shift+B'],
    enabled: () => hasDocument() && !isExporting(),
    run: openInBlender,
  },
  saveAddOn: { label: 'Save the Blender add-on…', enabled: always, run: saveAddOn },
  repeatExport: {
    label: 'Repeat last export',
    shortcuts: ['Mod+Shift+E'],
    enabled: canRepeatExport,
    run: repeatExport,
  },
  cancelExport: {
    label: 'Cancel export',
    enabled: isExporting,
    run: () => engine.request('cancelExport', null),
  },

  undo: stepping('Undo', ['Mod+Z'], -1),
  redo: stepping('Redo', ['Mod+Shift+Z', 'Mod+Y'], 1),
  palette: {
    label: 'Find a command…',
    shortcuts: ['Mod+K'],
    enabled: always,
    run: () => showDialog({ kind: 'palette' }),
  },

  rename: {
    label: 'Rename layer',
    shortcuts: ['F2'],
    enabled: hasOpenSelection,
    run() {
      showPanel('layers');
      useEditor.setState(({ selectedId }) => ({ renamingId: selectedId }));
    },
  },
  duplicate: {
    label: 'Duplicate layer',
    shortcuts: ['Mod+D'],
    enabled: hasSelection,
    run: duplicateSelection,
  },
  remove: { label: 'Delete layer', enabled: hasOpenSelection, run: () => layers.remove(...selectedLayers()) },
  deleteSelection: {
    label: 'Delete selection',
    shortcuts: ['Delete', 'Backspace'],
    enabled: hasOpenSelection,
    run: () => EDITING_TOOLS.some((tool) => tool.deleteSelection?.()) || layers.remove(...selectedLayers()),
  },
  moveUp: onLayer({
    label: 'Move layer up',
    shortcuts: ['PageUp'],
    suits: unlocked,
    run: (layer) => layers.shift(layer, 1),
  }),
  moveDown: onLayer({
    label: 'Move layer down',
    shortcuts: ['PageDown'],
    suits: unlocked,
    run: (layer) => layers.shift(layer, -1),
  }),
  hide: onLayer({
    label: 'Hide layer',
    shortcuts: ['H'],
    isOn: ({ visible }) => !visible,
    run: layers.toggleVisible,
  }),
  lock: onLayer({
    label: 'Lock layer',
    shortcuts: ['L'],
    isOn: ({ locked }) => locked,
    run: layers.toggleLocked,
  }),
  solo: onLayer({
    label: 'Solo layer',
    shortcuts: ['Shift+H'],
    isOn: ({ id }) => useEditor.getState().soloId === id,
    run: layers.toggleSolo,
  }),
  erodeStrokes: onLayer({
    label: 'Erode my strokes',
    suits: (layer) => unlocked(layer) && layers.canBeEroded(layer),
    isOn: (layer) => layers.canBeEroded(layer) && layer.stage === 'shape',
    run: layers.toggleEroded,
  }),

  frameAll: { label: 'Frame all', shortcuts: ['Home'], run: () => rig.frameAll() },
  mapView: { label: 'Map view', shortcuts: ['7'], run: () => rig.showMap() },
  statistics: {
    label: 'Statistics',
    checked: () => useEditor.getState().panel === 'statistics',
    run: () => showPanel('statistics'),
  },
  guidedPath: { label: 'Guided first world', enabled: always, run: startGuidedPath },
  controls: {
    label: 'Mouse and keys',
    shortcuts: ['F1'],
    enabled: always,
    run: () => showDialog({ kind: 'controls' }),
  },
} satisfies Record<string, Command>;
