import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      // The command line runs these files under plain Node.
      target: 'node20.19',
      rollupOptions: {
        input: { cli: 'main/cli/index.ts', thread: 'main/thread.ts' },
        // No subfolder, so that main/runtime.ts finds the build from whichever file it ends up in.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
});
