import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.shots.ts',
  workers: 1,
  timeout: 600_000,
  reporter: 'list',
  use: { actionTimeout: 30_000, channel: 'chromium' },
});
