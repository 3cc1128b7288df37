import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,main,preload,renderer,resources,bench,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: ['core/greek/testing/global-setup.ts'],
    exclude: ['**/node_modules/**'],
    // One more than there are cores, since a test of a crawl or a drawn page mostly waits.
    maxWorkers: availableParallelism() + 1,
    // No module holds state, so files can share them. Loading the parsers again for each would double the time.
    isolate: false,
    unstubGlobals: true,
    reporters: ['default', './scripts/launch/vitest-reporter.mjs'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
