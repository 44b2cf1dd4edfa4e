/** The one IPC channel between the shell and its page. */
export const ENGINE_CHANNEL = 'fellform';

/** The shell prints this, so that the launcher can tell a failure to start from a later one. */
export const WINDOW_OPENED = 'Fellform is open.';
