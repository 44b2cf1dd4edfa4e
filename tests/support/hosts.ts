// Starts the built editor as a user would, in a browser or in Electron.
import { _electron, chromium, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installedElectron } from '../../app/electronBinary';
import { findOnPath } from './programs';

export const CLI = resolve('out/node/cli.mjs');

export const BROWSER =
  process.env.CHROMIUM ??
  // The headless shell is Chromium without its own window, which takes an eighth less time.
  findOnPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
  [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ].find(existsSync);

export const ELECTRON = installedElectron(resolve('node_modules/electron'));

export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Without a graphics card, the page's own boxes and text are quicker to paint directly.
  '--disable-gpu-rasterization',
  // Mesa's software rasteriser is twice as fast as Chromium's own.
  ...(process.platform === 'linux' ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist'] : []),
];

export interface Launch {
  /** Where it starts, and keeps its settings. */
  folder: string;
  file?: string;
  quality?: string;
  window?: { width: number; height: number };
}

export interface Running {
  page: Page;
  /** Decides what the next native file dialog answers. The browser host has none. */
  answerNativeDialog?: (path: string) => Promise<void>;
  stop: () => Promise<void>;
  /** As a power cut would. */
  kill: () => Promise<void>;
}

const environment = (folder: string) => ({ ...process.env, FELLFORM_HOME: join(folder, '.settings') });

export async function serveEditor({ folder, file, quality = 'low' }: Launch) {
  const words = [CLI, ...(file ? [file] : []), '--browser', '--no-open', '--quality', quality];
  const host = spawn(process.execPath, words, {
    cwd: folder,
    env: environment(folder),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(host, 'exit');
  const [line] = await once(host.stdout, 'data');
  const stop = async (signal?: NodeJS.Signals) => {
    host.kill(signal);
    await exited;
  };
  return { address: String(line).trim(), stop, pid: host.pid! };
}

export async function launchInBrowser(launch: Launch, watch?: (page: Page) => void): Promise<Running> {
  const host = await serveEditor(launch);
  const browser = await chromium.launch({ executablePath: BROWSER, args: CHROMIUM_FLAGS });
  const page = await browser.newPage({ viewport: launch.window ?? { width: 1100, height: 720 } });
  watch?.(page);
  await page.goto(host.address);
  return {
    page,
    stop: () => browser.close().then(() => host.stop()),
    kill: () => host.stop('SIGKILL').then(() => browser.close()),
  };
}

export async function launchOnDesktop(
  { folder, file, quality = 'low' }: Launch,
  watch?: (page: Page) => void,
): Promise<Running> {
  const app = await _electron.launch({
    executablePath: ELECTRON!,
    args: [resolve('out/node/desktop.mjs'), `--quality=${quality}`, ...(file ? [file] : [])],
    cwd: folder,
    env: environment(folder),
  });
  const page = await app.firstWindow();
  watch?.(page);
  return {
    page,
    answerNativeDialog: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        Object.assign(dialog, {
          showOpenDialog: async () => ({ canceled: false, filePaths: [filePath] }),
          showSaveDialog: async () => ({ canceled: false, filePath }),
        });
      }, path),
    async kill() {
      const exited = once(app.process(), 'exit');
      app.process().kill('SIGKILL');
      await exited;
    },
    async stop() {
      // Destroying the window passes over the prompt about unsaved changes.
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.destroy());
      await app.close();
    },
  };
}
