// Each way of handing Parea over, tried in a folder that has nothing else.

import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from '../scripts/launch/programs.mjs';
import { expect, test } from './support/fixtures.ts';
import { execute, expectWorkingCopy, npm } from './support/installed.ts';

/** A slow registry is no failure. */
test.describe.configure({ timeout: 15 * 60_000 });

async function expectToInstall(source, home) {
  const folder = join(home, 'empty');
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', source, '--prefer-offline', '--no-audit', '--no-fund').catch((error) => {
    test.skip(/ENOTFOUND|EAI_AGAIN|ENETUNREACH/.test(error.stderr), 'the npm registry cannot be reached');
    throw error;
  });
  expect((await npm(folder, 'exec', '--no', '--call', 'parea --version')).stdout.trim()).toBe(manifest.version);
  const packagesFolder = join(folder, 'node_modules');
  await expectWorkingCopy({ appFolder: join(packagesFolder, 'parea'), packagesFolder, home });
}

test('the packed tarball installs and works', { tag: '@slow' }, async ({ home }) => {
  // Packed from a copy without scripts: npm 10 runs `prepare` whatever it is told, which would rebuild under other tests.
  const copy = join(home, 'checkout');
  await cp(ROOT, copy, {
    recursive: true,
    filter: (path) => !/^(node_modules|dist|test-results|\.git|\.cache)$/.test(relative(ROOT, path)),
  });
  await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  await npm(copy, 'pack', '--pack-destination', home);
  await expectToInstall(join(home, `parea-${manifest.version}.tgz`), home);
});

test('the last commit installs from a git URL and works', { tag: '@slow' }, async ({ home }) => {
  const repository = join(home, 'parea.git');
  await execute('git', ['clone', '--quiet', '--bare', ROOT, repository]);
  await expectToInstall(`git+${pathToFileURL(repository)}`, home);
});

test('what electron-builder packs runs the engine, and the fuses are set', { tag: '@slow' }, async ({ home }) => {
  // In Electron's place stands a file with only its fuses: a marker, a version, a count, and a digit for each.
  const fuses = (digits) => `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08${digits}`;
  const electron = join(home, 'electron');
  await mkdir(join(electron, 'resources'), { recursive: true });
  await writeFile(join(electron, 'electron'), fuses('10110001'));

  const builder = join(ROOT, 'node_modules', 'electron-builder', 'cli.js');
  const settings = [`-c.electronDist=${electron}`, `-c.directories.output=${join(home, 'dist')}`];
  await execute(process.execPath, [builder, '--linux', '--x64', '--dir', '--publish', 'never', ...settings], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: 'true' },
  });

  const packed = join(home, 'dist', 'linux-unpacked');
  expect(await readFile(join(packed, 'parea'), 'utf8')).toBe(fuses('00000000'));
  const appFolder = join(packed, 'resources', 'app');
  await expectWorkingCopy({ appFolder, packagesFolder: join(appFolder, 'node_modules'), home });
});
