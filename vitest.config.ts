import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,main,preload,renderer,resources,bench,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: ['core/greek/testing/global-setup.ts'],
    exclude: ['**/node_modules/**'],
    // Each one more loads and optimises the whole engine again.
    maxWorkers: availableParallelism(),
    // No module holds state, so files can share them. Loading the parsers again for each would double the time.
    isolate: false,
    unstubGlobals: true,
    reporters: ['default', './scripts/launch/vitest-reporter.mjs'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
