// Archives of mailing lists and newsgroups.

import type { TalkReader } from '../talk.ts';
import { linesOf } from '../text-lines.ts';
import { sortOrdersOf } from './archive-links.ts';
import { readIndex } from './mail-index.ts';
import { readMessage } from './message.ts';
import { FROM_FIELD, REPLY_PREFIX, THREAD_FIELD } from './words.ts';

/** A mail's header is near the top of its page. */
const HEAD_CHARS = 3_000;
const MIN_REPLY_LINKS = 3;

export const MAIL_READER: TalkReader = {
  mayApply(page, { text, links }) {
    const head = text.slice(0, HEAD_CHARS);
 if (FROM_FIELD.test(head) || THREAD_FIELD.test(head) || sortOrdersOf(links).length > 0) return true;
    const replies = links.filter((link) => REPLY_PREFIX.test(link.text)).length;
    return replies >= MIN_REPLY_LINKS && page.tagged('li').length >= replies;
  },

  survey(setting) {
    const lines = linesOf(setting.scene);
    const dates = { language: setting.declared.language, capturedAt: setting.capturedAt, order: null };
    const talk = readMessage(setting, lines, dates) ?? readIndex(setting, lines, dates);
    if (!talk) return null;
    // Senders have no profiles, and no other page needs this one's layout.
    return { observation: { layout: null, dateOrder: null, authors: [], posts: [] }, read: () => talk };
  },
};
