import { join } from 'node:path';
import { BrowserWindow, shell } from 'electron';
import { BUILD_FOLDER } from '../runtime.ts';
import { isOwnPage } from './scheme.ts';

export const ICON_FILE = join(BUILD_FOLDER, '..', 'resources', 'icon.png');

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Parea',
    icon: ICON_FILE,
    width: 1360,
    height: 860,
    minWidth: 960,
    minHeight: 600,
    show: false,
    webPreferences: {
      preload: join(BUILD_FOLDER, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Whichever comes first: some Linux desktops never paint a hidden window.
  const show = () => window.isVisible() || window.show();
  window.once('ready-to-show', show);
  window.webContents.once('did-finish-load', show);

  // A reload is a navigation too, and so is a file dropped on the window.
  window.webContents.on('will-navigate', (event) => {
    if (!isOwnPage(event.url)) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** Addresses come from crawled pages, and other schemes start other programs. */
function openOutside(address: string): void {
  const url = URL.parse(address);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return;
  shell.openExternal(url.href).catch((error: unknown) => console.error(error));
}
