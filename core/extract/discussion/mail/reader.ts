// Archives of mailing lists and newsgroups.

import { textOf } from '../../html/text.ts';
import { type Element, parentOf } from '../../html/tree.ts';
import type { TalkReader } from '../talk.ts';
import { linesOf } from '../text-lines.ts';
import { sortOrdersOf } from './archive-links.ts';
import { readIndex } from './mail-index.ts';
import { readMessage } from './message.ts';
import { FROM_FIELD, REPLY_PREFIX, THREAD_FIELD } from './words.ts';

/** A mail's header is near the top of its page. */
const HEAD_CHARS = 3_000;
const MIN_REPLY_LINKS = 3;

function isListedReply(link: Element): boolean {
  const parent = parentOf(link);
  return [parent, parent && parentOf(parent)].some((one) => one?.tagName === 'li') && REPLY_PREFIX.test(textOf(link));
}

export const MAIL_READER: TalkReader = {
  mayApply(page, { text, links }) {
    const head = text.slice(0, HEAD_CHARS);
    if (FROM_FIELD.test(head) || THREAD_FIELD.test(head) || sortOrdersOf(links).length > 0) return true;
    const replies = links.filter((link) => link.text.includes(':') && REPLY_PREFIX.test(link.text));
    return replies.length >= MIN_REPLY_LINKS && page.tagged('a').some(isListedReply);
  },

  finderFor(context) {
    const lines = linesOf(context.doc);
    const dates = { language: context.declared.language, capturedAt: context.capturedAt, order: null };
    const talk = readMessage(context, lines, dates) ?? readIndex(context, lines, dates);
    if (!talk) return null;
    // Senders have no profiles, and no other page needs this one's layout.
    return { observation: { layout: null, dateOrder: null, authors: [], posts: [] }, read: () => talk };
  },
};
