import type { Api } from '../../../core/api/router.ts';
import { MAX_REPORT_ROWS, type SiteReport } from '../../../core/model/harvest/harvest.ts';
import { mayBeArchived, type SiteCause } from '../../../core/model/harvest/shortfall.ts';
import { describeSite } from '../../../core/words/site-sentence.ts';
import { printable } from './print.ts';

/** Of the sites that the analyst did not name. A crawl may pass through thousands. */
const MAX_OTHER_SITES = 10;
const AGAIN = 'Run it again later.';
const ASK_ARCHIVE = 'To ask a web archive for it, give its address with --as-of <date>.';

/** What stands for the button of the Harvest screen. */
const NEXT_STEPS: Partial<Record<SiteCause, (report: SiteReport) => string>> = {
  'archive-down': () => AGAIN,
  down: () => AGAIN,
  unfetched: ({ shortfall }) => (shortfall?.reason === 'private-address' ? 'See --allow-private.' : ''),
  encoding: ({ site }) => `Choose it with "parea encoding ${site} --project <dir>".`,
  'needs-javascript': () => 'Install one, and run it again with --browser.',
  'site-cap': () => 'See --max-pages-per-site.',
  'not-archived': () => 'See --window.',
  failures: () => AGAIN,
  'list-cap': () => 'See --max-people-per-list.',
};

function lineOf(report: SiteReport): string {
  const step = report.shortfall && NEXT_STEPS[report.shortfall.cause]?.(report);
  const offer = report.isHome && report.shortfall && mayBeArchived(report.shortfall) && ASK_ARCHIVE;
  return [`${report.site}:`, ...describeSite(report, 'en', Date.now()), step, offer].filter(Boolean).join(' ');
}

/** Says why each site gave nobody, or less than it shows. */
export async function summariseSites(api: Api): Promise<void> {
  const short: SiteReport[] = [];
  for (let offset = 0, total = 1; offset < total; offset += MAX_REPORT_ROWS) {
    const part = await api.harvest.sites({ offset, limit: MAX_REPORT_ROWS });
    short.push(...part.sites.filter(({ state, shortfall }) => shortfall || state === 'waiting'));
    total = part.total;
  }
  const shown = short.filter(({ isHome }) => isHome).length + MAX_OTHER_SITES;
  for (const report of short.slice(0, shown)) console.error(printable(lineOf(report)));
  if (short.length > shown) console.error(`Other sites that fell short: ${short.length - shown}. The app lists them.`);
}
