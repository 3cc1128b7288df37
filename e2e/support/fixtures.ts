// Every end-to-end test takes `test` and `expect` from here. A browser starts only for a test that asks for a page.

import { existsSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { DISABLE_FEATURES_FLAG } from '../../core/browser/disabled-features.ts';
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/launch/programs.mjs';
import { CommandLine } from './command-line.ts';
import { watchForFaults } from './faults.ts';

const browserPath = findBrowser() ?? [chromium.executablePath()].find(existsSync);

export const test = base.extend({
  browser: [
    async ({ playwright, headless }, use) => {
      base.skip(!browserPath, 'no Chrome, Chromium or Edge was found; PAREA_BROWSER names one');
      const browser = await playwright.chromium.launch({
        executablePath: browserPath,
        args: [...QUIET_BROWSER_FLAGS, DISABLE_FEATURES_FLAG],
        headless,
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  /** An empty folder, which is also PAREA_HOME. Its name is as awkward as a real one. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'parea δοκιμή ')));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** The built command line. Whatever it leaves running is killed. */
  parea: async ({ home }, use) => {
    const commandLine = new CommandLine(home);
    await use(commandLine);
    await commandLine.killAll();
  },

  /** What has gone wrong in the page. The test fails unless it ends empty. */
  faults: async ({ page }, use) => {
    const faults = await watchForFaults(page);
    await use(faults);
    expect(faults, 'page errors and policy violations').toEqual([]);
  },

  /** `openApp('--project', folder)` starts `parea serve` with those arguments, and gives the page that shows it. */
  openApp: async ({ parea, page, faults: _ }, use) => {
    await use(async (...args) => {
      await page.goto((await parea.serve(args)).address);
      return page;
    });
    // Closed before the server is killed, which the page would report.
    await page.close();
  },

  /** The page, at the welcome screen of a new installation. */
  app: async ({ openApp }, use) => use(await openApp()),
});

export { expect };
