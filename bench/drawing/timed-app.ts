import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Browser, Locator, Page } from '@playwright/test';
import { startContender, stop, usageOf } from '../crawl/processes.ts';

export const COMMAND = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** So that a hang ends the benchmark with an error. */
const LONGEST_WAIT_MS = 300_000;

/** Of Chromium's trace, in microseconds: `dur` by the clock, and `tdur` of the thread's CPU. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The built `parea serve` and a window on it, with the clocks of both. */
export class TimedApp {
  readonly page: Page;
  readonly #browser: Browser;
  readonly #server: ChildProcess;
  #reported = { atMs: performance.now(), cpuSeconds: 0 };

  static async start(browser: Browser, folder: string, home: string): Promise<TimedApp> {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    const env = { ...process.env, PAREA_HOME: home };
    const server = startContender(COMMAND, ['serve', '--project', folder], { env, silent: true });
    const app = new TimedApp(browser, page, server);
    await page.goto(String(await once(server.stdout as Readable, 'data')).trim());
    return app;
  }

  private constructor(browser: Browser, page: Page, server: ChildProcess) {
    this.#browser = browser;
    this.page = page;
    this.#server = server;
  }

  /** Prints a step's time, which is that since the last step unless it is given, and the engine's CPU time since then. */
  async report(step: string, tookMs: number | string = Math.round(performance.now() - this.#reported.atMs)) {
    const atMs = performance.now();
    const { cpuSeconds } = await usageOf(this.#server);
    console.log(`    ${step}: ${tookMs} ms; engine's CPU ${(cpuSeconds - this.#reported.cpuSeconds).toFixed(1)} s`);
    this.#reported = { atMs, cpuSeconds };
  }

  /** Milliseconds from a click, or else a key, to the first frame with a different drawing. */
  press(control: Locator, key?: string): Promise<number> {
    return control.evaluate(
      async (element: HTMLElement, { pressed, longestMs }) => {
        const before = JSON.stringify(document.querySelector<HTMLElement>('[data-dots]')?.dataset);
        const startedAt = performance.now();
        if (pressed) element.dispatchEvent(new KeyboardEvent('keydown', { key: pressed, bubbles: true }));
        else element.click();
        for (;;) {
          await new Promise(requestAnimationFrame);
          const [drawing, tookMs] = [document.querySelector<HTMLElement>('[data-dots]'), performance.now() - startedAt];
          if (drawing && JSON.stringify(drawing.dataset) !== before) return Math.round(tookMs);
          if (tookMs > longestMs) throw new Error('The drawing did not change.');
        }
      },
      { pressed: key, longestMs: LONGEST_WAIT_MS },
    );
  }

  click(name: RegExp): Promise<number> {
    return this.press(this.page.getByRole('button', { name }));
  }

  watchStalls(): Promise<void> {
    return this.#browser.startTracing(this.page, { categories: ['disabled-by-default-devtools.timeline'] });
  }

  /** The window's longest task since `watchStalls`. Where other work shares the cores, only its CPU time says much. */
  async longestStall(): Promise<{ clockMs: number; cpuMs: number }> {
    const events: TraceEvent[] = JSON.parse(String(await this.#browser.stopTracing())).traceEvents;
    const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
    const windows = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
    const tasks = events.filter((event) => event.name === 'RunTask' && windows.has(threadOf(event)));
    const longest = (clock: 'dur' | 'tdur') =>
      Math.round(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
    return { clockMs: longest('dur'), cpuMs: longest('tdur') };
  }

  async close(): Promise<void> {
    await this.page.close();
    await stop(this.#server);
  }
}
