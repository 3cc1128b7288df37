import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../../scripts/launch/programs.mjs';
import { test as base, expect } from '../fixtures.ts';
import { createStandIn } from './stand-in.ts';

const DEADLOCK_MS = 60_000;

/** Copies the build, with the stand-in as its `electron`, and gives the entry. */
async function install(home, electron) {
  // Playwright compiles every file that a test imports, unless it is under a node_modules.
  const app = join(home, 'installed', 'node_modules', 'app');
  for (const path of ['package.json', ...manifest.files]) {
    await cp(join(ROOT, path), join(app, path), { recursive: true });
  }

  const module = join(app, 'node_modules', 'electron');
  await mkdir(module, { recursive: true });
  await writeFile(join(module, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  await writeFile(join(module, 'index.js'), `export const { ${Object.keys(electron)} } = globalThis.electronStandIn;`);
  globalThis.electronStandIn = electron;
  await symlink(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  return pathToFileURL(join(app, manifest.main)).href;
}

export const test = base.extend({
  /** Runs the built main process up to `ready`. */
  launch: async ({ home }, use) => {
    let standIn = null;
    process.env.PAREA_HOME = home;
    await use(async (options) => {
      standIn = createStandIn(options);
      const loaded = import(await install(home, standIn.electron)).then(() => true);
      assert(await Promise.race([loaded, sleep(DEADLOCK_MS, false, { ref: false })]), 'the entry waits for ready');
      standIn.becomeReady();
      return { ...standIn.electron, state: standIn.state };
    });
    delete process.env.PAREA_HOME;
    if (!standIn.state.hasQuit) {
      const quit = once(standIn.electron.app, 'quit');
      standIn.state.windows[0].close();
      await quit;
    }
    expect(standIn.state.errors).toEqual([]);
  },

  /** The running app, with its page connected to the engine. */
  desktop: async ({ launch }, use) => {
    const desktop = await launch();
    await expect.poll(() => desktop.state.errors[0] ?? desktop.state.windows[0]?.isVisible()).toBe(true);
    const [window] = desktop.state.windows;
    const { api } = await window.webContents.page.connect();
    await use({ ...desktop, window, webContents: window.webContents, api });
  },
});
