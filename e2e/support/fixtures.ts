// Every end-to-end test takes `test` and `expect` from here. A browser starts only for a test that asks for a page.

import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { DISABLE_FEATURES_FLAG } from '../../core/browser/disabled-features.ts';
import { findBrowser, findOnPath, HEADLESS_SHELL, QUIET_BROWSER_FLAGS } from '../../scripts/launch/programs.mjs';
import { CommandLine } from './command-line.ts';
import { watchForFaults } from './faults.ts';
import { newFolder, remove } from './folders.ts';
import { startSharedServer } from './shared-server.ts';

const browserPath = findBrowser() ?? [chromium.executablePath()].find(existsSync);
const headlessShell = !process.env.PAREA_BROWSER && findOnPath(HEADLESS_SHELL);

/** Runs in the page. Spinners turn even under reduced motion, and take the processor from what they are waiting for. */
function stopSpinners() {
  const sheet = new CSSStyleSheet({ media: '(prefers-reduced-motion: reduce)' });
  sheet.replaceSync('*, ::before, ::after { animation: none !important }');
  document.adoptedStyleSheets.push(sheet);
}

export const test = base.extend({
  browser: [
    async ({ playwright, headless, channel }, use) => {
      base.skip(!browserPath, 'no Chrome, Chromium or Edge was found; PAREA_BROWSER names one');
      const browser = await playwright.chromium.launch({
        // As in Playwright, a channel asks for the whole browser.
        executablePath: (headless && !channel && headlessShell) || browserPath,
        args: [...QUIET_BROWSER_FLAGS, DISABLE_FEATURES_FLAG],
        headless,
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  workerHome: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await newFolder();
      await use(folder);
      await remove(folder);
    },
    { scope: 'worker' },
  ],

  /** It keeps nothing between tests, since all that it remembers is in the open project or in `home`. */
  sharedServer: [
    async ({ workerHome }, use) => {
      const server = await startSharedServer(workerHome);
      await use(server);
      const { signal, stderr } = await server.stop('SIGKILL');
      // Otherwise a crash shows only as a closed socket.
      expect(signal, `parea serve ended by itself: ${stderr}`).toBe('SIGKILL');
    },
    { scope: 'worker' },
  ],

  /** An empty folder, which is also PAREA_HOME. */
  home: async ({ workerHome }, use) => {
    await use(workerHome);
    for (const name of await readdir(workerHome)) await remove(join(workerHome, name));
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

  /** `openApp(folder)` opens or creates that project, if one is named, and gives the page that shows it. */
  openApp: async ({ sharedServer: { address, api }, home: _, page, faults: __ }, use) => {
    await page.addInitScript(stopSpinners);
    await use(async (folder) => {
      if (folder) await api.projects.open({ folder, mode: 'create' });
      await page.goto(address);
      return page;
    });
    await page.close();
    await api.projects.close();
    // Waits its turn behind any write of the preferences, which must not land in the next test's home.
    await api.app.setAppearance({});
  },

  /** The page, at the welcome screen of a new installation. */
  app: async ({ openApp }, use) => use(await openApp()),
});

export { expect };
