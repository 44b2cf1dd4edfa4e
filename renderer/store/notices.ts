import { create } from 'zustand';
import { messageOf } from '../../shared/protocol/errors';

export interface Notice {
  readonly kind: 'error' | 'info';
  readonly text: string;
}

const READING_MS_PER_LETTER = 60;
const SHORTEST_MS = 3000;
const MOST_NOTICES = 3;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** A notice stays long enough to be read, or until it is dismissed if it is `lasting`. */
export function notify(kind: Notice['kind'], text: string, lasting = kind === 'error'): void {
  const notice = { kind, text };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => other.text !== text), notice].slice(-MOST_NOTICES),
  }));
  if (!lasting) setTimeout(() => dismiss(notice), SHORTEST_MS + READING_MS_PER_LETTER * text.length);
}

export function reportError(error: unknown): void {
  notify('error', messageOf(error));
}

/** Whatever cannot be done is told to the artist. */
export function orSayWhy(action: () => void): void {
  try {
    action();
  } catch (error) {
    notify('info', messageOf(error));
  }
}
