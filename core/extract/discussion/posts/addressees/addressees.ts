// Whom a post quotes, mentions, or says that it replies to.

import { type AccountKey, isNameKey } from '../../../../model/pages/claims.ts';
import type { Addressee } from '../../../../model/pages/discussion.ts';
import type { DateContext } from '../../../dates/dates.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import type { Participants } from '../authors/participants.ts';
import { fragmentOf, numbersIn } from '../parts/permalinks.ts';
import type { Draft } from '../runs/drafts.ts';
import { mentionedIn } from './mentions.ts';
import { quotedIn, quotedUrlOf } from './quotes.ts';

export interface Thread {
  doc: PageDocument;
  people: Participants;
  dates: DateContext;
  authors: (AccountKey | null)[];
  /** The index of the post that a link leads to. */
  postAt(url: string): number | null;
}

export function postFinder(doc: PageDocument, drafts: readonly Draft[]): Thread['postAt'] {
  const indexes = new Map<string, number | null>();
  drafts.forEach(({ permalink, anchors, numbers }, at) => {
    const linked = numbersIn(permalink ?? '').slice(-1);
    for (const name of new Set([permalink ?? '', ...anchors, ...numbers, ...linked]))
      indexes.set(name, indexes.has(name) ? null : at);
  });
  return (url) => {
    if (!doc.isOnSite(doc.addresses.read(url))) return null;
    const number = numbersIn(url).at(-1) ?? '';
    const byNumber = number.length > 2 ? indexes.get(number) : null;
    return indexes.get(url) ?? (fragmentOf(url) ? indexes.get(fragmentOf(url)) : null) ?? byNumber ?? null;
  };
}

export function addresseesOf(thread: Thread, { words }: Draft): Addressee[] {
  const found = new Map<string, Addressee>();
  const add = (account: AccountKey | null, kind: Addressee['kind'], node: TagNode, postUrl?: string) => {
    if (account && !found.has(`${kind} ${account}`))
      found.set(`${kind} ${account}`, {
        account,
        kind,
        place: thread.doc.placeOf(node),
        ...(postUrl && { postUrl }),
      });
  };
  for (const quotation of words.quotations) {
    // The line before a quotation may be the author's own, as "And I quote:" is.
    const account =
      quotedIn(thread, quotation) ?? (quotation.lead.length > 0 ? quotedIn(thread, { ...quotation, lead: [] }) : null);
    add(account, 'quote', quotation.node, account && isNameKey(account) ? quotedUrlOf(thread, quotation) : undefined);
  }
  words.leaves.forEach((leaf, at) => {
    for (const account of mentionedIn(thread, leaf, words.leaves[at - 1])) add(account, 'mention', leaf);
  });
  return [...found.values()];
}
