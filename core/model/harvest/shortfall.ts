import type { CheckReason } from './check.ts';

/** Why a site gave nobody, or less than it shows. Of those that hold, the first is told. */
export const SITE_CAUSES = [
  /** The latest check for changes could not look at pages that were read before. */
  'unchecked',
  /** Not one page came, and the web archive that was asked is at fault. */
  'archive-down',
  /** Not one page came, for a reason that may pass. */
  'down',
  /** Not one page came, and asking again would not help. */
  'unfetched',
  'parked',
  'encoding',
  'needs-javascript',
  /** These two, and `unfinished`, are of pages that a browser drew. */
  'data-forbidden',
  'stays-empty',
  'challenge',
  'site-cap',
  'pages-left',
  'failures',
  'login',
  'robots',
  'refused',
  'list-cap',
  'unfinished',
  'not-archived',
  /** Links that may lead to its lists of people ask not to be followed. */
  'nofollow',
  'no-people',
] as const;

export type SiteCause = (typeof SITE_CAUSES)[number];

export interface Shortfall {
  cause: SiteCause;
  /** How many pages it holds for. */
  pages: number;
  /** The address of one of them. */
  url: string;
  /** Why they were not fetched, where the cause leaves that open. */
  reason: CheckReason | null;
}

/** Whether a web archive may have what the site no longer gives. A refusal is never got round that way. */
export function mayBeArchived({ cause, reason }: Shortfall): boolean {
  if (cause === 'down') return reason !== 'busy' && reason !== 'no-network';
  return cause === 'parked' || (cause === 'unfetched' && (reason === 'gone' || reason === 'not-archived'));
}
