import type { Api, Outputs } from '../../../core/api/router.ts';
import type { CheckReport } from '../../../core/model/harvest/check.ts';
import type { HarvestStatus, Totals } from '../../../core/model/harvest/harvest.ts';
import type { PageReason } from '../../../core/model/harvest/page-reasons.ts';
import { Problem } from '../../../core/model/problem.ts';
import { CHECK_COUNTS, checkCountWords } from '../../../core/words/check.ts';
import { en } from '../../../core/words/format.ts';
import { pageReasonWords } from '../../../core/words/page-reasons.ts';
import { skippingWords } from '../../../core/words/skipping.ts';
import { printable, printLine } from './print.ts';
import { summariseSites } from './site-summary.ts';

const TERMINAL_EVERY_MS = 250;
const LOG_EVERY_MS = 5_000;
/** The app waits for the network for ever. A command has to end, and its only site may have lost its name for good. */
export const MAX_OFFLINE_MS = 5 * 60_000;
const CLEAR_LINE = '\r\x1b[K';
const OPTION_FOR: Partial<Record<PageReason, string>> = {
  'private-address': '--allow-private',
  'nothing-new': '--take-all',
};

const LARGEST_KINDS = 10;

/** Says which kinds of address were skipped, and why. */
async function summariseSkipped(api: Api): Promise<void> {
  const { causes, tried } = skippingWords.en;
  for (const kind of await api.harvest.skippedKinds({ limit: LARGEST_KINDS })) {
    const why = `${causes[kind.cause].toLowerCase()} (${tried(kind.tried)})`;
    console.error(printable(`  ${en.number(kind.pages)} like ${kind.site}${kind.pattern}: ${why}`));
  }
}

function totalsOf({ pages, accounts, ties }: Totals): string {
  return `${en.count(pages, 'page', 'pages')}, ${en.count(accounts, 'account', 'accounts')}, ${en.count(ties, 'tie', 'ties')}`;
}

/** As the screens and exports count them: accounts are joined into people, and each kind of talk is a tie. */
function projectTotalsOf({ pages, people, ties }: Outputs['people']['totals']): string {
  return `${en.count(pages, 'page', 'pages')}, ${en.count(people, 'person', 'people')}, ${en.count(ties, 'tie', 'ties')}`;
}

function paceOf({ pagesPerMinute, remainingMs, isQueueGrowing }: HarvestStatus): string {
  const left = remainingMs ? `, ${isQueueGrowing ? 'at least' : 'about'} ${en.duration(remainingMs)} left` : '';
  return `${pagesPerMinute} a minute${left}`;
}

function progressOf(status: HarvestStatus & Totals): string {
  const pace = status.phase === 'offline' ? 'waiting for the network' : paceOf(status);
  return `${totalsOf(status)}; ${status.queued} queued, ${pace}${status.nearlyFull ? '; project nearly full' : ''}`;
}

function summaryOf({ pages }: CheckReport): string {
  const counts = CHECK_COUNTS.filter((name) => pages[name] > 0).map((name) => checkCountWords.en[name](pages[name]));
  if (pages.waiting > 0) counts.push(`${pages.waiting.toLocaleString('en')} to go`);
  return `Check for changes, in pages: ${counts.join(', ') || 'none to check'}.`;
}

function couldNotLook({ pages }: CheckReport): boolean {
  return pages.unchecked > 0 && Object.entries(pages).every(([name, count]) => name === 'unchecked' || count === 0);
}

async function explain(api: Api, status: HarvestStatus): Promise<void> {
  for (const { state, reason, pages } of await api.harvest.reasons({})) {
    const hint = OPTION_FOR[reason] ? ` (see ${OPTION_FOR[reason]})` : '';
    console.error(`${en.count(pages, 'page', 'pages')} ${state}: ${pageReasonWords.en[reason][0]}${hint}`);
    if (reason === 'nothing-new') await summariseSkipped(api);
  }
  if (status.optedOut > 0)
    console.error(
      `${en.count(status.optedOut, 'account', 'accounts')} not discoverable (off by choice, or never set): details, lists and profile pages were left out; --include-opted-out collects them`,
    );
  if (status.walk)
    console.error(
      `The walk took ${status.walk.steps} steps: ${status.walk.meanContacts.toFixed(1)} contacts a person.`,
    );
  if (status.cause === 'page-limit')
    console.error(`Reached the page limit with ${status.queued} queued (see --max-pages).`);
}

/** Shows progress until the crawl ends. Ctrl+C stops it with everything saved. */
export async function followCrawl(api: Api): Promise<void> {
  const { isTTY } = process.stderr;
  const everyMs = isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS;
  const stop = () => api.harvest.stop();
  // Counted in ticks, so that the time a laptop sleeps is left out.
  let offlineMs = 0;
  const show = async () => {
    const status = { ties: await api.harvest.ties(), ...(await api.harvest.status()) };
    if (offlineMs < MAX_OFFLINE_MS) offlineMs = status.phase === 'offline' ? offlineMs + everyMs : 0;
    if (offlineMs >= MAX_OFFLINE_MS) return stop();
    const line = progressOf(status);
    process.stderr.write(isTTY ? CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1) : `${line}\n`);
  };
  const timer = setInterval(show, everyMs);
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const status = await api.harvest.ended().finally(() => {
    clearInterval(timer);
    process.off('SIGINT', stop).off('SIGTERM', stop);
    if (isTTY) process.stderr.write(CLEAR_LINE);
  });
  await explain(api, status);
  await summariseSites(api);
  const check = await api.harvest.check();
  if (check) console.error(summaryOf(check));
  await printLine(projectTotalsOf(await api.people.totals()));
  if (status.error) throw new Problem('crawl-failed', status.error.message);
  if (status.cause === 'database-full') {
    throw new Problem(
      'database-full',
      'The project has reached its size limit. Everything is saved; go on in a new one.',
    );
  }
  if (status.cause === 'told-to-wait') {
    throw new Problem('told-to-wait', 'No page was fetched, because a site asks for a long wait. Run it again later.');
  }
  if (offlineMs >= MAX_OFFLINE_MS) {
    const message =
      'The network is down, or the site’s name no longer exists. Everything is saved; run it again to go on.';
    throw new Problem('offline', message);
  }
  if (status.phase === 'stopped')
    throw new Problem('stopped', 'Stopped, with everything saved. Run it again to go on.');
  if (check && couldNotLook(check)) {
    throw new Problem('not-checked', 'No page could be checked. The totals are those of the last reading.');
  }
}
