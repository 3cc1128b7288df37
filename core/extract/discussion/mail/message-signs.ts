// Whether a header with words under it is an archived mail. Articles have bylines too, and forum posts hold pasted mails.

import type { TalkSign } from '../../../model/pages/discussion.ts';
import type { Ruling } from '../../../model/pages/signs.ts';
import { ruling, seen } from '../../weigh.ts';
import type { TalkContext } from '../talk.ts';
import { type Line, wordsOfLink } from '../text-lines.ts';
import { sortOrdersOf } from './archive-links.ts';
import type { Mail } from './mails.ts';
import { countOf, holdsForMost, MIN_SORT_ORDERS } from './rule.ts';
import { fieldOf, labelIn, topicOf } from './words.ts';

/** So much prose around a mail makes it part of something else. */
const OTHER_PROSE_CHARS = 600;
const PROSE_LINE_CHARS = 80;
const MIN_SIGNS_IN_DOUBT = 2;
const MIN_SIGNS_ALONE = 3;

const isPlainText = ({ text, isPreformatted }: Line) => isPreformatted || text.startsWith('>');

const isProse = ({ text, links, heading }: Line) =>
  text.length > PROSE_LINE_CHARS && !heading && links.length === 0 && !fieldOf(text);

function hasLinkedName({ header: { line, sender } }: Mail): boolean {
  return line.links.some((link) => link.url && wordsOfLink(line, link) === sender?.name);
}

/** Null if they are no mails. A fixed rule, since too few archives are labelled to fit weights to. */
export function judgeMails(
  { declared }: TalkContext,
  mails: [Mail, ...Mail[]],
  parentUrl: string | null,
): Ruling<TalkSign> | null {
  const [{ header, around }] = mails;
  const areMost = (test: (mail: Mail) => boolean) => mails.length > 1 && holdsForMost(mails, test);
  // Several headers with no words are an index.
  if (areMost(({ inside }) => inside.length === 0)) return null;
  const orders = sortOrdersOf(declared.links);
  const title = declared.title + (around.find(({ heading }) => heading?.tagName === 'h1')?.text ?? '');
  const proseChars = around.filter(isProse).reduce((sum, { text }) => sum + text.length, 0);
  const hasFollowUps = around.some(({ text }) => labelIn(text) === 'replies');
  const ofMail = [
    seen('mail-fields', header.labels.length > 0, header.labels),
    seen('mail-address', header.showsAddress),
    seen(
      'mail-plain-text',
      holdsForMost(mails, ({ inside }) => inside.some(isPlainText)),
    ),
    seen(
      'mail-marks',
      mails.some(({ body }) => body.hasSignature || body.quoted.length > 0),
    ),
    seen(
      'mail-several',
      areMost((mail) => mail.header.showsAddress),
    ),
  ];
  const ofArchive = [
    seen('mail-indexes', orders.length > 0, orders),
    seen('mail-parent', parentUrl !== null, [parentUrl ?? '']),
    seen('mail-follow-ups', hasFollowUps),
  ];
  const doubts = [
    seen('mail-other-title', !title.replace(/\s/g, '').includes(topicOf(header.subject ?? '')), [header.subject ?? '']),
    seen('mail-other-prose', proseChars >= OTHER_PROSE_CHARS),
    seen('mail-profiles', areMost(hasLinkedName)),
  ];
  const isArchived = orders.length >= MIN_SORT_ORDERS || parentUrl !== null || hasFollowUps;
  const isMail =
    countOf(doubts) > 0
      ? isArchived && countOf(ofMail) >= MIN_SIGNS_IN_DOUBT
      : hasFollowUps || (isArchived && countOf(ofMail) > 0) || countOf([...ofMail, ...ofArchive]) >= MIN_SIGNS_ALONE;
  return isMail ? ruling([...ofMail, ...ofArchive, ...doubts]) : null;
}
