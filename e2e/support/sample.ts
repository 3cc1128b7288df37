// For tests that begin with the sample already harvested. Take `test` and `expect` from here.

import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CommandLine } from './command-line.ts';
import { test as base, expect } from './fixtures.ts';

const POLL_MS = 100;

/** Whichever worker asks first harvests it. Playwright empties the output folder before each run. */
async function harvestOnce(outputFolder) {
  const home = join(outputFolder, 'harvested-sample');
  const [project, outcome] = [join(home, 'project'), join(home, 'outcome.json')];
  const isFirst = await mkdir(home).then(
    () => true,
    () => false,
  );
  if (isFirst) {
    const ended = await new CommandLine(home).run(['crawl', '--sample', '--delay', '0', '--project', project]);
    await writeFile(`${outcome}.part`, JSON.stringify(ended));
    await rename(`${outcome}.part`, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(POLL_MS);
  const { code, stderr } = JSON.parse(await readFile(outcome, 'utf8'));
  expect(code, stderr).toBe(0);
  return project;
}

export const test = base.extend({
  /** The folder of this test's own copy, which it may change. */
  sampleProject: async ({ home }, use, { project: { outputDir } }) => {
    await mkdir(outputDir, { recursive: true });
    const copy = join(home, 'δείγμα');
    await cp(await harvestOnce(outputDir), copy, { recursive: true });
    await use(copy);
  },

  /** The page, with that copy open at the Harvest screen. */
  sampleApp: async ({ openApp, sampleProject }, use) => use(await openApp(sampleProject)),
});

export { expect };
