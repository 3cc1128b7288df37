// npm runs this as it installs, links or packs a checkout. Without the build's tools it would only say "tsx: not found".

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './packages.mjs';
import { ROOT } from './programs.mjs';
import { runNpm, stop } from './run.mjs';

const hasTools = existsSync(join(ROOT, 'node_modules', 'electron-vite'));
// To build from git, npm runs `npm install` in a clone, and passes `--global` on to it. That brings no tools, and
// without `--install-links` it leaves in Parea's place a link to the clone, which npm then deletes.
if (!hasTools && process.env.npm_config_install_links !== 'true') {
  stop(`Parea cannot be built, since the packages that build it are not installed.
In a checkout, run \`npm ci\` first.
To install it globally from git, run \`npm install -g --install-links GIT_URL\`.`);
}
if (!hasTools) ensurePackages();
if (!runNpm(['run', '--silent', 'build'])) stop('Parea could not be built.');
