// `npm start`: installs what is missing, builds, and opens Parea in a window, or else in the browser.

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ensurePackages } from './packages.mjs';
import { findElectron, hasDisplay, ROOT } from './programs.mjs';
import { runNode, runNpm, stop } from './run.mjs';
import { startApp } from './start-app.mjs';

/** Passes a request to stop on, and waits while the app closes its project. */
function runApp(program, args, env = {}) {
  // npm moves to the package's folder, but a relative path means the folder where the command was typed.
  const child = spawn(program, args, { cwd: process.env.INIT_CWD, stdio: 'inherit', env: { ...process.env, ...env } });
  let wasStopped = false;
  // Ctrl+C has reached the app too, and a second one would end Electron at once.
  process.on('SIGINT', () => {
    wasStopped = true;
  });
  process.on('SIGTERM', () => {
    wasStopped = true;
    child.kill();
  });
  return new Promise((resolve) => {
    child.on('error', () => resolve(1));
    child.on('exit', (code) => resolve(wasStopped ? 0 : (code ?? 1)));
  });
}

ensurePackages();
console.error('Building Parea.');
if (!runNpm(['run', '--silent', 'build'])) stop('Parea could not be built.');

// `npm start --browser` gives the flag to npm, which passes it on in the environment.
const args = [...process.argv.slice(2), ...(process.env.npm_config_browser === 'true' ? ['--browser'] : [])];

process.exitCode = await startApp(args, {
  say: console.error,
  hasDisplay,
  isRoot: () => process.getuid?.() === 0,
  hasElectron: () => Boolean(findElectron()),
  downloadElectron: () => runNode([join(ROOT, 'node_modules', 'electron', 'install.js')]),
  async runElectron() {
    const startedMs = Date.now();
    // The terminal of an editor made with Electron can set this, which turns Electron into plain Node.
    const code = await runApp(findElectron(), [ROOT], { ELECTRON_RUN_AS_NODE: undefined });
    return { code, elapsedMs: Date.now() - startedMs };
  },
  serve: (options) => runApp(process.execPath, [join(ROOT, 'out', 'main', 'cli.js'), 'serve', ...options]),
});
