import { once } from 'node:events';
import type { Browser } from 'playwright-core';
import type { Drawer, Drawing, DrawJob } from '../visit/drawer.ts';
import { BrowserPool } from './browser-pool.ts';
import { type DrawingLimits, drawPage } from './draw-page.ts';
import { memoryPassed } from './memory.ts';
import { Subresources } from './subresources.ts';

const DRAWING_LIMITS: DrawingLimits = {
  maxHangMs: 20_000,
  maxDrawingMs: 300_000,
  maxRequests: 250,
  maxMemoryBytes: 2 ** 30,
};

/** Draws pages in a browser that is installed. None is started until a page needs it. */
export class BrowserDrawer implements Drawer {
  readonly #pool: BrowserPool;
  readonly #limits: DrawingLimits;
  readonly #subresources = new Subresources();

  constructor(executablePath: string, limits: Partial<DrawingLimits> = {}) {
    this.#pool = new BrowserPool(executablePath);
    this.#limits = { ...DRAWING_LIMITS, ...limits };
  }

  async draw(job: DrawJob, signal: AbortSignal): Promise<Drawing> {
    try {
      const drawing = await this.#pool.lend((browser) => this.#drawIn(browser, job, signal), signal);
      return drawing ?? { outcome: 'unread', reason: 'browser-broken' };
    } catch {
      signal.throwIfAborted();
      return { outcome: 'unread', reason: 'not-drawn' };
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #drawIn(browser: Browser, job: DrawJob, stop: AbortSignal): Promise<Drawing> {
    stop.throwIfAborted();
    const over = new AbortController();
    const signal = AbortSignal.any([stop, over.signal]);
    const limits = this.#limits;
    const ending = Promise.race([once(signal, 'abort'), memoryPassed(browser, limits.maxMemoryBytes, signal)]);
    try {
      return await Promise.race([
        drawPage(job, { browser, subresources: this.#subresources, limits, signal }),
        ending.then(() => Promise.reject(new Error('The page was stopped.'))),
      ]);
    } finally {
      over.abort();
    }
  }
}
