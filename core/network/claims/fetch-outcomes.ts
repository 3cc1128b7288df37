import type { ListOf } from '../../model/pages/claims.ts';
import type { Reader } from '../../store/database.ts';
import { eachRedirectedOrUnread } from '../../store/queries/claim-rows.ts';

/** What became of the pages that were asked for and not read, by address. */
export interface FetchOutcomes {
  redirects: ReadonlyMap<string, string>;
  /** `list` is the one that led there. */
  unread: ReadonlyMap<string, { state: 'refused' | 'gone'; list: ListOf | null }>;
}

export function readFetchOutcomes(database: Reader, removedPages: ReadonlySet<number>): FetchOutcomes {
  const redirects = new Map<string, string>();
  const unread = new Map<string, { state: 'refused' | 'gone'; list: ListOf | null }>();
  eachRedirectedOrUnread(database, ([id, url, target, reason, account, relation]) => {
    if (removedPages.has(id)) return;
    const list = account && relation ? { account, relation } : null;
    if (target) redirects.set(url, target);
    else unread.set(url, { state: reason === 'gone' ? 'gone' : 'refused', list });
  });
  return { redirects, unread };
}

const MAX_REDIRECT_HOPS = 10;

/** Where a request for a page ends. In a loop that is still a page that redirects. */
export function followRedirects(redirects: FetchOutcomes['redirects'], url: string): string {
  let destination = url;
  for (let hop = 0; hop < MAX_REDIRECT_HOPS && redirects.has(destination); hop++) {
    destination = redirects.get(destination) ?? destination;
  }
  return destination;
}
