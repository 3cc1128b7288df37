// "On Monday, Eleni <eleni@example.org> wrote:", in its many orders and languages.

import { type DateContext, findDate } from '../../dates/dates.ts';
import { holdsAddress, type Sender, senderIn } from './sender.ts';
import { OPENING_WORDS, WRITING_VERBS } from './words.ts';

export const MAX_ATTRIBUTION_CHARS = 220;
const MAX_NAME_WORDS = 6;
/** With no date or address beside it, a longer run of words is a sentence. */
const MAX_BARE_NAME_WORDS = 4;

const anyOf = (words: readonly string[]) => words.toSorted((a, b) => b.length - a.length).join('|');
/** A program that knows neither the sender's gender nor their number offers both: "napisał(a)", "schrieb(en)". */
const ENDING = String.raw`\(-?\p{L}{1,3}\)|/-?\p{L}{1,2}`;
const VERB = new RegExp(
  `(?<![\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}@.])(?:${anyOf(WRITING_VERBS)})(?:${ENDING})?(?![\\p{L}@])`,
  'iu',
);
const OPENING = new RegExp(`^(?:[\\s,*>.%)\\]-]|(?:${anyOf(OPENING_WORDS)})(?=[ ,]|$))+`, 'u');
const OPENS = new RegExp(`^[\\s*>-]*(?:${anyOf(OPENING_WORDS)})(?: |$)`, 'iu');
const CLOSING = / (?:on|at|in|am|le|el|il|em|op|den|στις)[\s,(]*$/;
/** What a date leaves behind it: a time set apart, a zone. */
const TIME =
  /^(?:[\s,()]|(?:at|um|à|a les|a las|kl\.?)(?= \d)|\d\d?[:.h]\d\d(?::\d\d)?|[+-]\d\d:?\d\d|[AaPp]\.?[Mm]\b\.?|(?:[A-Z]{1,3}[SD]T|GMT|UTC|[CEM]ET)\b|\d{4}\b|Uhr\b|\.|[A-Z]\w+ (?:Standard|Daylight) Time)+/;
/** A message's id, the list's own address, and the initials that some programs quote by. */
const PREAMBLE = /^[\s>-]*(?:in (?:message|article) <[^>]*>|in \S+@\S*,|in <[^>]*>,|"\w+" ==)/i;
/** "As the manual says:", "Then Eleni said:" */
const PROSE =
  /^(?:[Aa]s|[Tt]he|[Ii]t|[Tt]his|[Tt]hat|[Bb]ut|[Ss]o|[Tt]hen|[Ww]hen|I|[Yy]ou)\b|^\p{Lu}.* (?:\p{Ll}+|I)$|^(?:\p{Ll}+ ){2}|,/u;
const QUOTING = /^(?:quoting|quoth|zitat von|selon|citando)$/i;

export interface Attribution {
  /** Null in "you wrote:". */
  sender: Sender | null;
  /** It has a verb, and a date or an address, so it is one even if no marked quotation follows. */
  isPlain: boolean;
}

function senderAmong(parts: string[], maxWords: number): Sender | null {
  const trimmed = parts.map((part) => part.replace(TIME, '').replace(OPENING, '').replace(CLOSING, '').trim());
  const part = trimmed.find(holdsAddress) ?? trimmed.find((one) => /\p{L}/u.test(one));
  const sender = part ? senderIn(part) : null;
  return sender &&
    sender.name.split(' ').length <= maxWords &&
    !/\d:\d|\b\d{4}\b|[:?!=]|^\p{Ll}\S*,|^On$/u.test(sender.name.replace(/@\?+$/, ''))
    ? sender
    : null;
}

export function attributionIn(written: string, context: DateContext): Attribution | null {
  if (written.length > MAX_ATTRIBUTION_CHARS) return null;
  const text = written.replace(PREAMBLE, '').replace(/[\s:：.…]+$/, '');
  const verb = VERB.exec(text);
  const hasColon = /[:：]$/.test(written);
  if (!verb && !hasColon && !text.endsWith('>')) return null;
  const date = /\d/.test(text) ? findDate(text, context) : null;
  const hasAddress = holdsAddress(text);
  if (!verb) {
    // "2019-03-05 Eleni <eleni@example.org>:", or a verb of some other language after the address's brackets.
    if (!date || !hasAddress || !text.includes('>')) return null;
    const parts = [text.slice(date.end), text.slice(0, date.start)].map((part) => part.replace(/>[^>]*$/, '>'));
    return { sender: senderAmong(parts, MAX_NAME_WORDS), isPlain: false };
  }
  const verbEnd = verb.index + verb[0].length;
  const isLast = verbEnd === text.length;
  if (!isLast && !(date || hasAddress || (hasColon && QUOTING.test(verb[0])))) return null;
  if (!isLast && !hasColon && !(date && date.start >= verbEnd)) return null;
  const before = text.slice(0, verb.index);
  // "On Tuesday, Eleni wrote:" has no date that could be read.
  let parts = [!date && OPENS.test(before) ? before.slice(before.indexOf(',') + 1) : before, text.slice(verbEnd)];
  if (date && date.end <= verb.index) {
    const opening = text.slice(0, date.start);
    parts = [before.slice(date.end), text.slice(verbEnd), OPENS.test(opening) ? '' : opening];
  } else if (date) parts = [before, text.slice(verbEnd, date.start), text.slice(date.end)];
  const isFull = date !== null || hasAddress;
  const sender = senderAmong(parts, isFull ? MAX_NAME_WORDS : MAX_BARE_NAME_WORDS);
  if (!isFull && sender && PROSE.test(sender.name)) return null;
  return isFull || sender || before.length < 8 ? { sender, isPlain: isFull && hasColon } : null;
}
