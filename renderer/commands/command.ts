import { reportError } from '../store/notices';

export interface Command {
  readonly label: string;
  /** The first is the one shown. */
  readonly shortcuts?: readonly string[];
  /** Whether it can run now. By default, whenever a document is open. */
  readonly enabled?: () => boolean;
  /** For a command that switches something on: whether it is on. */
  readonly checked?: () => boolean;
  readonly run: () => unknown;
}

/** Runs something that the artist asked for. Whatever goes wrong becomes a notice. */
export function attempt(action: () => unknown): void {
  void (async () => action())().catch(reportError);
}

/** A command for each of some names. */
export const tabulate = <K extends string>(
  names: readonly K[],
  make: (name: K) => Command,
): Record<K, Command> => Object.fromEntries(names.map((name) => [name, make(name)])) as Record<K, Command>;
