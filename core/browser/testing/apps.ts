import { afterAll, beforeEach } from 'vitest';
import { READ_HERE } from '../../crawl/testing/harvest.ts';
import { unpackRecord } from '../../store/archive/warc.ts';
import { LocalVisitor } from '../../visit/local-visitor.ts';
import { answer } from '../../visit/testing/server.ts';
import { BrowserDrawer } from '../browser-drawer.ts';
import { findBrowser } from '../installed.mjs';

export const BROWSER = findBrowser();
export const NO_BROWSER = 'no Chrome, Chromium or Edge was found; PAREA_BROWSER names one';
export const USER_AGENT = 'Parea/test';

/** Gives a `visit` in one browser for all of a file's tests, which are skipped without one. */
export function withBrowser(limits = {}) {
  const shared = new BrowserDrawer(BROWSER, limits);
  const drawer = { draw: (job, signal) => shared.draw(job, signal), async close() {} };
  beforeEach(({ skip }) => skip(!BROWSER, NO_BROWSER));
  afterAll(() => shared.close());

  /** The result, with the page's findings and `html` if it was read. */
  async function visit(url, { fetcher = {}, maxListRows = 1_000, ...given } = {}) {
    const visitor = new LocalVisitor(READ_HERE, fetcher, drawer);
    const job = { url, wants: 'page', userAgent: USER_AGENT, allowPrivate: true, drawing: { maxListRows }, ...given };
    const result = await visitor.visit(job, new AbortController().signal).finally(() => visitor.close());
    if (result.outcome !== 'read') return result;
    const { record, findings } = result.reading;
    return { ...findings, html: Buffer.from(await unpackRecord(record)).toString() };
  }
  return { visit };
}

/** A page with nothing on it but `root`, and a module that may fill it. */
export function shell(code) {
  return `<!DOCTYPE html><meta charset="utf-8"><div id="root"></div><script type="module">${code}</script>`;
}

export const json = (value, headers = {}) =>
  answer(200, { 'content-type': 'application/json', ...headers }, JSON.stringify(value));
export const script = (code) => answer(200, { 'content-type': 'text/javascript' }, code);
