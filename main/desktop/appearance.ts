import { app, type BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import type { Engine } from '../../core/api/engine.ts';
import type { Command } from '../../core/model/announcement.ts';
import { VERSION } from '../../core/model/version.ts';
import { applicationMenu, contextMenu } from './menus.ts';
import { ICON_FILE } from './window.ts';
import { WORDS } from './words.ts';

const IS_TYPING = "document.activeElement?.matches(':read-write') ?? false";

/** Keeps all that is native (menus, messages, the frame's colours) in step with the preferences and the project. */
export async function followAppearance(engine: Engine, window: BrowserWindow): Promise<void> {
  const { webContents } = window;
  let words = WORDS.en;

  async function run(command: Command): Promise<void> {
    if (window.isDestroyed()) return;
    const isForTextField =
      (command === 'undo' || command === 'redo') && (await webContents.executeJavaScript(IS_TYPING));
    if (isForTextField) webContents[command]();
    else engine.announcer.announce(`command:${command}`);
  }

  async function refresh(): Promise<void> {
    const { language, theme } = await engine.preferences.read();
    words = WORDS[language ?? (app.getLocale().startsWith('el') ? 'el' : 'en')];
    nativeTheme.themeSource = theme === 'auto' ? 'system' : theme;
    const state = { words, run, hasProject: engine.workspace !== null, isMac: process.platform === 'darwin' };
    Menu.setApplicationMenu(Menu.buildFromTemplate(applicationMenu(state)));
  }

  app.setAboutPanelOptions({ applicationName: 'Parea', applicationVersion: VERSION, iconPath: ICON_FILE });
  engine.announcer.listen((announcement) => {
    if (announcement === 'changed:preferences' || announcement === 'changed:project') void refresh();
  });
  webContents.on('context-menu', (_event, target) => {
    const items = contextMenu(words, target);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  // Waiting for the analyst also keeps a page that crashes at once from reloading for ever.
  webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    await dialog.showMessageBox(window, { type: 'warning', message: words.windowCrashed });
    if (!window.isDestroyed()) webContents.reload();
  });
  await refresh();
}
