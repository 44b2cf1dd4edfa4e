import type { Request } from '../../shared/protocol/messages';
import { engine } from '../store/connection';
import { committedWorld, useDocument } from '../store/document';
import { notify } from '../store/notices';
import { useResults } from '../store/results';
import { chooseFile, fileNameOf, withView } from './files';

export const FORMATS = {
  blend: {
    label: 'Blender scene',
    extension: 'blend',
    help: 'Terrain, water, plants, all that moves, sun, sky, and the cameras with their keys, or else this view.',
  },
  bundle: {
    label: 'Blender bundle',
    extension: '',
    help: 'A folder to import on another computer. Needs no Blender here.',
  },
  glb: {
    label: 'glTF',
    extension: 'glb',
    help: 'A lighter terrain with water and the largest plants, for any 3D tool.',
  },
  r32: {
    label: 'Raw field',
    extension: 'r32',
    help: 'Height or any other field, as 32-bit floats with north first.',
  },
  csv: {
    label: 'Plant table',
    extension: 'csv',
    help: 'Species, position, height and rotation of each plant.',
  },
} as const;
export type FormatName = keyof typeof FORMATS;

export type ExportSettings = Omit<Request<'export'>, 'world' | 'path'>;

let last: { serial: number; path: string; settings: ExportSettings } | null = null;

export const isExporting = (): boolean => useResults.getState().exporting !== null;
export const canRepeatExport = (): boolean =>
  last?.serial === useDocument.getState().serial && !isExporting();

export async function repeatExport(): Promise<void> {
  const world = committedWorld();
  if (!last || !world) return;
  useResults.setState({ exporting: { label: 'Exporting', share: 0 } });
  try {
    const report = await engine.request('export', {
      ...last.settings,
      path: last.path,
      world: withView(world),
    });
    if (!report) return notify('info', 'The export was cancelled.');
    const name = report.files.length === 1 ? fileNameOf(report.files[0]) : 'the bundle';
    // The artist may have walked away, and the notes can say what to do next.
    notify('info', [`Exported ${name}.`, ...report.notes].join(' '), report.notes.length > 0);
  } finally {
    useResults.setState({ exporting: null });
  }
}

export async function exportAs(format: FormatName, settings: ExportSettings): Promise<void> {
  const { label, extension } = FORMATS[format];
  const { name, serial } = useDocument.getState();
  const path = await chooseFile({
    mode: 'save',
    title: `Export ${label}`,
    name: extension ? `${name}.${extension}` : name,
    filter: { name: label, extensions: extension ? [extension] : [] },
  });
  if (!path) return;
  last = { serial, settings, path: extension ? path : `${path}/` };
  await repeatExport();
}
