import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../../scripts/launch/programs.mjs';
import { test as base, expect } from '../fixtures.ts';
import { newFolder, remove } from '../folders.ts';
import { createStandIn } from './stand-in.ts';

const DEADLOCK_MS = 60_000;

/** Copies the build, with an `electron` that gives out the latest stand-in, and gives the function that runs it. */
async function install(folder) {
  // Playwright compiles every file that a test imports, unless it is under a node_modules.
  const app = join(folder, 'installed', 'node_modules', 'app');
  for (const path of ['package.json', ...manifest.files]) {
    await cp(join(ROOT, path), join(app, path), { recursive: true });
  }
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const module = join(app, 'node_modules', 'electron');
  const names = Object.keys(createStandIn().electron);
  await mkdir(module, { recursive: true });
  await writeFile(join(module, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  await writeFile(join(module, 'index.js'), `export let ${names}; export default (next) => ({ ${names} } = next);`);
  const { default: become } = await import(pathToFileURL(join(module, 'index.js')).href);

  let launches = 0;
  return (electron) => {
    become(electron);
    // Under a new address the entry runs again, while the engine's files stay loaded.
    return import(`${pathToFileURL(join(app, manifest.main))}?launch=${++launches}`);
  };
}

export const test = base.extend({
  runEntry: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await newFolder();
      await use(await install(folder));
      await remove(folder);
    },
    { scope: 'worker' },
  ],

  /** Runs the built main process up to `ready`. */
  launch: async ({ home, runEntry }, use) => {
    let standIn = null;
    process.env.PAREA_HOME = home;
    await use(async (options) => {
      standIn = createStandIn(options);
      const loaded = runEntry(standIn.electron).then(() => true);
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
