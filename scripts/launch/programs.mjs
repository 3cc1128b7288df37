// Finds the programs that `npm start` and `npm test` use, without installing any.

import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const BROWSER_COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];
const MAC_BROWSERS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_BROWSERS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** Keeps a browser under test from calling its maker. */
export const QUIET_BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findOnPath(command, env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)]).find(existsSync);
}

/** An installed Chrome, Chromium or Edge. `PAREA_BROWSER` names one outright. */
export function findBrowser(env = process.env) {
  if (env.PAREA_BROWSER) return env.PAREA_BROWSER;
  const programFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...BROWSER_COMMANDS.map((command) => findOnPath(command, env)),
    ...MAC_BROWSERS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_BROWSERS.flatMap((path) => programFolders.map((folder) => join(folder, path))),
  ].find((path) => path && existsSync(path));
}

/** Asks the disk, because importing `electron` under Node downloads the binary. */
export function findElectron(root = ROOT) {
  const folder = join(root, 'node_modules', 'electron');
  if (!existsSync(join(folder, 'path.txt'))) return undefined;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

export function hasDisplay(platform = process.platform, env = process.env) {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
