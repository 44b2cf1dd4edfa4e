import { defineConfig } from 'vite';

// Bundled as the product is, so that its code and the references beside it run at their true speed.
export default defineConfig({
  build: {
    ssr: 'tests/bench/run.ts',
    outDir: 'out/bench',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' } },
  },
});
