// Finds the programs that `npm start` and `npm test` use, without installing any.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, findOnPath } from '../../core/browser/installed.mjs';

export { findBrowser, findOnPath };

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Keeps a browser under test from calling its maker. */
export const QUIET_BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Debian's name for Chromium without a window of its own, which opens a page for far less work. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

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
