// Getting the document back: into a page that was reloaded, or into an engine that was cut off from it.
import type { Ask } from '../../shared/protocol/client';
import type { Opened } from '../../shared/protocol/messages';
import { lookForAbandonedWork } from '../store/abandonedWork';
import { engine, type Reconnection } from '../store/connection';
import { showDialog } from '../store/dialogs';
import { useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { notify } from '../store/notices';
import { keepAfresh, readMemo, type Memo } from '../store/safeKeeping';
import { recomputeAfresh } from '../store/sync';
import { replaceDocument } from './files';

/** The engine may hear from the new page a moment before it lets go of the old one's work. */
const WAITS_MS = [0, 200, 800];

async function reclaim({ recoveryId, path, isKept }: Memo, ask: Ask): Promise<Opened | null> {
  for (const wait of isKept ? WAITS_MS : []) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const recovered = await ask('recover', recoveryId);
    if (recovered) return recovered;
  }
  return path ? ask('open', { path }) : null;
}

/** Says whether this window had a document before it was reloaded. */
export async function resumeAfterReload(): Promise<boolean> {
  const memo = readMemo();
  if (memo) await replaceDocument(() => reclaim(memo, (name, body) => engine.request(name, body)));
  return memo !== null;
}

/** The page still has the document. The engine needs its imported files, which come with what was kept. */
export const RECONNECTION: Reconnection = {
  async brief(ask) {
    const memo = readMemo();
    useEditor.setState({ setup: await ask('start', null) });
    if (memo && useDocument.getState().history) await reclaim(memo, ask);
  },
  resume() {
    keepAfresh();
    recomputeAfresh();
  },
};

export const recover = (id: string): Promise<void> =>
  replaceDocument(async () => {
    const recovered = await engine.request('recover', id);
    if (!recovered) throw new Error('That work has been recovered in another window, or discarded.');
    return recovered;
  });

/** An editor that starts on a file shows no gallery, which is where such work is listed. */
export async function mentionAbandonedWork(): Promise<void> {
  const works = await lookForAbandonedWork();
  if (works.length === 0) return;
  const offer = { label: 'Show', run: () => showDialog({ kind: 'gallery' }) };
  notify('info', `There is unsaved work on “${works[0].name}” that can be recovered.`, true, offer);
}
