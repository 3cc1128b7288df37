import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import lock from '../../package-lock.json';
import { summarise } from './outcomes.mjs';
import { hasLockedPackages } from './packages.mjs';
import { findElectron, hasDisplay } from './programs.mjs';
import { LAUNCH_MS, startApp } from './start-app.mjs';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'parea-launch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return root;
}

describe('npm start', () => {
  async function start({ args = [], display = true, root = false, electron = 'installed', ending = { code: 0 } }) {
    const [said, did] = [[], []];
    const code = await startApp(args, {
      say: (line) => said.push(line),
      hasDisplay: () => display,
      isRoot: () => root,
      hasElectron: () => electron === 'installed' || (electron === 'obtainable' && did.includes('download')),
      downloadElectron: () => did.push('download'),
      runElectron: async () => did.push('electron') && ending,
      serve: async (options) => did.push(['serve', ...options].join(' ')) && 0,
    });
    return { code, did, said: said.join('\n') };
  }

  test.each([
    [{}, ['electron'], /^$/],
    [{ electron: 'obtainable' }, ['download', 'electron'], /Downloading/],
    [{ electron: 'unobtainable' }, ['download', 'serve --open'], /could not be downloaded.*browser/],
    [{ electron: 'obtainable', display: false }, ['serve'], /no display.*browser/],
    [{ electron: 'obtainable', args: ['--browser', '--port', '80'] }, ['serve --open --port 80'], /asked for/],
    [{ root: true }, ['serve --open'], /root.*browser/],
    [{ ending: { code: 1, elapsedMs: 200 } }, ['electron', 'serve --open'], /could not start.*browser/],
  ])('%j leads to %j', async (machine, did, said) => {
    expect(await start(machine)).toEqual({ code: 0, did, said: expect.stringMatching(said) });
  });

  test('a failure long after the launch is passed on', async () => {
    expect(await start({ ending: { code: 3, elapsedMs: LAUNCH_MS + 1 } })).toMatchObject({
      code: 3,
      did: ['electron'],
    });
  });

  test('knows a display', () => {
    expect(hasDisplay('linux', {})).toBe(false);
    expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
    expect(hasDisplay('win32', {})).toBe(true);
    expect(hasDisplay('darwin', { SSH_CONNECTION: 'yes' })).toBe(false);
  });

  test('finds Electron only when its download was finished', () => {
    const [named, binary] = [{ 'node_modules/electron/path.txt': 'app' }, { 'node_modules/electron/dist/app': '' }];
    expect(findElectron(folderWith(named))).toBeUndefined();
    expect(findElectron(folderWith(binary))).toBeUndefined();
    expect(findElectron(folderWith({ ...named, ...binary }))).toMatch(/dist.app$/);
  });
});

test('packages are installed again only when the lock asks for others', () => {
  const packages = {
    '': { version: '1' },
    a: { version: '2' },
    'for-another-system': { version: '1', optional: true },
  };
  const has = (installed) =>
    hasLockedPackages(
      folderWith({
        'package-lock.json': { packages },
        ...(installed && { 'node_modules/.package-lock.json': { packages: installed } }),
      }),
    );
  expect([null, {}, { a: { version: '1' } }, { a: { version: '2' } }].map(has)).toEqual([false, false, false, true]);
});

test('the lock names no registry, so it installs from any', () => {
  expect(Object.values(lock.packages).flatMap(({ resolved }) => resolved ?? [])).toEqual([]);
});

test('npm test names what did not run, and closes with one count', () => {
  const outcomes = [
    { name: 'a', state: 'passed' },
    { name: 'b', state: 'skipped', reason: 'there is no display' },
    { name: 'c', state: 'failed' },
  ];
  expect(summarise(outcomes)).toBe(
    'Not run: b\n  because there is no display\nFailed: c\n1 passed, 1 failed, 1 skipped',
  );
});

test('a checkout that is linked or packed before its packages are installed says what to do', () => {
  const root = folderWith({});
  for (const path of ['scripts/launch', 'core/browser/installed.mjs'])
    cpSync(path, join(root, path), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'scripts/launch/prepare.mjs')]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('run `npm ci` first')]);
});
