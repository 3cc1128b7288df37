// How much of each list has been seen, so that a hidden or refused list is never read as an empty one.

import { RELATIONS, type Relation } from '../../model/claims.ts';
import type { Coverage, CoverageState } from '../../model/graph.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { append, NONE } from '../collections.ts';
import type { Entry, TieEntry } from '../ledger/entries.ts';
import { type Fates, followRedirects } from '../ledger/fates.ts';
import { methodsIn } from '../method-set.ts';

/** The member that a tie adds to one of the entry's lists. One page can hold several. */
function memberOf({ from, to, kind }: TieEntry, entry: Entry, relation: Relation): Entry | null {
  if (relation === 'followers') return to === entry ? from : null;
  if (from !== entry) return relation === 'members' && to === entry ? from : null;
  const isFollow = kind === 'follows';
  return (relation === 'following') === isFollow && (relation !== 'friends' || kind !== 'blogroll') ? to : null;
}

function countMembers(entry: Entry, relation: Relation, lists: Entry['lists']): number {
  const members = new Set<Entry | null>([null]);
  for (const { sheet } of lists) for (const tie of sheet.ties) members.add(memberOf(tie, entry, relation));
  return members.size - 1;
}

/** The lists that an account would have, had its page been read. */
function usualRelations(entry: Entry): readonly Relation[] {
  return methodsIn(entry.methods).includes('activitypub') ? ['followers', 'following'] : ['friends'];
}

export class CoverageReader {
  readonly #fates: Fates;
  readonly #pagesRead: ReadonlySet<string>;
  readonly #unreadLists = new Map<string, { relation: Relation; state: CoverageState }[]>();

  constructor(fates: Fates, pagesRead: ReadonlySet<string>) {
    this.#fates = fates;
    this.#pagesRead = pagesRead;
    for (const { list, state } of fates.unread.values()) {
      if (list) append(this.#unreadLists, list.account, { relation: list.relation, state });
    }
  }

  of(entry: Entry): readonly Coverage[] {
    const closed = this.#whyClosed(entry);
    const unreadLists = this.#unreadLists.get(entry.key) ?? NONE;
    if (!closed && entry.lists.length + unreadLists.length === 0) return NONE;
    const coverage: Coverage[] = [];
    for (const relation of RELATIONS) {
      const lists = entry.lists.filter((list) => list.relation === relation);
      const refusal = unreadLists.find((list) => list.relation === relation)?.state;
      const isUsual =
        closed && (entry.optedOut || entry.lists.length === 0) && usualRelations(entry).includes(relation);
      if (lists.length > 0 || refusal || isUsual)
        coverage.push(this.#ofList(entry, relation, lists, closed ?? refusal));
    }
    return coverage;
  }

  #ofList(entry: Entry, relation: Relation, lists: Entry['lists'], closed: CoverageState | undefined): Coverage {
    const seen = countMembers(entry, relation, lists);
    const total = lists.reduce<number | null>(
      (most, list) => (list.total === null ? most : Math.max(most ?? 0, list.total)),
      null,
    );
    const unfollowed = lists.flatMap(({ next }) => (next && !this.#wasRead(next) ? [next] : []));
    const obstacle = closed ?? unfollowed.map((url) => this.#fateOf(url)).find(Boolean);
    let state: CoverageState = unfollowed.length > 0 || seen < (total ?? 0) ? 'cut-short' : 'complete';
    if (seen === 0) state = lists.some(({ hidden }) => hidden) ? 'hidden' : (obstacle ?? state);
    return { account: entry.key, relation, state, seen, total };
  }

  #whyClosed(entry: Entry): CoverageState | undefined {
    // A project may include such accounts, and then their lists have been asked for.
    if (entry.optedOut && !entry.lists.some(({ next, total }) => total !== null || (next && this.#wasRead(next)))) {
      return 'opted-out';
    }
    return entry.loose && this.#fates.unread.size > 0 ? this.#fateOf(pageOfAddress(entry.key)) : undefined;
  }

  #wasRead(url: string): boolean {
    return this.#pagesRead.has(followRedirects(this.#fates.redirects, url));
  }

  #fateOf(url: string): CoverageState | undefined {
    return this.#fates.unread.get(followRedirects(this.#fates.redirects, url))?.state;
  }
}
