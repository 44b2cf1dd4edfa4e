// Joins the page to its engine and its window.
import { messageOf } from '../../shared/protocol/errors';
import { engine, whenReconnected } from '../store/connection';
import { ground } from '../store/displayedGround';
import { isUnsaved, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { focusedGround } from '../store/focusedGround';
import { warnOfCoveredEdits } from '../store/frozenCover';
import { notify, reportError } from '../store/notices';
import { restorePreferences, watchPreferences } from '../store/preferences';
import { markKeyboardTravel, returnFocusAfterDialogs } from './regions';
import { useResults } from '../store/results';
import { keepWorkSafe } from '../store/safeKeeping';
import { loadSpecies } from '../store/species';
import { keepEngineInStep } from '../store/sync';
import { fitBrushToWorld } from '../tools/brushSettings';
import { rig } from '../tools/cameraRig';
import { attempt } from './command';
import { open } from './files';
import { mentionAbandonedWork, RECONNECTION, resumeAfterReload } from './resuming';
import { save } from './saving';
import { takeDropped } from './importing';
import type { Source } from '../../shared/protocol/messages';
import { startTimeline } from './timeline';

function describeWindow(): void {
  const { name } = useDocument.getState();
  const unsaved = isUnsaved();
  const title = `${unsaved ? '• ' : ''}${name} – Fellform`;
  if (title === document.title) return;
  document.title = title;
  if (!engine.isBroken) engine.request('describeWindow', { title, unsaved }).catch(reportError);
}

async function sourceOf(file: File): Promise<Source> {
  const path = window.fellformPathOf?.(file);
  return path ? { path } : { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function acceptDroppedFiles(): void {
  window.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(async () => takeDropped(await Promise.all(files.map(sourceOf))));
  });
}

/** A settings folder that cannot be written is mentioned once, not at every change. */
function keepPreferences(): void {
  let hasWarned = false;
  const warn = (error: unknown): void => {
    if (!hasWarned) notify('info', `Your preferences will last only until you quit. ${messageOf(error)}`);
    hasWarned = true;
  };
  const flush = watchPreferences((changes) => void engine.request('changePreferences', changes).catch(warn));
  window.addEventListener('beforeunload', flush);
}

export async function startEditor(): Promise<void> {
  keepEngineInStep();
  keepWorkSafe();
  fitBrushToWorld();
  whenReconnected(RECONNECTION);
  acceptDroppedFiles();
  warnOfCoveredEdits();
  startTimeline();
  markKeyboardTravel();
  returnFocusAfterDialogs();
  useDocument.subscribe(describeWindow);
  ground.subscribe((touched) => !touched && rig.followGround());
  focusedGround.subscribe(() => rig.followGround());
  useResults.subscribe(({ water }, before) => water !== before.water && rig.followGround());
  engine.on('exportProgress', (progress) =>
    useResults.setState(({ exporting }) => ({ exporting: exporting && progress })),
  );
  engine.on('freezeProgress', (progress) =>
    useResults.setState(({ freezing }) => ({ freezing: freezing && progress })),
  );
  engine.on('saveAndClose', () => attempt(async () => (await save()) && engine.request('closeWindow', null)));

  const [setup, preferences] = await Promise.all([
    engine.request('start', null),
    engine.request('readPreferences', null),
    loadSpecies(),
  ]);
  restorePreferences(preferences);
  // Before changes are watched, as `--quality` holds for this run only.
  useEditor.setState(({ quality }) => ({ setup, quality: setup.quality ?? quality }));
  keepPreferences();
  // In Electron this would block closing without a word, so there the shell asks instead.
  if (!setup.desktop)
    window.addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault());
  const { file } = setup;
  attempt(async () => {
    if ((await resumeAfterReload()) || !file) return;
    await Promise.all([open({ path: file }), mentionAbandonedWork()]);
  });
}
