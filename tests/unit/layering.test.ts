import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/scratchFolder';

/** Lints one planted file under the project's own rules. */
function lint(file: string, specifier: string, name = 'thing') {
  const folder = scratchFolder();
  copyFileSync('.oxlintrc.json', join(folder, '.oxlintrc.json'));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(
    join(folder, file),
    `import { ${name} } from '${specifier}';\nexport const used = ${name};\n`,
  );
  return spawnSync(process.execPath, [resolve('node_modules/oxlint/bin/oxlint'), file], {
    cwd: folder,
    encoding: 'utf8',
  });
}

it.each([
  ['renderer/panels/planted.ts', '../../main/evaluate/engine'],
  ['renderer/planted.ts', 'node:fs/promises'],
  ['renderer/planted.ts', '@react-three/drei', 'Environment'],
  ['main/export/planted.ts', '../../renderer/store/document'],
  ['main/planted.ts', 'electron'],
  ['main/solvers/erosion/planted.ts', '../../layers/registry'],
  ['shared/world/planted.ts', '../../main/layers/registry'],
  ['shared/planted.ts', 'three'],
  ['app/planted.ts', '../renderer/main'],
])('%s may not import %s', (file, specifier, name?: string) => {
  const { status, stdout } = lint(file, specifier, typeof name === 'string' ? name : undefined);
  expect(stdout).toContain('no-restricted-imports');
  expect(status).toBe(1);
});

it.each([
  ['renderer/planted.ts', '../shared/world/world'],
  ['app/planted.ts', '../main/session/session'],
])('%s may import %s', (file, specifier) => {
  expect(lint(file, specifier).status).toBe(0);
});
