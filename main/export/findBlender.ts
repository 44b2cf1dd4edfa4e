// Finds Blender's program: through the BLENDER variable, the settings, PATH and the usual install folders.
import { access, constants, readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';

export type BlenderSearch =
  | { readonly program: string }
  /** `reason` is the first half of a sentence for the artist. */
  | { readonly program: null; readonly reason: string };

/** What the search depends on. */
export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
}

const thisSystem = (): System => ({ platform: process.platform, env: process.env, home: homedir() });

/** Where the program lies in a folder that holds one copy of Blender. */
function programIn(folder: string, { platform }: System): string {
  if (platform === 'darwin') return join(folder, 'Contents', 'MacOS', 'Blender');
  return join(folder, platform === 'win32' ? 'blender.exe' : 'blender');
}

/** Folders in which Blender is installed, or unpacked, under a name that starts with its own. */
function installRoots({ platform, env, home }: System): string[] {
  const steam = ['steamapps', 'common'];
  if (platform === 'darwin') {
    const steamCopy = join(home, 'Library', 'Application Support', 'Steam', ...steam, 'Blender');
    return [join(home, 'Applications'), '/Applications', steamCopy];
  }
  if (platform === 'win32') {
    return [
      join(env.ProgramFiles ?? 'C:\\Program Files', 'Blender Foundation'),
      join(env['ProgramFiles(x86)'] ?? 'C:\\Program Files (x86)', 'Steam', ...steam),
    ];
  }
  return [home, join(home, 'Applications'), '/opt', '/usr/local', join(home, '.steam', 'steam', ...steam)];
}

/** Launchers that a desktop session's PATH may lack. */
function launchers({ platform, home }: System): string[] {
  if (platform !== 'linux') return [];
  const flatpak = join('flatpak', 'exports', 'bin', 'org.blender.Blender');
  return ['/snap/bin/blender', join(home, '.local', 'share', flatpak), join('/var/lib', flatpak)];
}

/** Installed copies, the newest version first in each folder. */
async function installedCopies(system: System): Promise<string[]> {
  const copies: string[] = [];
  for (const root of installRoots(system)) {
    const names = (await readdir(root).catch(() => [])).filter((name) => /^blender/i.test(name));
    names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
    copies.push(...names.map((name) => programIn(join(root, name), system)));
  }
  return [...copies, ...launchers(system)];
}

function onPath(name: string, { platform, env }: System): string[] {
  const file = platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  return (env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? [join(folder, file)] : []));
}

async function firstProgram(candidates: readonly string[]): Promise<string | null> {
  for (const candidate of candidates) {
    try {
      await access(candidate, constants.X_OK);
      if ((await stat(candidate)).isFile()) return resolve(candidate);
    } catch {
      continue;
    }
  }
  return null;
}

/**
 * A copy that the variable or the setting names is the only one tried, so that another version is never used by
 * surprise. Either may give the program, its folder, or a name on PATH.
 */
export async function findBlender(setting?: string, system = thisSystem()): Promise<BlenderSearch> {
  const named = system.env.BLENDER || setting;
  if (!named) {
    const program =
      (await firstProgram(onPath('blender', system))) ?? (await firstProgram(await installedCopies(system)));
    return program ? { program } : { program: null, reason: 'Blender was not found' };
  }
  const byName = basename(named) === named ? onPath(named, system) : [];
  const program = await firstProgram([...byName, named, programIn(named, system)]);
  const source = system.env.BLENDER ? 'the BLENDER variable' : 'the Blender setting';
  return program
    ? { program }
    : { program: null, reason: `Blender was not found at ${named}, where ${source} points` };
}
