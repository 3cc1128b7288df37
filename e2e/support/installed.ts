import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/launch/programs.mjs';
import { CommandLine } from './command-line.ts';
import { expect } from './fixtures.ts';

export const execute = promisify(execFile);

export function npm(cwd, ...args) {
  const cli = join(dirname(process.env.npm_execpath), 'npm-cli.js');
  return execute(process.execPath, [cli, ...args, '--loglevel=error'], { cwd });
}

const PROFILE = `<!doctype html><meta charset="utf-8"><title>Ελένη Παππά</title>
  <div class="h-card"><a class="p-name u-url u-uid" href="/">Ελένη Παππά</a></div>
  <a rel="friend" href="/nikos">Νίκος Λάμπρου</a>`;

async function expectCrawlToWork(parea, project) {
  const site = createServer(({ url }, response) => {
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(url === '/' ? PROFILE : '');
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const seed = `http://127.0.0.1:${site.address().port}/`;
  const crawl = await parea.run(['crawl', seed, '--project', project, '--allow-private', '--delay', '0']);
  site.close();
  expect(crawl).toMatchObject({ code: 0 });
  const { stdout } = await parea.run(['stats', '--project', project, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ people: 2, ties: 1 });
}

async function expectServeToWork(parea, project) {
  const { address } = await parea.serve(['--project', project]);
  const [cookie] = (await fetch(address, { redirect: 'manual' })).headers.get('set-cookie').split(';');
  const get = (path) => fetch(new URL(path, address), { headers: { cookie } });
  const [, script] = /src="([^"]+\.js)"/.exec(await (await get('/')).text());
  expect(await (await get(script)).text()).toContain('Parea');
}

/** Checks a copy of Parea that stands outside the checkout, and whose packages are in `packagesFolder`. */
export async function expectWorkingCopy({ appFolder, packagesFolder, home }) {
  for (const name of ['electron', 'react', 'vite']) expect(existsSync(join(packagesFolder, name)), name).toBe(false);
  expect(await readdir(join(appFolder, 'out', 'lexicon'))).toEqual(await readdir(join(ROOT, 'out', 'lexicon')));
  for (const [file, text] of [
    ['LICENSE', 'MIT'],
    ['out/lexicon/CREDITS.txt', 'dictionary-el'],
    ['out/renderer/LICENSES.md', 'react'],
    ['out/renderer/LICENSE-font.txt', 'Open Font License'],
  ]) {
    expect(await readFile(join(appFolder, file), 'utf8')).toContain(text);
  }

  const parea = new CommandLine(home, join(appFolder, manifest.bin.parea));
  const project = join(home, 'Η παρέα μου');
  try {
    expect((await parea.run(['keywords', 'https://example.gr/kairos'])).stdout).toContain('καιρός');
    await expectCrawlToWork(parea, project);
    await expectServeToWork(parea, project);
  } finally {
    await parea.killAll();
  }
}
