import type { AccountKey } from '../../../../model/pages/evidence.ts';
import type { DateContext } from '../../../dates/dates.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import type { Participants } from '../authors/participants.ts';
import { fragmentOf, numbersIn } from '../parts/permalinks.ts';
import type { Draft } from '../runs/drafts.ts';

export interface Thread {
  doc: PageDocument;
  people: Participants;
  dates: DateContext;
  drafts: readonly Draft[];
  /** By the post's index. */
  authors: (AccountKey | null)[];
  /** The index of the post that a link leads to. */
  postAt(url: string): number | null;
}

export function postFinder(doc: PageDocument, drafts: readonly Draft[]): Thread['postAt'] {
  const indexes = new Map<string, number | null>();
  drafts.forEach(({ permalink, anchors, numbers }, at) => {
    const linked = numbersIn(permalink ?? '').slice(-1);
    for (const name of new Set([permalink ?? '', fragmentOf(permalink ?? ''), ...anchors, ...numbers, ...linked]))
      indexes.set(name, indexes.has(name) ? null : at);
  });
  const ofPage = new Set(numbersIn(doc.page.url).filter((number) => !indexes.has(number)));
  return (url) => {
    if (!doc.isOnSite(doc.addresses.read(url))) return null;
    // The thread's own number may follow the post's.
    const numbers = numbersIn(url);
    const number = numbers.findLast((one) => !ofPage.has(one)) ?? numbers.at(-1) ?? '';
    const byNumber = number.length > 2 ? indexes.get(number) : null;
    return indexes.get(url) ?? (fragmentOf(url) ? indexes.get(fragmentOf(url)) : null) ?? byNumber ?? null;
  };
}
