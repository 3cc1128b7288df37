// npm runs this as it installs, links or packs a checkout. Without the build's tools it would only say "tsx: not found".

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';
import { runNpm, stop } from './run.mjs';

// In a global install from git, npm passes `--global` on to the install that should bring those tools.
if (!existsSync(join(ROOT, 'node_modules', 'electron-vite'))) {
  stop(`Parea cannot be built, since the packages that build it are not installed.
In a checkout, run \`npm ci\` first.
To install it globally from git, run \`npm pack GIT_URL\`, and then \`npm install -g\` on the file that this makes.`);
}
if (!runNpm(['run', '--silent', 'build'])) stop('Parea could not be built.');
