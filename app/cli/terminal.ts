// Results go to standard output, and all else to standard error.
import type { Progress } from '../../main/evaluate/evaluateWorld';

const CLEAR_LINE = '\r\x1b[K';

/** Names come from files, and must neither break a line nor steer the terminal. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export function printLines(lines: readonly string[]): void {
  for (const line of lines) console.log(oneLine(line));
}

export function printJson(result: object): void {
  console.log(JSON.stringify(result));
}

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) console.error(oneLine(note));
}

/** One line that overwrites itself. A log or a pipe gets nothing. */
export function showProgress({ label, share }: Progress): void {
  if (!process.stderr.isTTY) return;
  const line = `${String(Math.round(100 * share)).padStart(3)}% ${oneLine(label)}`;
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
