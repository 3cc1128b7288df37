// An index of mails. Only one that nests mails under mails shows threads; any other just leads to them.

import type { Discussion, Post, TalkSign } from '../../../model/pages/discussion.ts';
import type { Ruling } from '../../../model/pages/signs.ts';
import type { DateContext } from '../../dates/dates.ts';
import { groupBy } from '../../join.ts';
import { ruling, seen } from '../../weigh.ts';
import type { Talk, TalkContext } from '../talk.ts';
import { type Line, spanOf } from '../text-lines.ts';
import { sortOrdersOf, threadIndexesAmong } from './archive-links.ts';
import { entriesOf, type IndexEntry, nest } from './index-entries.ts';
import { countOf, holdsForMost, MIN_SORT_ORDERS } from './rule.ts';
import { Senders } from './senders.ts';
import { REPLY_PREFIX, topicOf } from './words.ts';

const MAX_LINES_PER_ENTRY = 2.5;

/** Null if they are no mails: a table of contents nests links too, and comments with titles repeat a subject. */
function judgeIndex(entries: readonly IndexEntry[], orders: string[], lineCount: number): Ruling<TalkSign> | null {
  const replies = entries.filter(({ root }) => root);
  const signs = [
    seen('mail-indexes', orders.length > 0, orders),
    seen(
      'mail-bylines',
      holdsForMost(entries, ({ sender, date }) => sender ?? date),
    ),
    seen(
      'mail-subjects',
      holdsForMost(replies, ({ root, subject }) => root && topicOf(subject) === topicOf(root.subject)) ||
        (replies.length === 0 && holdsForMost(entries, ({ subject }) => REPLY_PREFIX.test(subject))),
    ),
  ];
  const isSparse = lineCount > MAX_LINES_PER_ENTRY * entries.length;
  const isIndex = isSparse ? countOf(signs) === signs.length : countOf(signs) > 1 || orders.length >= MIN_SORT_ORDERS;
  return isIndex ? ruling([...signs, seen('mail-between', isSparse)]) : null;
}

export function readIndex({ doc, declared }: TalkContext, lines: Line[], dates: DateContext): Talk | null {
  const { page } = doc;
  const entries = entriesOf(lines, page.url, dates);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return null;
  nest(entries, lines);
  const orders = sortOrdersOf(declared.links);
  const lineCount = lines.indexOf(last.line) - lines.indexOf(first.line) + 1;
  const verdict = judgeIndex(entries, orders, lineCount);
  if (!verdict) return null;

  const senders = new Senders(page.url);
  const threads = entries.some(({ root }) => root) ? groupBy(entries, (entry) => [(entry.root ?? entry).url]) : [];
  const discussions = [...threads].map(([key, thread]): Discussion => {
    const indexOf = new Map(thread.map((entry, index) => [entry, index]));
    const posts = thread.map(({ line, url, sender, date, parent }): Post => {
      const place = page.placeOf(line.links[0]?.element ?? line.element);
      const evidence = { method: 'depta', rule: 'post:author', place, confidence: verdict.confidence } as const;
      return {
        author: sender && senders.keyOf(sender, evidence),
        url,
        text: '',
        date,
        parent: (parent && indexOf.get(parent)) ?? null,
        parentUrl: null,
        addressees: [],
        evidence,
        lastPlace: Math.max(place, page.placeOf(line.lastElement)),
      };
    });
    // A thread may have begun in the month before.
    const opener = REPLY_PREFIX.test(thread[0]?.subject ?? '') ? null : (posts[0]?.author ?? null);
    return { key, opener, posts };
  });
  const leads = [...threadIndexesAmong(declared.links), ...entries].map(({ url }) => ({
    url,
    role: 'discussion' as const,
  }));
  return {
    accounts: senders.accounts,
    discussions,
    leads,
    spans: [spanOf(doc, first.line, last.line)],
    isWholePage: orders.length > 0 || 2 * lineCount > lines.length,
    verdict,
  };
}
