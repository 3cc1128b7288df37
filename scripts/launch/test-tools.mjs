// The programs that some tests need. A test whose program cannot be had says so itself.

import { existsSync } from 'node:fs';
import { findBrowser, findOnPath, HEADLESS_SHELL } from './programs.mjs';
import { run, runNpm } from './run.mjs';

export function ensureTestTools() {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    // Ubuntu's chromium only points to a snap.
    const hasChromium = !existsSync('/etc/dpkg/origins/ubuntu');
    installDebianPackages([
      ...(hasChromium && !findBrowser() ? ['chromium'] : []),
      ...(hasChromium && !findOnPath(HEADLESS_SHELL) ? [HEADLESS_SHELL] : []),
      ...(findOnPath('redis-server') ? [] : ['redis-server']),
    ]);
  }
  // Returns at once when Playwright already has its browser.
  if (!findBrowser()) runNpm(['exec', '--no', '--', 'playwright', 'install', '--no-shell', 'chromium']);
}

function installDebianPackages(names) {
  if (names.length === 0) return;
  console.error(`Installing for the tests: ${names.join(', ')}`);
  const aptGet = (...args) => run('apt-get', ['-qq', ...args], { DEBIAN_FRONTEND: 'noninteractive' });
  aptGet('update');
  // One at a time, so that a package which this release lacks does not keep out the others.
  for (const name of names) aptGet('install', '--yes', '--no-install-recommends', name);
}
