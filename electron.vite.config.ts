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

/**
 * From one file each, these load in less time and memory than from their own hundreds. The others are small, rarely
 * loaded, or look for files beside their own. All stay among the dependencies, so that their licences ship.
 */
const BUNDLED =
  `@csstools/css-tokenizer @exodus/bytes @orama/stemmers @orpc/server bullmq commander csv-stringify d3-force
  encoding-sniffer entities fflate graphology graphology-communities-louvain graphology-metrics htmlparser2 iconv-lite
  ioredis ipaddr.js luxon microformats-parser n3 papaparse parse5 pino pure-rand quick-lru rdfa-streaming-parser saxes
  tldts tough-cookie undici warcio ws yauzl yazl zod`.split(/\s+/);

export default defineConfig({
  main: {
    build: {
      // The command line runs these files under plain Node.
      target: 'node20.19',
      externalizeDeps: { exclude: BUNDLED },
      rolldownOptions: {
        input: {
          cli: 'main/cli/index.ts',
          thread: 'main/thread.ts',
          'search-thread': 'main/search-thread.ts',
          desktop: 'main/desktop/index.ts',
        },
        output: {
          // No subfolder, so that main/runtime.ts finds the build from whichever file it ends up in.
          chunkFileNames: '[name]-[hash].js',
          // V8 builds a `const` into the code that uses it, and must read a `var` each time.
          topLevelVar: false,
        },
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
