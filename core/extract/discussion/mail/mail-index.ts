// An index of mails. Only one that nests mails under mails shows threads; any other just leads to them.

import type { Discussion, Post } from '../../../model/discussion.ts';
import type { DateSetting } from '../../dates/dates.ts';
import { groupBy } from '../../join.ts';
import { seen, weigh } from '../../weigh.ts';
import type { Talk, TalkSetting } from '../talk.ts';
import { type Line, spanOf } from '../text-lines.ts';
import { sortOrdersOf, threadIndexesAmong } from './archive-links.ts';
import { entriesOf, nest } from './index-entries.ts';
import { Senders } from './senders.ts';
import { REPLY_PREFIX, topicOf } from './words.ts';

/** Set by judgement: a table of contents nests links too, and comments with titles repeat a subject. */
const WEIGHTS = {
  bias: -5,
  signs: { 'mail-indexes': 5, 'mail-senders': 2, 'mail-dates': 1.5, 'mail-subjects': 4.5, 'mail-between': -6 },
};
export type IndexSign = keyof typeof WEIGHTS.signs;

const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown) =>
  items.filter(test).length / (items.length || 1);

export function readIndex({ scene, declared }: TalkSetting, lines: Line[], dates: DateSetting): Talk | null {
  const { page } = scene;
  const entries = entriesOf(lines, page.url, dates);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return null;
  nest(entries, lines);
  const replies = entries.filter(({ root }) => root);
  const orders = sortOrdersOf(declared.links);
  const lineCount = lines.indexOf(last.line) - lines.indexOf(first.line) + 1;
  const weighing = weigh(WEIGHTS, [
    seen('mail-indexes', Math.min(1, 0.7 * orders.length), orders),
    seen(
      'mail-senders',
      shareOf(entries, ({ sender }) => sender),
    ),
    seen(
      'mail-dates',
      shareOf(entries, ({ date }) => date),
    ),
    seen(
      'mail-subjects',
      shareOf(replies, (entry) => entry.root && topicOf(entry.subject) === topicOf(entry.root.subject)),
    ),
    seen('mail-between', Math.min(1, Math.max(0, lineCount / entries.length - 2))),
  ]);
  if (weighing.probability < 0.5) return null;

  const senders = new Senders(page.url);
  const threads = replies.length > 0 ? groupBy(entries, (entry) => [(entry.root ?? entry).url]) : [];
  const discussions = [...threads].map(([key, thread]): Discussion => {
    const indexOf = new Map(thread.map((entry, index) => [entry, index]));
    const posts = thread.map(({ line, url, sender, date, parent }): Post => {
      const place = page.placeOf(line.links[0]?.element ?? line.element);
      const evidence = { method: 'depta', rule: 'post:author', place, confidence: weighing.probability } as const;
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
    spans: [spanOf(scene, first.line, last.line)],
    isWholePage: orders.length > 0 || 2 * lineCount > lines.length,
    weighing,
  };
}
