// The page of one mail, or of all the mails of a thread.

import type { Addressee, Post } from '../../../model/pages/discussion.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import type { DateContext } from '../../dates/dates.ts';
import type { Talk, TalkContext } from '../talk.ts';
import { type Line, wordsOfLink } from '../text-lines.ts';
import { type Mail, mailsOf } from './mails.ts';
import { judgeMails } from './message-signs.ts';
import { parentUrlOf } from './parent.ts';
import type { Sender } from './sender.ts';
import { Senders } from './senders.ts';
import { fieldOf, REPLY_PREFIX } from './words.ts';

/**
 * A first name or a spoilt address in an attribution line is often not how its owner signs, and would make a second
 * person of them. Where the archive links to the parent, that says it better.
 */
function isToldApart({ name, isAddress, mailbox }: Sender, { header, around }: Mail, hasParent: boolean): boolean {
  const isTheList =
    isAddress && around.some(({ text }) => mailbox && text.includes(mailbox) && fieldOf(text)?.label === 'other');
  if (mailbox) return mailbox !== header.sender?.mailbox && !isTheList;
  return !hasParent || (!isAddress && name.includes(' '));
}

function permalinkOf({ header: { line } }: Mail): string | null {
  return line.links.find((link) => /permalink|^#\d*$/i.test(wordsOfLink(line, link)))?.url ?? null;
}

export function readMessage(context: TalkContext, lines: Line[], dates: DateContext): Talk | null {
  const { page, tree } = context.doc;
  const [first, ...others] = mailsOf(lines, page.url, dates);
  if (!first) return null;
  const parentUrl = others.length > 0 ? null : parentUrlOf(first.around, first.header.sender?.name, page.url);
  const verdict = judgeMails(context, [first, ...others], parentUrl);
  if (!verdict) return null;

  const senders = new Senders(page.url);
  const evidenceAt = (rule: string, { element }: Line): Evidence => ({
    method: 'depta',
    rule,
    place: page.placeOf(element),
    confidence: verdict.confidence,
  });
  const posts = [first, ...others].map((mail): Post => {
    const { header, body, inside } = mail;
    const evidence = evidenceAt('post:author', header.line);
    const author = header.sender && senders.keyOf(header.sender, evidence);
    const addressees = new Map<string, Addressee>();
    for (const { sender, line } of body.quoted) {
      if (!isToldApart(sender, mail, parentUrl !== null || others.length > 0)) continue;
      const account = senders.keyOf(sender, evidenceAt('post:quote', line));
      if (account !== author) addressees.set(account, { account, kind: 'quote', place: page.placeOf(line.element) });
    }
    return {
      author,
      url: others.length > 0 ? permalinkOf(mail) : page.url,
      text: body.text,
      date: header.date,
      parent: null,
      parentUrl,
      addressees: [...addressees.values()],
      evidence,
      lastPlace: page.placeOf((inside.at(-1) ?? header.line).lastElement),
    };
  });
  // An archive that shows only a byline may have taken the "Re:" off the subject.
  const isReply =
    first.header.labels.length === 0 ||
    parentUrl ||
    first.body.hasQuotation ||
    REPLY_PREFIX.test(first.header.subject ?? context.declared.title);
  return {
    accounts: senders.accounts,
    discussions: [{ key: posts[0]?.url ?? page.url, opener: isReply ? null : (posts[0]?.author ?? null), posts }],
    leads: parentUrl ? [{ url: parentUrl, role: 'discussion' }] : [],
    spans: [{ start: 0, end: tree.leaves.length }],
    isWholePage: true,
    verdict,
  };
}
