// How much of each list has been seen, so that a hidden or refused list is never read as an empty one.

import type { Coverage, CoverageState } from '../../model/graph/graph.ts';
import { RELATIONS, type Relation } from '../../model/pages/claims.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { ClaimedTie, KnownAccount, PageVersion } from '../claims/accounts.ts';
import { type FetchOutcomes, followRedirects } from '../claims/fetch-outcomes.ts';
import { append, NONE } from '../collections.ts';
import { methodsIn } from '../method-set.ts';

type ListPart = KnownAccount['lists'][number];

/** The member that a tie adds to one of the entry's lists. One page can hold several. */
function memberOf({ from, to, kind }: ClaimedTie, account: KnownAccount, relation: Relation): KnownAccount | null {
  if (relation === 'followers') return to === account ? from : null;
  if (from !== account) return relation === 'members' && to === account ? from : null;
  const isFollow = kind === 'follows';
  return (relation === 'following') === isFollow && (relation !== 'friends' || kind !== 'blogroll') ? to : null;
}

function membersOn({ version, relation }: ListPart, account: KnownAccount): KnownAccount[] {
  return version.ties.flatMap((tie) => memberOf(tie, account, relation) ?? []);
}

/** The lists that an account would have, had its page been read. */
function usualRelations(account: KnownAccount): readonly Relation[] {
  return methodsIn(account.methods).includes('activitypub') ? ['followers', 'following'] : ['friends'];
}

/** On an HTML page `malformed` is said of a block of data, and not of the page. */
function isReadWhole({ obstacle, isHtml }: PageVersion): boolean {
  return obstacle === null || obstacle === 'encoding' || (isHtml && obstacle === 'malformed');
}

export class CoverageReader {
  readonly #outcomes: FetchOutcomes;
  readonly #pagesRead: ReadonlyMap<string, PageVersion>;
  readonly #unreadLists = new Map<string, { relation: Relation; state: CoverageState }[]>();

  constructor(outcomes: FetchOutcomes, pagesRead: ReadonlyMap<string, PageVersion>) {
    this.#outcomes = outcomes;
    this.#pagesRead = pagesRead;
    for (const { list, state } of outcomes.unread.values()) {
      if (list) append(this.#unreadLists, list.account, { relation: list.relation, state });
    }
  }

  of(account: KnownAccount): readonly Coverage[] {
    const closed = this.#whyClosed(account);
    const unreadLists = this.#unreadLists.get(account.key) ?? NONE;
    if (!closed && account.lists.length + unreadLists.length === 0) return NONE;
    const coverage: Coverage[] = [];
    for (const relation of RELATIONS) {
      const lists = account.lists.filter((list) => list.relation === relation);
      const refusal = unreadLists.find((list) => list.relation === relation)?.state;
      const isUsual =
        closed && (account.optedOut || account.lists.length === 0) && usualRelations(account).includes(relation);
      if (lists.length > 0 || refusal || isUsual)
        coverage.push(this.#ofList(account, relation, lists, closed ?? refusal));
    }
    return coverage;
  }

  #ofList(account: KnownAccount, relation: Relation, parts: ListPart[], closed: CoverageState | undefined): Coverage {
    const members = new Map(parts.map((part) => [part, membersOn(part, account)]));
    const seen = new Set([...members.values()].flat()).size;
    const total = parts.reduce<number | null>(
      (most, part) => (part.total === null ? most : Math.max(most ?? 0, part.total)),
      null,
    );
    // A notice at a list's address looks like a page of it with nobody on it. Only a count tells the two apart.
    const mayEnd = (part: ListPart) =>
      !part.version.isHtml || total !== null || seen === 0 || members.get(part)?.length !== 0;
    const isComplete = seen >= (total ?? 0) && this.#allReachAnEnd(parts, mayEnd);
    const obstacle = closed ?? parts.map(({ next }) => next && this.#obstacleAt(next)).find(Boolean);
    let state: CoverageState = isComplete ? 'complete' : 'cut-short';
    if (seen === 0) state = parts.some(({ hidden }) => hidden) ? 'hidden' : obstacle || state;
    return { account: account.key, relation, state, seen, total };
  }

  /** Whether each part leads through parts of the same list to a last one: not to another page, nor round in a circle. */
  #allReachAnEnd(parts: ListPart[], mayEnd: (part: ListPart) => boolean): boolean {
    const ended = parts.filter((part) => part.next === null && mayEnd(part));
    const before = new Map<PageVersion | undefined, ListPart[]>();
    for (const part of parts) if (part.next) append(before, this.#versionAt(part.next), part);
    for (const { version } of ended) {
      for (const part of before.get(version) ?? NONE) ended.push(part);
      before.delete(version);
    }
    return ended.length === parts.length && parts.every(({ version }) => isReadWhole(version));
  }

  #whyClosed(account: KnownAccount): CoverageState | undefined {
    // A project may include such accounts, and then their lists have been asked for.
    if (
      account.optedOut &&
      !account.lists.some(({ next, total }) => total !== null || (next && this.#versionAt(next)))
    ) {
      return 'opted-out';
    }
    const page = account.loose && this.#outcomes.unread.size > 0 && pageOfAddress(account.key);
    return page ? this.#outcomes.unread.get(followRedirects(this.#outcomes.redirects, page))?.state : undefined;
  }

  #versionAt(url: string): PageVersion | undefined {
    return this.#pagesRead.get(followRedirects(this.#outcomes.redirects, url));
  }

  #obstacleAt(url: string): CoverageState | undefined {
    const obstacle = this.#versionAt(url)?.obstacle;
    if (obstacle === 'login' || obstacle === 'challenge') return 'refused';
    return this.#outcomes.unread.get(followRedirects(this.#outcomes.redirects, url))?.state;
  }
}
