import { setTimeout as sleep } from 'node:timers/promises';
import pidusage from 'pidusage';
import type { Browser } from 'playwright-core';

const LOOK_EVERY_MS = 500;

/** Resolves once one of a browser's pages holds more than that. Rejects when `signal` aborts, or the browser ends. */
export async function memoryPassed(browser: Browser, maxBytes: number, signal: AbortSignal): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  try {
    for (;;) {
      await sleep(LOOK_EVERY_MS, undefined, { signal });
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
      // A process may have ended meanwhile. pidusage closes its files after a minute, but never if it is cleared.
      const usages = await pidusage(ids).catch(() => ({}));
      if (Object.values<pidusage.Status>(usages).some((usage) => usage?.memory > maxBytes)) return;
    }
  } finally {
    session.detach().catch(() => {});
  }
}
