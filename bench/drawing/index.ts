/**
 * `npm run bench:drawing [-- FOLDER [POSTS]]`: how fast the built app draws. FOLDER keeps the projects for the next run.
 * With POSTS there is one project, which has a tenth as many people.
 */
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { copyOfLargeProject } from '../../core/network/testing/large-project.ts';
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/launch/programs.mjs';
import { COMMAND, TimedApp } from './timed-app.ts';

const CASES = [
  { people: 2000, tiesEach: 4, posts: 0, goalMs: 2000, isOverview: false },
  { people: 100_000, tiesEach: 5, posts: 0, goalMs: 5000, isOverview: true },
  { people: 100_000, tiesEach: 5, posts: 1_000_000, goalMs: 5000, isOverview: true },
];
type DrawingCase = (typeof CASES)[number];

/** The Harvest screen's figures are those of the graph, so once it shows them the graph has been derived. */
const VISITS = [
  { name: 'Never drawn, once the Harvest screen has its figures', isNew: true, awaitsFigures: true },
  { name: 'Never drawn, straight after opening', isNew: true, awaitsFigures: false },
  { name: 'Drawn before, straight after opening', isNew: false, awaitsFigures: false },
];

/** Keys pressed on the start of the period, which shorten it from ten years to a month. */
const PERIOD_KEYS = [...Array.from({ length: 9 }, () => 'PageUp'), 'End'];

if (!existsSync(COMMAND)) throw new Error('Run npm run build first.');
const scratch = await mkdtemp(join(tmpdir(), 'parea-bench-'));
const [, , kept = scratch, onlyPosts] = process.argv;
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS });

async function changePeriods(app: TimedApp): Promise<void> {
  const start = app.page.getByRole('slider', { name: 'Start of the period' });
  await start.waitFor();
  await app.report('then, until the timeline is there');
  const times: number[] = [];
  for (const key of PERIOD_KEYS) times.push(await app.press(start, key));
  await app.report('periods of nine years to one, and a month (goal: 300 ms each)', times.join(', '));
  await app.report('clearing the period', await app.click(/^Clear the period$/));
}

async function visit(
  folder: string,
  { isOverview, posts, goalMs }: DrawingCase,
  awaitsFigures: boolean,
): Promise<void> {
  const app = await TimedApp.start(browser, folder, join(scratch, 'home'));
  try {
    await app.page.getByRole('navigation').waitFor();
    await app.report('starting the app and opening the project');
    if (awaitsFigures) {
      await app.page.getByRole('figure', { name: 'People' }).getByText(/\d/).waitFor();
      await app.report('then, until the figures are there');
    }
    const longestStallMs = await app.watchStalls();
    await app.report(`first drawing (goal: ${goalMs} ms)`, await app.click(/^Network$/));
    if (isOverview) {
      // A remembered overview names no site, and until the present one has come no group can open.
      await app.page.getByRole('button', { name: /^Group 1 · / }).waitFor();
      await app.report('then, until groups can be opened');
      if (posts > 0) await changePeriods(app);
      await app.report('opening a group', await app.click(/^Group 1\b/));
    }
    console.log(`    longest stall of the window (goal: 200 ms): ${await longestStallMs()} ms`);
  } finally {
    await app.close();
  }
}

try {
  const posts = Number(onlyPosts);
  for (const size of posts ? [{ people: posts / 10, tiesEach: 5, posts, goalMs: 5000, isOverview: true }] : CASES) {
    console.log(`${size.people} people, ${size.people * size.tiesEach} listed ties, ${size.posts} posts`);
    let folder = '';
    for (const { name, isNew, awaitsFigures } of VISITS) {
      if (isNew) folder = await copyOfLargeProject(kept, await mkdtemp(join(scratch, 'visit-')), size);
      console.log(`  ${name}`);
      await visit(folder, size, awaitsFigures);
    }
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
