import react from '@vitejs/plugin-react';
import { chmod } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Bundles entry points for Node with all their dependencies, so that `out/` stands alone. */
function forNode(folder: string, entries: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const fileName = format === 'es' ? '[name].mjs' : '[name].cjs';
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: {
      outDir: here(folder),
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, here(path)])),
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        // V8 folds a `const` into the loops that use it, and must reload a `var` every time.
        output: { format, entryFileNames: fileName, chunkFileNames: `chunk-${fileName}`, topLevelVar: false },
      },
    },
  };
}

const executableCli: Plugin = {
  name: 'executable-cli',
  applyToEnvironment: ({ name }) => name === 'node',
  writeBundle: () => chmod(here('out/node/cli.mjs'), 0o755),
};

export default defineConfig({
  root: here('renderer'),
  base: './',
  plugins: [react(), executableCli],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: here('out/page'),
        emptyOutDir: true,
        chunkSizeWarningLimit: 4000,
        // The glTF library's reader for Node names these. The page does not use it, and it is shaken out.
        rolldownOptions: { external: ['node:fs', 'node:path'] },
      },
    },
    node: forNode(
      'out/node',
      { cli: 'app/cli.ts', desktop: 'app/desktop.ts', worker: 'app/worker.ts' },
      'es',
    ),
    // A sandboxed window can load only a single CommonJS file.
    preload: forNode('out/preload', { preload: 'app/preload.ts' }, 'cjs'),
  },
});
