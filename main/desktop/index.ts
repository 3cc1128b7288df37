import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { Engine } from '../../core/api/engine.ts';
import { findBrowser } from '../../core/browser/installed.mjs';
import { messageOf } from '../../core/model/problem.ts';
import { PRIVATE_FOLDER } from '../../core/store/disk/files.ts';
import { userFolders } from '../folders.ts';
import { BUILT_RUNTIME } from '../runtime.ts';
import { followAppearance } from './appearance.ts';
import { nativeDialogs } from './dialogs.ts';
import { acceptPorts } from './ports.ts';
import { PAGE_URL, registerScheme, servePage } from './scheme.ts';
import { restrictSession, systemProxy } from './session.ts';
import { bringForward, createWindow } from './window.ts';

const folders = userFolders();

// The single-instance lock lives in this folder, so it is set first.
const windowFolder = join(folders.dataFolder, 'window');
mkdirSync(windowFolder, { recursive: true, mode: PRIVATE_FOLDER });
app.setPath('userData', windowFolder);

if (app.requestSingleInstanceLock()) {
  registerScheme();
  // Not awaited: `ready` waits for this module, so a top-level await would never end.
  app.whenReady().then(start).catch(reportAndQuit);
} else {
  app.quit();
}

async function start(): Promise<void> {
  restrictSession();
  servePage();
  const window = createWindow();
  const engine = new Engine({
    kind: 'desktop',
    runtime: BUILT_RUNTIME,
    findBrowser,
    systemProxy,
    ...folders,
    ...nativeDialogs(window),
  });
  closeBeforeQuitting(engine);
  // Windows sends no `before-quit` at shutdown or log-off, and ends the process soon after an answer of yes.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    app.quit();
  });
  app.on('second-instance', () => bringForward(window));
  // On macOS too: a crawl should not go on with nothing to show for it.
  app.on('window-all-closed', () => app.quit());
  acceptPorts(engine, window);
  await followAppearance(engine, window);
  await window.loadURL(PAGE_URL).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
}

function closeBeforeQuitting(engine: Engine): void {
  let state: 'open' | 'closing' | 'closed' = 'open';
  app.on('before-quit', (event) => {
    if (state === 'closed') return;
    event.preventDefault();
    if (state === 'closing') return;
    state = 'closing';
    engine
      .close()
      .catch(report)
      .finally(() => {
        state = 'closed';
        // Electron ignores a quit that is asked for while it is still handling the one just refused.
        setImmediate(() => app.quit());
      });
  });
}

function report(error: unknown): void {
  dialog.showErrorBox('Parea', messageOf(error));
}

function reportAndQuit(error: unknown): void {
  report(error);
  app.quit();
}
