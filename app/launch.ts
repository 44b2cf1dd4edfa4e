// Opens the editor: in Electron if it can be had and will start, and in the browser otherwise.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { settingsFolder } from '../main/project/recent';
import { messageOf } from '../shared/protocol/errors';
import type { Quality } from '../shared/protocol/messages';
import { startBrowserHost } from './browserHost';
import { STOP_SIGNALS } from './cli/withEngine';
import { installedElectron } from './electronBinary';
import { WINDOW_OPENED } from './ipc';

export interface LaunchOptions {
  readonly file?: string;
  readonly browser: boolean;
  readonly open: boolean;
  readonly quality?: Quality;
  /** The folder of the built entry points. */
  readonly home: URL;
}

const DOWNLOAD_TIMEOUT_MS = 300_000;

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Electron's package leaves fetching its binary to first use. Gives the binary's path, or throws why not. */
async function obtainElectron(home: URL): Promise<string> {
  if (!hasDisplay()) throw new Error('there is no display');
  let folder: string;
  try {
    folder = dirname(createRequire(home).resolve('electron/package.json'));
  } catch {
    throw new Error('it is not installed');
  }
  if (!installedElectron(folder)) {
    const install = spawn(process.execPath, [join(folder, 'install.js')], {
      stdio: 'ignore',
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    const notice = setTimeout(() => console.error('Fetching Electron, once…'), 3000);
    await once(install, 'exit').finally(() => clearTimeout(notice));
  }
  const binary = installedElectron(folder);
  if (!binary) throw new Error('its binary could not be downloaded');
  return binary;
}

/** Runs until the window closes. It throws if none ever opened. */
async function runDesktop({ file, quality, home }: LaunchOptions): Promise<void> {
  const words = [fileURLToPath(new URL('desktop.mjs', home))];
  if (quality) words.push(`--quality=${quality}`);
  if (file) words.push(resolve(file));
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const shell = spawn(await obtainElectron(home), words, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  let said = '';
  shell.stdout.on('data', (text) => (said += String(text)));
  const [code, signal] = await once(shell, 'close');
  if (code !== 0 && !said.includes(WINDOW_OPENED))
    throw new Error(`it stopped with ${signal ?? `status ${code}`}`);
  process.exitCode = code ?? 1;
}

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const [program, ...words] = openers[process.platform] ?? ['xdg-open'];
  spawn(program, [...words, address], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be started. Open the address above in one.'))
    .unref();
}

export async function launchEditor(options: LaunchOptions): Promise<void> {
  if (!options.browser) {
    try {
      return await runDesktop(options);
    } catch (error) {
      console.error(`Electron cannot start (${messageOf(error)}), so the editor opens in a browser instead.`);
    }
  }
  const host = {
    documentsFolder: process.cwd(),
    settingsFolder: settingsFolder(),
    quality: options.quality ?? null,
    file: options.file ? resolve(options.file) : null,
  };
  const { address, closeSessions } = await startBrowserHost(host, options.home);
  // An export clears up first. The signal, sent again with no one listening, then ends the process.
  for (const signal of STOP_SIGNALS)
    process.once(signal, () => void closeSessions().finally(() => process.kill(process.pid, signal)));
  console.log(address);
  if (options.open && hasDisplay()) openInBrowser(address);
}
