import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.shots.ts',
  workers: 1,
  timeout: 600_000,
  reporter: 'list',
  use: { contextOptions: { reducedMotion: 'reduce' } },
});
