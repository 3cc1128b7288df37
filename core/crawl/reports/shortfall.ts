// Finds out why a site gave nobody, or less than it shows. A new cause is an entry here, one in `SITE_CAUSES`, and its words.

import { PASSING_FAILURES, type PageReason } from '../../model/harvest/page-reasons.ts';
import { type Shortfall, SITE_CAUSES, type SiteCause } from '../../model/harvest/shortfall.ts';
import { commonestReason } from '../../store/harvest/page-counts.ts';
import { uncheckedOfSite } from '../../store/harvest/refresh/check-results.ts';
import { hasDatedSeed } from '../../store/pages/captures.ts';
import { type Finding, inState, type SiteFacts, withObstacle, withReason } from '../../store/queries/shortfalls.ts';
import { mayPass } from '../run/retry-policy.ts';
import { unfollowedLists } from './unfollowed-lists.ts';

function nothingFetched(site: SiteFacts, isPassing: boolean): Finding {
  const reason = site.pages === 0 ? commonestReason(site.database, site.id) : undefined;
  return reason && mayPass(reason) === isPassing ? withReason(site, [reason]) : undefined;
}

/** Where people were found, pages that nothing marked as theirs are no loss. */
function barred(site: SiteFacts, reason: PageReason): Finding {
  const found = withReason(site, [reason], true);
  if (found || site.hasPeople) return found;
  const others = withReason(site, [reason]);
  return others && others.pages >= site.pages ? others : undefined;
}

const FINDERS: Record<SiteCause, (site: SiteFacts) => Finding> = {
  'archive-down': (site) => (hasDatedSeed(site.database, site.id) ? nothingFetched(site, true) : undefined),
  parked: (site) => (site.hasPeople ? undefined : withObstacle(site, 'parked')),
  'not-archived': (site) => barred(site, 'not-archived'),
  unchecked: ({ database, id }) => uncheckedOfSite(database, id),
  down: (site) => nothingFetched(site, true),
  unfetched: (site) => nothingFetched(site, false),
  'needs-javascript': (site) => withObstacle(site, 'needs-javascript'),
  encoding: (site) => withObstacle(site, 'encoding'),
  'data-forbidden': (site) => withObstacle(site, 'data-forbidden'),
  'stays-empty': (site) => withObstacle(site, 'stays-empty'),
  unfinished: (site) => withObstacle(site, 'unfinished'),
  challenge: (site) => withObstacle(site, 'challenge'),
  'site-cap': (site) => withReason(site, ['site-cap']),
  'pages-left': (site) => inState(site, 'queued'),
  failures: (site) => withReason(site, PASSING_FAILURES),
  login: (site) => withObstacle(site, 'login'),
  robots: (site) => barred(site, 'robots'),
  refused: (site) => barred(site, 'refused'),
  'list-cap': (site) => withReason(site, ['list-cap']),
  nofollow: (site) =>
    unfollowedLists(site.database, site.id) ?? (site.hasPeople ? undefined : barred(site, 'nofollow')),
  'no-people': (site) => (site.hasPeople ? undefined : inState(site, 'fetched')),
};

export function shortfallOf(site: SiteFacts): Shortfall | null {
  for (const cause of SITE_CAUSES) {
    const found = FINDERS[cause](site);
    if (found) return { cause, pages: found.pages, url: found.url, reason: found.reason };
  }
  return null;
}
