// How much of each list has been seen, so that a hidden or refused list is never read as an empty one.

import type { Coverage, CoverageState } from '../../model/graph/graph.ts';
import { RELATIONS, type Relation } from '../../model/pages/claims.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { append, NONE } from '../collections.ts';
import type { Entry, Sheet, TieEntry } from '../ledger/entries.ts';
import { type Fates, followRedirects } from '../ledger/fates.ts';
import { methodsIn } from '../method-set.ts';

type ListPart = Entry['lists'][number];

/** The member that a tie adds to one of the entry's lists. One page can hold several. */
function memberOf({ from, to, kind }: TieEntry, entry: Entry, relation: Relation): Entry | null {
  if (relation === 'followers') return to === entry ? from : null;
  if (from !== entry) return relation === 'members' && to === entry ? from : null;
  const isFollow = kind === 'follows';
  return (relation === 'following') === isFollow && (relation !== 'friends' || kind !== 'blogroll') ? to : null;
}

function membersOn({ sheet, relation }: ListPart, entry: Entry): Entry[] {
  return sheet.ties.flatMap((tie) => memberOf(tie, entry, relation) ?? []);
}

/** The lists that an account would have, had its page been read. */
function usualRelations(entry: Entry): readonly Relation[] {
  return methodsIn(entry.methods).includes('activitypub') ? ['followers', 'following'] : ['friends'];
}

/** On an HTML page `malformed` is said of a block of data, and not of the page. */
function isReadWhole({ obstacle, isHtml }: Sheet): boolean {
  return obstacle === null || (isHtml && obstacle === 'malformed');
}

export class CoverageReader {
  readonly #fates: Fates;
  readonly #pagesRead: ReadonlyMap<string, Sheet>;
  readonly #unreadLists = new Map<string, { relation: Relation; state: CoverageState }[]>();

  constructor(fates: Fates, pagesRead: ReadonlyMap<string, Sheet>) {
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

  #ofList(entry: Entry, relation: Relation, parts: ListPart[], closed: CoverageState | undefined): Coverage {
    const members = new Map(parts.map((part) => [part, membersOn(part, entry)]));
    const seen = new Set([...members.values()].flat()).size;
    const total = parts.reduce<number | null>(
      (most, part) => (part.total === null ? most : Math.max(most ?? 0, part.total)),
      null,
    );
    // A notice at a list's address looks like a page of it with nobody on it. Only a count tells the two apart.
    const mayEnd = (part: ListPart) =>
      !part.sheet.isHtml || total !== null || seen === 0 || members.get(part)?.length !== 0;
    const isComplete = seen >= (total ?? 0) && this.#allReachAnEnd(parts, mayEnd);
    const obstacle = closed ?? parts.map(({ next }) => next && this.#fateOf(next)).find(Boolean);
    let state: CoverageState = isComplete ? 'complete' : 'cut-short';
    if (seen === 0) state = parts.some(({ hidden }) => hidden) ? 'hidden' : obstacle || state;
    return { account: entry.key, relation, state, seen, total };
  }

  /** Whether each part leads through parts of the same list to a last one: not to another page, nor round in a circle. */
  #allReachAnEnd(parts: ListPart[], mayEnd: (part: ListPart) => boolean): boolean {
    const ended = parts.filter((part) => part.next === null && mayEnd(part));
    const before = new Map<Sheet | undefined, ListPart[]>();
    for (const part of parts) if (part.next) append(before, this.#sheetAt(part.next), part);
    for (const { sheet } of ended) {
      for (const part of before.get(sheet) ?? NONE) ended.push(part);
      before.delete(sheet);
    }
    return ended.length === parts.length && parts.every(({ sheet }) => isReadWhole(sheet));
  }

  #whyClosed(entry: Entry): CoverageState | undefined {
    // A project may include such accounts, and then their lists have been asked for.
    if (entry.optedOut && !entry.lists.some(({ next, total }) => total !== null || (next && this.#sheetAt(next)))) {
      return 'opted-out';
    }
    const page = entry.loose && this.#fates.unread.size > 0 && pageOfAddress(entry.key);
    return page ? this.#fates.unread.get(followRedirects(this.#fates.redirects, page))?.state : undefined;
  }

  #sheetAt(url: string): Sheet | undefined {
    return this.#pagesRead.get(followRedirects(this.#fates.redirects, url));
  }

  #fateOf(url: string): CoverageState | undefined {
    const obstacle = this.#sheetAt(url)?.obstacle;
    if (obstacle === 'login' || obstacle === 'challenge') return 'refused';
    return this.#fates.unread.get(followRedirects(this.#fates.redirects, url))?.state;
  }
}
