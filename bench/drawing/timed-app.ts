import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Browser, Locator, Page } from '@playwright/test';
import { startContender, stop, usageOf } from '../crawl/processes.ts';

export const COMMAND = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** So that a hang ends the benchmark with an error. */
const LONGEST_WAIT_MS = 300_000;

/** The built `parea serve` and a window on it, with the clocks of both. */
export class TimedApp {
  readonly page: Page;
  readonly #server: ChildProcess;
  #reported = { atMs: performance.now(), cpuSeconds: 0 };

  static async start(browser: Browser, folder: string, home: string): Promise<TimedApp> {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    const env = { ...process.env, PAREA_HOME: home };
    const server = startContender(COMMAND, ['serve', '--project', folder], { env, silent: true });
    const app = new TimedApp(page, server);
    await page.goto(String(await once(server.stdout as Readable, 'data')).trim());
    return app;
  }

  private constructor(page: Page, server: ChildProcess) {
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

  /** Gives a function that tells the window's longest task from now on. Those under 50 ms count as none. */
  async watchStalls(): Promise<() => Promise<number>> {
    const durationsMs = await this.page.evaluateHandle(() => {
      const all = [0];
      new PerformanceObserver((tasks) => all.push(...tasks.getEntries().map(({ duration }) => duration))).observe({
        type: 'longtask',
      });
      return all;
    });
    return async () => Math.max(...(await durationsMs.jsonValue()));
  }

  async close(): Promise<void> {
    await this.page.close();
    await stop(this.#server);
  }
}
