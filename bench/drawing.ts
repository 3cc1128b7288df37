/** `npm run bench:drawing [-- FOLDER]`: how fast the built app draws a network. Projects in a given folder are kept. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { copyOfLargeProject } from '../core/network/testing/large-project.ts';
import { findBrowser, QUIET_BROWSER_FLAGS } from '../scripts/launch/programs.mjs';

const COMMAND = fileURLToPath(new URL('../out/main/cli.js', import.meta.url));
const CASES = [
  { people: 2000, tiesEach: 4, goalMs: 2000, isOverview: false },
  { people: 100_000, tiesEach: 5, goalMs: 5000, isOverview: true },
];

if (!existsSync(COMMAND)) throw new Error('Run npm run build first.');
const scratch = await mkdtemp(join(tmpdir(), 'parea-bench-'));
const [, , kept = scratch] = process.argv;
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS });

/** From the click to the first frame with a different drawing, and the window's longest task on the way. */
async function timeClick(page: Page, name: string | RegExp): Promise<string> {
  const { tookMs, stallMs } = await page.getByRole('button', { name }).evaluate(async (button: HTMLElement) => {
    const before = document.querySelector<HTMLElement>('[data-dots]')?.dataset.dots;
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    const startedAt = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector<HTMLElement>('[data-dots]')?.dataset.dots === before);
    const durations = [...tasks, ...observer.takeRecords()].map(({ duration }) => duration);
    return { tookMs: performance.now() - startedAt, stallMs: Math.max(0, ...durations) };
  });
  return `${tookMs.toFixed(0)} ms; longest stall of the window ${stallMs.toFixed(0)} ms`;
}

async function visit(folder: string, what: string, isOverview: boolean): Promise<void> {
  const startedAt = performance.now();
  const env = { ...process.env, PAREA_HOME: join(scratch, 'home') };
  const server = spawn(process.execPath, [COMMAND, 'serve', '--project', folder], { env });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
  page.setDefaultTimeout(0);
  try {
    await page.goto(String(await once(server.stdout, 'data')).trim());
    await page.getByRole('navigation').waitFor();
    await page.getByRole('main').getByRole('button').first().waitFor();
    console.log(
      `  starting the app, opening the project and its first screen: ${(performance.now() - startedAt).toFixed(0)} ms`,
    );
    const clickedAt = performance.now();
    console.log(`  ${what}: ${await timeClick(page, /^Network$/)}`);
    if (!isOverview) return;
    // A remembered overview names no site, and until the present one has come no group can open.
    await page.getByRole('button', { name: /^Group 1 · / }).waitFor();
    console.log(`  from that click until groups can be opened: ${(performance.now() - clickedAt).toFixed(0)} ms`);
    console.log(`  opening a group: ${await timeClick(page, /^Group 1\b/)}`);
  } finally {
    await page.close();
    server.kill('SIGINT');
    await once(server, 'close');
  }
}

try {
  for (const { people, tiesEach, goalMs, isOverview } of CASES) {
    const folder = await copyOfLargeProject(kept, scratch, { people, tiesEach });
    console.log(`${people} people, ${people * tiesEach} ties (goal: ${goalMs} ms from the click to the drawing)`);
    await visit(folder, 'first drawing, with groups and layout', isOverview);
    await visit(folder, 'drawing from the remembered map', isOverview);
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
