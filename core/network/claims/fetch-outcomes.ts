import type { ListOf, Relation } from '../../model/pages/claims.ts';
import type { Reader } from '../../store/database.ts';
import { isRedirectedOrUnread } from '../../store/schema/claims.sql.ts';
import { eachRow } from './columns.ts';

/** What became of the pages that were asked for and not read, by address. */
export interface FetchOutcomes {
  redirects: ReadonlyMap<string, string>;
  /** `list` is the one that led there. */
  unread: ReadonlyMap<string, { state: 'refused' | 'gone'; list: ListOf | null }>;
}

type OutcomeRow = [number, string, string | null, string | null, string | null, Relation | null];

export function readFetchOutcomes(database: Reader, removedPages: ReadonlySet<number>): FetchOutcomes {
  const redirects = new Map<string, string>();
  const unread = new Map<string, { state: 'refused' | 'gone'; list: ListOf | null }>();
  const query = {
    columns: ['pages.id', 'pages.url', 'target.url', 'pages.reason', 'pages.list_account', 'pages.list_relation'],
    from: `pages LEFT JOIN pages AS target ON target.id = pages.redirect_id WHERE ${isRedirectedOrUnread('pages')}`,
  };
  eachRow<OutcomeRow>(database, query, ([id, url, target, reason, account, relation]) => {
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
