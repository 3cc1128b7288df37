import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';
import { runNpm, stop } from './run.mjs';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Checks Node, and installs the locked packages unless they are all there. */
export function ensurePackages() {
  const oldest = readJson(ROOT, 'package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Parea needs Node ${oldest} or newer, and this is ${process.versions.node}. See https://nodejs.org.`);
  }
  if (hasLockedPackages(ROOT)) return;
  console.error('Installing the packages that Parea needs. This is done once.');
  // No package needs its install script, and Parea's own would build before the caller does.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // Here, even while npm installs Parea globally.
  const here = ['--global=false', `--prefix=${ROOT}`];
  if (!runNpm(['ci', ...flags, ...here]))
    stop('The packages could not be installed. Check the connection, and try again.');
}

/** npm writes its own list of what is installed last, so an interrupted install has none. */
export function hasLockedPackages(root) {
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false;
  const installed = readJson(root, 'node_modules', '.package-lock.json').packages;
  return Object.entries(readJson(root, 'package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}
