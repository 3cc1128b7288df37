// The real Electron, wherever its binary has been downloaded.

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { findElectron, hasDisplay, ROOT } from '../scripts/launch/programs.mjs';
import { watchForFaults } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { closeProject, createProject } from './support/projects.ts';

const NAME = 'Παρέα της Κρήτης';

test.skip(!findElectron(), "Electron's binary is not installed; `npx install-electron` downloads it");
test.skip(!hasDisplay(), 'there is no display; on Linux, `xvfb-run npm test` makes one');

test('the window is sandboxed, reaches the engine, obeys the menu and closes its project on quitting', async ({
  home,
}) => {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [ROOT, '--lang=en-GB'],
    env: { ...env, PAREA_HOME: home },
  });
  const folder = join(home, 'projects', NAME);
  try {
    const page = await electron.firstWindow();
    await expect(page.getByRole('heading', { name: 'Parea' })).toBeVisible();
    const faults = await watchForFaults(page);
    // A reload needs a new port.
    await page.reload();
    await expect(page).toHaveURL('app://parea/');
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);

    await createProject(page, NAME);
    await closeProject(page, NAME);
    await electron.evaluate(({ dialog, Menu }, folder) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
      Menu.getApplicationMenu().getMenuItemById('open-project').click();
    }, folder);
    await expect(page.getByRole('banner')).toContainText(NAME);
    expect(faults).toEqual([]);
  } finally {
    await electron.close();
  }
  expect((await readdir(folder)).filter((name) => /^(lock|journal)/.test(name))).toEqual([]);
});
