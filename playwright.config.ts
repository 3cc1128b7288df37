import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  // Each test runs an engine, its threads and often a browser. On two cores, a third fills the others' waits.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // Only guards against hangs: no test measures speed.
  timeout: 360_000,
  expect: { timeout: 90_000 },
  reporter: [['list'], ['./scripts/launch/playwright-reporter.mjs']],
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    screenshot: 'only-on-failure',
    // With no graphics card, every frame of an animation is drawn by the processor.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
