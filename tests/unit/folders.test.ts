import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse, sep } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listFolder } from '../../main/project/listFolder';
import { RecentFiles, settingsFolder } from '../../main/project/recent';
import { scratchFolder } from '../support/scratchFolder';

function touch(folder: string, name: string, content = 'x') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('recent files', () => {
  test('keeps the newest eight across a restart, less those that have vanished', async () => {
    const folder = scratchFolder();
    const settings = join(folder, 'new', 'settings');
    const paths = Array.from({ length: 10 }, (_, i) => touch(folder, `${i}.fell`));
    const recent = new RecentFiles(settings);
    await Promise.all([...paths, paths[4]].map((path) => recent.add(path)));
    rmSync(paths[8]);
    expect((await new RecentFiles(settings).list()).map(({ name }) => name).join('')).toBe('4976532');
  });

  test('keeps a thumbnail until it is given another', async () => {
    const folder = scratchFolder();
    const path = touch(folder, 'Glen.fell');
    const recent = new RecentFiles(folder);
    await recent.add(path, Uint8Array.of(1, 2));
    await recent.add(path);
    expect(await recent.list()).toEqual([{ path, name: 'Glen', thumbnail: Uint8Array.of(1, 2) }]);
  });

  test('starts afresh over a broken list, and does without a folder that cannot be written', async () => {
    const folder = scratchFolder();
    const path = touch(folder, 'recent.json', '[{"path": 3');
    const recent = new RecentFiles(folder);
    expect(await recent.list()).toEqual([]);
    await recent.add(path);
    expect(await recent.list()).toHaveLength(1);

    const blocked = new RecentFiles(join(path, 'settings'));
    await blocked.add(path);
    expect(await blocked.list()).toEqual([]);
  });

  test('FELLFORM_HOME moves the settings', () => {
    const folder = scratchFolder();
    vi.stubEnv('FELLFORM_HOME', folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(settingsFolder()).toBe(folder);
  });
});

describe('listing a folder', () => {
  test('puts folders first, counts as people do, follows links and hides dot files', async () => {
    const folder = scratchFolder();
    for (const name of ['a10', 'A2', '.hidden']) touch(folder, name, 'abc');
    mkdirSync(join(folder, 'z'));
    symlinkSync(join(folder, 'z'), join(folder, 'link'), 'junction');
    symlinkSync(join(folder, 'gone'), join(folder, 'broken'), 'junction');
    expect(await listFolder(`${folder}/z/..`)).toEqual({
      path: folder,
      parent: dirname(folder),
      separator: sep,
      entries: [
        { name: 'link', folder: true, bytes: 0 },
        { name: 'z', folder: true, bytes: 0 },
        { name: 'A2', folder: false, bytes: 3 },
        { name: 'a10', folder: false, bytes: 3 },
      ],
    });
  });

  test('knows the home and the root', async () => {
    const folder = scratchFolder();
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await listFolder('~')).path).toBe(homedir());
    expect((await listFolder(parse(folder).root)).parent).toBeNull();
  });

  test('says why it cannot', async () => {
    const folder = scratchFolder();
    await expect(listFolder(join(folder, 'none'))).rejects.toThrow('none: it does not exist');
    await expect(listFolder(touch(folder, 'file'))).rejects.toThrow('file: it is not a folder');
  });
});
