import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { findBlender } from '../../main/export/findBlender';
import { scratchFolder } from '../support/scratchFolder';

let home: string;
beforeEach(() => {
  home = scratchFolder();
});

async function install(path: string) {
  const program = join(home, path);
  await mkdir(dirname(program), { recursive: true });
  await writeFile(program, '', { mode: 0o755 });
  return program;
}

const search = (env: NodeJS.ProcessEnv, setting?: string, platform: NodeJS.Platform = 'linux') =>
  findBlender(setting, { platform, env, home });

describe('findBlender', () => {
  it('tries the variable, the setting, PATH and the install folders, in that order', async () => {
    const paths = ['variable/blender', 'setting/blender', 'bin/blender', 'blender-4.3/blender'];
    const [BLENDER, setting, onPath, installed] = await Promise.all(paths.map(install));
    const PATH = dirname(onPath);
    expect(await search({ BLENDER, PATH }, setting)).toEqual({ program: BLENDER });
    expect(await search({ BLENDER: '', PATH }, setting)).toEqual({ program: setting });
    expect(await search({ PATH })).toEqual({ program: onPath });
    expect(await search({})).toEqual({ program: installed });
  });

  it('takes a folder, or a name on PATH', async () => {
    const [inFolder, onPath] = await Promise.all(['copy/blender', 'bin/blender-lts'].map(install));
    expect(await search({ BLENDER: dirname(inFolder) })).toEqual({ program: inFolder });
    expect(await search({ BLENDER: 'blender-lts', PATH: dirname(onPath) })).toEqual({ program: onPath });
  });

  it('uses no other copy when the named one is missing', async () => {
    const PATH = dirname(await install('bin/blender'));
    const missing = join(home, 'missing');
    expect(await search({ BLENDER: missing, PATH })).toEqual({
      program: null,
      reason: `Blender was not found at ${missing}, where the BLENDER variable points`,
    });
    expect(await search({ PATH }, missing)).toMatchObject({
      program: null,
      reason: expect.stringContaining('setting'),
    });
  });

  it('picks the newest copy on Windows, and the application on macOS', async () => {
    await install('Blender Foundation/Blender 4.9/blender.exe');
    const newest = await install('Blender Foundation/Blender 4.10/blender.exe');
    expect(await search({ ProgramFiles: home }, undefined, 'win32')).toEqual({ program: newest });
    const application = await install('Applications/Blender.app/Contents/MacOS/Blender');
    expect(await search({}, undefined, 'darwin')).toEqual({ program: application });
  });
});
