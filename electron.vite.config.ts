import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** Vite's own list of licences covers scripts, and the font comes through a style sheet. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/inter/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'LICENSE-font.txt', source });
  },
};

export default defineConfig({
  main: {
    build: {
      // The command line runs these files under plain Node.
      target: 'node20.19',
      rolldownOptions: {
        input: {
          cli: 'main/cli/index.ts',
          thread: 'main/thread.ts',
          'search-thread': 'main/search-thread.ts',
          desktop: 'main/desktop/index.ts',
        },
        // No subfolder, so that main/runtime.ts finds the build from whichever file it ends up in.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      target: 'node20.19',
      // A sandboxed preload is one CommonJS file.
      rolldownOptions: {
        input: { index: 'preload/index.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), fontLicence],
    worker: { format: 'es' },
    build: {
      // The same files run in the analyst's own browser.
      target: 'es2023',
      minify: true,
      license: { fileName: 'LICENSES.md' },
      // They are read from the local disk, where size costs little.
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
