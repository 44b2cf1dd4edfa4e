// Every command by name. The menus, the shortcuts and the palette are all read from here.
import { invertMask } from '../../shared/brushes/mask';
import { QUALITIES } from '../../shared/protocol/messages';
import { KIND_NAMES, KINDS, type KindName, type Layer } from '../../shared/world/layer';
import { engine } from '../store/connection';
import { showDialog } from '../store/dialogs';
import { currentWorld, goToStep, useDocument } from '../store/document';
import { selectedLayer, useEditor } from '../store/editor';
import { setBrushRadius } from '../tools/brushSettings';
import { brushTool } from '../tools/brushTool';
import { rig } from '../tools/cameraRig';
import { TOOL_NAMES, TOOLS, type ToolName } from '../tools/catalogue';
import { attempt, type Command } from './command';
import { canRepeatExport, isExporting, repeatExport } from './exporting';
import { chooseAndOpen, importHeightmap, save } from './files';
import * as layers from './layers';

const BRUSH_SIZE_STEP = 1.2;

const always = (): boolean => true;
const hasDocument = (): boolean => currentWorld() !== null;
const hasBrush = (): boolean => hasDocument() && TOOLS[useEditor.getState().tool].paints !== undefined;
const unlocked = (layer: Layer): boolean => !layer.locked;
const hasOpenMask = (layer: Layer): boolean => unlocked(layer) && layer.mask !== null;

function stepping(label: string, shortcuts: string[], by: number): Command {
  const wanted = (): number => (useDocument.getState().history?.position ?? NaN) + by;
  const enabled = (): boolean => useDocument.getState().history?.steps[wanted()] !== undefined;
  return { label, shortcuts, enabled, run: () => goToStep(wanted()) };
}

interface LayerCommand extends Pick<Command, 'label' | 'shortcuts'> {
  readonly suits?: (layer: Layer) => boolean;
  readonly isOn?: (layer: Layer) => boolean;
  readonly run: (layer: Layer) => void;
}

/** A command on the selected layer. */
function onLayer({ suits = always, isOn, run, ...named }: LayerCommand): Command {
  const ofSelected =
    <T>(read: (layer: Layer) => T): (() => T | false) =>
    () => {
      const layer = selectedLayer();
      return layer ? read(layer) : false;
    };
  return { ...named, enabled: ofSelected(suits), checked: isOn && ofSelected(isOn), run: ofSelected(run) };
}

function resizingBrush(label: string, shortcut: string, factor: number): Command {
  return {
    label,
    shortcuts: [shortcut],
    enabled: hasBrush,
    run: () => setBrushRadius(useEditor.getState().brushRadius * factor),
  };
}

const tabulate = <K extends string>(names: readonly K[], make: (name: K) => Command): Record<K, Command> =>
  Object.fromEntries(names.map((name) => [name, make(name)])) as Record<K, Command>;

export const TOOL_COMMANDS: Record<ToolName, Command> = tabulate(TOOL_NAMES, (tool) => ({
  label: TOOLS[tool].label,
  shortcuts: [TOOLS[tool].shortcut],
  checked: () => useEditor.getState().tool === tool,
  run: () => useEditor.setState({ tool }),
}));

export const ADD_COMMANDS: Record<KindName, Command> = tabulate(KIND_NAMES, (kind) =>
  'asset' in KINDS[kind].params.shape
    ? { label: `Add ${KINDS[kind].label}…`, run: importHeightmap }
    : { label: `Add ${KINDS[kind].label}`, run: () => layers.addKind(kind) },
);

const QUALITY_COMMANDS = QUALITIES.map<Command>((quality) => ({
  label: `${quality[0].toUpperCase()}${quality.slice(1)} quality`,
  checked: () => useEditor.getState().quality === quality,
  run: () => useEditor.setState({ quality }),
}));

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

  rename: onLayer({
    label: 'Rename layer',
    shortcuts: ['F2'],
    suits: unlocked,
    run: ({ id }) => useEditor.setState({ renamingId: id }),
  }),
  duplicate: onLayer({ label: 'Duplicate layer', shortcuts: ['Mod+D'], run: layers.duplicate }),
  remove: onLayer({ label: 'Delete layer', shortcuts: ['Delete'], suits: unlocked, run: layers.remove }),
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
  invertMask: onLayer({
    label: 'Invert mask',
    suits: hasOpenMask,
    run: (layer) =>
      layers.changeLayer(
        'Invert mask',
        layer,
        (draft) => (draft.mask = layer.mask && invertMask(layer.mask)),
      ),
  }),
  removeMask: onLayer({
    label: 'Remove mask',
    suits: hasOpenMask,
    run: (layer) => layers.changeLayer('Remove mask', layer, (draft) => (draft.mask = null)),
  }),

  largerBrush: resizingBrush('Larger brush', ']', BRUSH_SIZE_STEP),
  smallerBrush: resizingBrush('Smaller brush', '[', 1 / BRUSH_SIZE_STEP),
  dragSize: {
    label: 'Set brush size with the pointer',
    shortcuts: ['F'],
    enabled: hasBrush,
    run: () => brushTool.adjust('size'),
  },
  dragStrength: {
    label: 'Set brush strength with the pointer',
    shortcuts: ['Shift+F'],
    enabled: hasBrush,
    run: () => brushTool.adjust('strength'),
  },

  frameAll: { label: 'Frame all', shortcuts: ['Home'], run: () => rig.frameAll() },
  mapView: { label: 'Map view', shortcuts: ['7'], run: () => rig.showMap() },
  controls: {
    label: 'Mouse and keys',
    shortcuts: ['F1'],
    enabled: always,
    run: () => showDialog({ kind: 'controls' }),
  },
} satisfies Record<string, Command>;

/** Each menu is a list of groups. */
export const MENUS: Record<string, readonly (readonly Command[])[]> = {
  File: [
    [COMMANDS.newWorld, COMMANDS.open],
    [COMMANDS.save, COMMANDS.saveAs],
    [COMMANDS.export, COMMANDS.repeatExport, COMMANDS.cancelExport],
  ],
  Edit: [[COMMANDS.undo, COMMANDS.redo], [COMMANDS.palette]],
  Layer: [
    Object.values(ADD_COMMANDS),
    [COMMANDS.rename, COMMANDS.duplicate, COMMANDS.remove, COMMANDS.moveUp, COMMANDS.moveDown],
    [COMMANDS.hide, COMMANDS.lock, COMMANDS.solo, COMMANDS.erodeStrokes],
    [COMMANDS.invertMask, COMMANDS.removeMask],
  ],
  Tools: [
    Object.values(TOOL_COMMANDS),
    [COMMANDS.largerBrush, COMMANDS.smallerBrush, COMMANDS.dragSize, COMMANDS.dragStrength],
  ],
  View: [[COMMANDS.frameAll, COMMANDS.mapView], QUALITY_COMMANDS],
  Help: [[COMMANDS.controls]],
};

export const ALL_COMMANDS: readonly Command[] = Object.values(MENUS).flat(2);

export const isEnabled = (command: Command): boolean => (command.enabled ?? hasDocument)();

export function runCommand(command: Command): void {
  if (isEnabled(command)) attempt(command.run);
}
