import type { ExportSettings } from '../../shared/export/settings';
import { engine } from '../store/connection';
import { committedWorld, useDocument } from '../store/document';
import { useExportChoices } from '../store/exportChoices';
import { dismiss, notify, type Notice } from '../store/notices';
import { useResults } from '../store/results';
import { chooseFile, fileNameOf } from './choosingFiles';
import { withView } from './saving';

interface Sent {
  /** Of the document that it was made from. */
  readonly serial: number;
  readonly path: string;
  readonly settings: ExportSettings;
}

let last: Sent | null = null;
let lastToBlender: Sent | null = null;
let lastReport: Notice | null = null;

const isCurrent = (sent: Sent | null): sent is Sent => sent?.serial === useDocument.getState().serial;

export const isExporting = (): boolean => useResults.getState().exporting !== null;
export const wasSentToBlender = (): boolean => isCurrent(lastToBlender);
export const canRepeatExport = (): boolean => isCurrent(last) && !isExporting();

async function send(path: string, settings: ExportSettings): Promise<void> {
  const world = committedWorld();
  if (!world) return;
  const sent = (last = { serial: useDocument.getState().serial, path, settings });
  if (lastReport) dismiss(lastReport);
  useResults.setState({ exporting: { label: 'Exporting', share: 0 } });
  try {
    const report = await engine.request('export', { ...settings, path, world: withView(world) });
    if (!report) return void notify('info', 'The export was cancelled.');
    if (/\.blend$/i.test(path) && !settings.tiles) lastToBlender = sent;
    const count = report.files.length > 1 ? ` (${report.files.length} files)` : '';
    // The artist may have walked away, and the notes can say what to do next.
    lastReport = notify(
      'info',
      [`Exported ${fileNameOf(path.replace(/\/$/, ''))}${count}.`, ...report.notes].join(' '),
      report.notes.length > 0,
    );
  } finally {
    useResults.setState({ exporting: null });
  }
}

export async function repeatExport(): Promise<void> {
  if (last) await send(last.path, last.settings);
}

function chooseTarget(title: string, label: string, extension: string): Promise<string | null> {
  const { name } = useDocument.getState();
  const filter = { name: label, extensions: extension ? [extension] : [] };
  return chooseFile({ mode: 'save', title, name: extension ? `${name}.${extension}` : name, filter });
}

/** With no extension, it is a folder. */
export async function exportAs(label: string, extension: string, settings: ExportSettings): Promise<void> {
  const path = await chooseTarget(`Export ${label}`, label, extension);
  if (path) await send(extension ? path : `${path}/`, settings);
}

/** It goes where this world last went, or else beside the project. Only a world that has no file is asked where. */
export async function openInBlender(): Promise<void> {
  if (isCurrent(lastToBlender)) return send(lastToBlender.path, { ...lastToBlender.settings, open: true });
  const beside = useDocument.getState().path?.replace(/(\.[^./\\]*)?$/, '.blend');
  const path = beside ?? (await chooseTarget('Open in Blender', 'Blender scene', 'blend'));
  if (path) await send(path, { plantBudget: useExportChoices.getState().plantBudget, open: true });
}

export async function saveAddOn(): Promise<void> {
  const filter = { name: 'Blender add-on', extensions: ['zip'] };
  const path = await chooseFile({
    mode: 'save',
    title: 'Save the Blender add-on',
    name: 'fellform.zip',
    filter,
  });
  if (!path) return;
  await engine.request('saveAddOn', path);
  notify(
    'info',
    `Saved ${fileNameOf(path)}. In Blender’s preferences, install it from disk under Add-ons.`,
    true,
  );
}
