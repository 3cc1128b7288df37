// Whom a post quotes, mentions, or says that it replies to.

import { isNameKey } from '../../../../model/pages/claims.ts';
import type { Addressee } from '../../../../model/pages/discussion.ts';
import type { AccountKey } from '../../../../model/pages/evidence.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import type { Draft } from '../runs/drafts.ts';
import { echoedAfter, echoedIn } from './echoes.ts';
import { mentionedIn } from './mentions.ts';
import { quotedIn, quotedUrlOf } from './quotes.ts';
import type { Thread } from './thread-context.ts';

export function addresseesOf(thread: Thread, { words }: Draft, index: number): Addressee[] {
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
    const echoed = () => echoedIn(thread, index, quotation, true);
    // The line before a quotation may be the author's own, as "And I quote:" is.
    const account =
      quotedIn(thread, quotation, echoed) ??
      (quotation.lead.length > 0 ? quotedIn(thread, { ...quotation, lead: [] }, echoed) : null) ??
      echoedIn(thread, index, quotation);
    add(account, 'quote', quotation.node, account && isNameKey(account) ? quotedUrlOf(thread, quotation) : undefined);
  }
  words.leaves.forEach((leaf, at) => {
    for (const account of mentionedIn(thread, leaf, words.leaves[at - 1])) add(account, 'mention', leaf);
    add(echoedAfter(thread, index, words.leaves, at), 'quote', leaf);
  });
  return [...found.values()];
}
