// Whether a header with words under it is an archived mail. Articles have bylines too, and forum posts hold pasted mails.

import type { Weighing } from '../../../model/signs.ts';
import { seen, weigh } from '../../weigh.ts';
import type { TalkSetting } from '../talk.ts';
import { type Line, wordsOfLink } from '../text-lines.ts';
import { otherMailOf, sortOrdersOf } from './archive-links.ts';
import type { Mail } from './mails.ts';
import { fieldOf, labelIn, topicOf } from './words.ts';

/** Set by judgement, not fitted. */
const WEIGHTS = {
  bias: -5.2,
  signs: {
    'mail-fields': 2.5,
    'mail-address': 1.5,
    'mail-indexes': 4,
    'mail-neighbours': 1,
    'mail-parent': 4,
    'mail-follow-ups': 6.5,
    'mail-plain-text': 2,
    'mail-marks': 1,
    'mail-several': 2,
    'mail-other-title': -5,
    'mail-other-prose': -3,
    'mail-profiles': -4,
    'mail-no-words': -12,
  },
};
export type MessageSign = keyof typeof WEIGHTS.signs;
/** So much prose around a mail makes it part of something else. */
const OTHER_PROSE_CHARS = 600;
const PROSE_LINE_CHARS = 80;

const isProse = ({ text, links, heading }: Line) =>
  text.length > PROSE_LINE_CHARS && !heading && links.length === 0 && !fieldOf(text);

function hasLinkedName({ header: { line, sender } }: Mail): boolean {
  return line.links.some((link) => link.url && wordsOfLink(line, link) === sender?.name);
}

export function weighMails(
  { scene, declared }: TalkSetting,
  mails: [Mail, ...Mail[]],
  parentUrl: string | null,
): Weighing<string> {
  const [{ header, around }] = mails;
  const shareOf = (test: (mail: Mail) => boolean) => mails.filter(test).length / mails.length;
  const neighbours = around.flatMap(({ links }) => links.flatMap((link) => otherMailOf(link, scene.page.url) ?? []));
  const orders = sortOrdersOf(declared.links);
  const title = declared.title + (around.find(({ heading }) => heading?.tagName === 'h1')?.text ?? '');
  const topic = topicOf(header.subject ?? '');
  const proseChars = around.filter(isProse).reduce((sum, { text }) => sum + text.length, 0);
  return weigh(WEIGHTS, [
    seen('mail-fields', Math.min(1, header.labels.length / 3), header.labels),
    seen('mail-address', header.showsAddress),
    seen('mail-indexes', Math.min(1, orders.length / 2), orders),
    seen('mail-neighbours', neighbours.length > 0, neighbours),
    seen('mail-parent', parentUrl !== null, [parentUrl ?? '']),
    seen(
      'mail-follow-ups',
      around.some(({ text }) => labelIn(text) === 'replies'),
    ),
    seen(
      'mail-plain-text',
      shareOf(({ inside }) => inside.some((line) => line.isPreformatted || line.text.startsWith('>'))),
    ),
    seen(
      'mail-marks',
      mails.some(({ body }) => body.hasSignature || body.quoted.length > 0),
    ),
    seen('mail-several', mails.length > 1 && shareOf((mail) => mail.header.showsAddress)),
    seen('mail-other-title', !title.replace(/\s/g, '').includes(topic), [header.subject ?? '']),
    seen('mail-other-prose', Math.min(1, proseChars / OTHER_PROSE_CHARS)),
    // Several posts whose authors have pages are a forum's, and several with no words are an index.
    seen('mail-profiles', mails.length > 1 && shareOf(hasLinkedName)),
    seen('mail-no-words', mails.length > 1 && shareOf(({ inside }) => inside.length === 0)),
  ]);
}
