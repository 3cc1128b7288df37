import pLimit from 'p-limit';
import type { Browser } from 'playwright-core';
import { launchBrowser } from './launch.ts';

/** A drawing mostly waits for its host's turn, so a few at once keep a crawl of several such sites going. */
const MAX_BROWSERS = 3;
const MAX_IDLE_MS = 30_000;

/** Lends each page a browser to itself, so that one which must be ended takes no other page with it. */
export class BrowserPool {
  readonly #executablePath: string;
  readonly #inTurn = pLimit(MAX_BROWSERS);
  /** With the timers that close them. */
  readonly #idle = new Map<Browser, NodeJS.Timeout>();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(executablePath: string) {
    this.#executablePath = executablePath;
  }

  /** Null if no browser would start. One that `use` rejects with is never lent again. */
  lend<Result>(use: (browser: Browser) => Promise<Result>, signal: AbortSignal): Promise<Result | null> {
    return this.#track(
      this.#inTurn(async () => {
        signal.throwIfAborted();
        const browser = this.#takeIdle() ?? (await launchBrowser(this.#executablePath).catch(() => null));
        if (!browser) return null;
        try {
          const result = await use(browser);
          this.#idle.set(browser, setTimeout(() => this.#end(browser), MAX_IDLE_MS).unref());
          return result;
        } catch (error) {
          this.#end(browser);
          throw error;
        }
      }),
    );
  }

  /** Waits for the browsers that are lent. */
  async close(): Promise<void> {
    while (this.#idle.size + this.#underWay.size > 0) {
      for (const browser of this.#idle.keys()) this.#end(browser);
      await Promise.allSettled(this.#underWay);
    }
  }

  #takeIdle(): Browser | undefined {
    for (const browser of this.#idle.keys()) {
      this.#forget(browser);
      if (browser.isConnected()) return browser;
    }
    return undefined;
  }

  #forget(browser: Browser): void {
    clearTimeout(this.#idle.get(browser));
    this.#idle.delete(browser);
  }

  #end(browser: Browser): void {
    this.#forget(browser);
    this.#track(browser.close());
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    const done = () => this.#underWay.delete(work);
    this.#underWay.add(work);
    work.then(done, done);
    return work;
  }
}
