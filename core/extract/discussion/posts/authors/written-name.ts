// Takes a name out of the words round it: "Posted by Maria on", "Maria says:", "Quote from: Maria".

import { remembering } from '../../../remembering.ts';
import { isPlausibleName } from '../../../social/vocabulary/names.ts';
import { wordsIn } from '../../../social/vocabulary/phrase-table.ts';
import { PHRASES } from '../../../social/vocabulary/words.ts';
import { holdsPhrase, isPhrase, POST_WORDS, type PostWord } from '../words.ts';

const MAX_PHRASE_WORDS = 4;
const MAX_NAME_WORDS = 6;
const MAX_LINE_WORDS = 14;
const MAX_LINE_CHARS = 240;
const EDGE = /^[\s:：,;|·•»«›–—→~-]+|(?<![\s:：,|·•»«›–—(@+-])[\s:：,|·•»«›–—(@+-]+$/g;
/** A time, a file's size, a label with its count, the end of a sentence, and the start of a mail address in brackets. */
const NO_NAME = /^[.,;!?] |^\d\d?[:h]\d\d|^\(\d[^()]*\)$|[:：] ?(?:\d[\d., ]*$|\d{6})|<\S+[@.]|<$/;
/** `~Maria`, `@Maria@`, `«Maria»`, `-Maria-`, `-=Clan=-Maria`, `|Maria|`, `Mari||` */
const ADORNED =
  /^(?:~\p{L}[^\s:,]{1,30}|([@|])\p{L}\S{1,30}\1|«\p{L}\S{1,30}»|-\p{L}\S{1,30}-|-=\S{0,30}[^\s:,]|\p{L}+\|\|)$/u;
/** "Author: Maria Date:", before a date, in any language. */
const BETWEEN_LABELS = /^(\p{L}+) ?[:：] ?([^:：]{1,40}) \p{L}+ ?[:：] ?$/u;
const TIME_ZONE = /^ ?(?:[ECMP][SD]?T|[CEW]ES?T|GMT|UTC|BST)(?!\S)(?: \(\w{2,3}\))?/;
/** Where authors are hidden. */
const ROLE = /^the (?:\p{Ll}+ )?author$/iu;
const IN_QUOTES = /^["“]([^"“”]+)["”]$/;
const SEPARATOR = / [|·•»«–—-] /;
const GLUED_VERB = /(?:说道|[写寫][道了到]|说|說|发表于|發表於|さんが書きました|より)$/;

export interface WrittenName {
  name: string;
  /** A word such as "by" or "wrote" says that it is an author's. */
  isCredited: boolean;
}

function trimmed(text: string): string {
  return text.replace(EDGE, '');
}

/** How many words from `start` on make such a phrase. */
function phraseAt(words: readonly string[], start: number, meaning: PostWord): number {
  if (!POST_WORDS.mayStart(wordsIn(words[start] ?? '')[0] ?? '')) return 0;
  for (let length = Math.min(MAX_PHRASE_WORDS, words.length - start); length > 0; length--) {
    const part = words.slice(start, start + length);
    if (!/\d/.test(part.join('')) && POST_WORDS.means(wordsIn(part.join(' ')), meaning)) return length;
  }
  return 0;
}

const isFiller = (word: string) => !/\p{L}/u.test(word) || isPhrase(word.replace(/#\d+/, ''), 'filler');

/** Drops the "on" of "Maria on". */
export function withoutFiller(text: string): string {
  const words = text.trim().split(' ');
  while (words.length > 1 && /^\p{Ll}/u.test(words.at(-1) ?? '') && isFiller(words.at(-1) ?? '')) words.pop();
  return words.join(' ');
}

/** "the manual", of "the manual says:" */
export function opensWithFiller(name: string): boolean {
  const [first = '', second] = name.split(' ');
  return second !== undefined && !/^\p{Lu}/u.test(first) && isFiller(first);
}

export function isNobody(name: string): boolean {
  return (isPhrase(name, 'nobody') && !/\d/.test(name)) || ROLE.test(name);
}

export function mayBeName(text: string): boolean {
  if (text.length > MAX_LINE_CHARS || NO_NAME.test(text)) return false;
  const isShort = text.split(' ').length <= MAX_NAME_WORDS;
  return (
    isShort &&
    // "Anonymous" holds an author's place, which some other words of the post would otherwise take.
    (isPlausibleName(text) || isNobody(text)) &&
    !PHRASES.means(wordsIn(text), 'presence') &&
    !isPhrase(text, 'respond', 'button', 'by', 'says', 'edited', 'replyTo')
  );
}

export const nameIn = remembering((text): WrittenName | null => {
  if (text.length > MAX_LINE_CHARS || text.split(' ').length > MAX_LINE_WORDS) return null;
  const last = text.slice(text.lastIndexOf(' ') + 1);
  const label = text.slice(0, -last.length).trim();
  if (ADORNED.test(last) && (label === '' || isPhrase(label, 'by'))) return { name: last, isCredited: label !== '' };
  let words = trimmed(text.replace(/([:：])(?=\p{L})/u, '$1 ')).split(' ');
  let isCredited = false;
  for (let at = 0; at < words.length; at++) {
    // "De" and "van" also begin names, and so count only after a word such as "posted".
    const isLed = at > 0 && words.slice(0, at).every(isFiller);
    const length = phraseAt(words, at, 'by') || (isLed ? phraseAt(words, at, 'of') : 0);
    const isSetOff = at === 0 || isLed || isFiller(words[at - 1] ?? '') || /:$/.test(words[at + length - 1] ?? '');
    if (length === 0 || !isSetOff) continue;
    // "User Interface" credits nobody, where "User: Maria" and "User Maria wrote" do.
    if (isPhrase(words[at] ?? '', 'field') && !words[at]?.endsWith(':') && !holdsPhrase(text, 'says')) continue;
    // A tracker shows a sender's address after "by". After "From:" it is a pasted mail's.
    const isField = words[at + length - 1]?.endsWith(':');
    [words, isCredited] = [words.slice(at + length), true];
    if (!isField && words.length > 1 && /^<\S+@\S*>$/.test(words.at(-1) ?? '')) words.pop();
    break;
  }
  const verb = words.findIndex((_, at) => phraseAt(words, at, 'says') > 0);
  if (verb >= 0) [words, isCredited] = [words.slice(0, verb), true];
  if (verb > 1 && /^[οΟηΗ]$/.test(words[0] ?? '')) words.shift();
  if (words.every(isFiller)) return null;
  const whole = isCredited ? withoutFiller(words.join(' ')) : words.join(' ');
  const [first = ''] = isCredited ? trimmed(whole).split(SEPARATOR) : [whole];
  // A sentence that credits somebody may end in a full stop.
  const bare = (isCredited ? first.replace(/(?<=\)|\p{Ll}{3})\.$/u, '') : first).replace(
    / ?\(([^()]*)\)$/,
    (all, note) => (isNobody(note) || !/\p{L}/u.test(note) ? '' : all),
  );
  const name = trimmed(bare.replace(GLUED_VERB, '')).replace(IN_QUOTES, '$1').replace(/^@/, '');
  return mayBeName(name)
    ? { name, isCredited: isCredited || GLUED_VERB.test(bare) || (bare !== first && /\p{L}\)$/u.test(first)) }
    : null;
});

/** In a line with a date, the name stands on one side of it. */
export function nameBeside(text: string, date: { start: number; end: number } | null): WrittenName | null {
  if (!date) return nameIn(text);
  const before = text.slice(0, date.start);
  const [, label = '', field] = BETWEEN_LABELS.exec(before) ?? [];
  if (field && mayBeName(field)) return { name: field, isCredited: isPhrase(label, 'by') };
  const sides = [
    before,
    text
      .slice(date.end)
      .replace(TIME_ZONE, '')
      .replace(/^[\s).\]]+/, ''),
  ]
    .flatMap((side) => side.split(SEPARATOR))
    .flatMap((part) => {
      const [whole, bare] = [nameIn(part.trim()), nameIn(withoutFiller(part))];
      // The "replied" of "Maria replied on" credits her.
      return (whole?.name === bare?.name && whole?.isCredited ? whole : bare) ?? [];
    });
  return sides.find((side) => side.isCredited) ?? sides[0] ?? null;
}

/** "Quote" is both a button's word and one that credits. */
export function isQuoteLabel(text: string): boolean {
  return isPhrase(text, 'respond') && isPhrase(text, 'by');
}

/** What "Quote (Maria)" or "Quote (Maria @ 5 May)" has for a name. */
export function nameInBrackets(text: string): string | null {
  const [, label = '', inside = ''] = /^([^()]{1,20})\((.{1,100})\) ?[:：]?$/.exec(text) ?? [];
  return inside && isQuoteLabel(label) ? (inside.split(' @ ', 1)[0]?.trim() ?? null) : null;
}

/** What the words before a name make of it: the author's, or an editor's or an addressee's. */
export const labelIn = remembering((text): 'credit' | 'other' | 'none' => {
  const words = wordsIn(text);
  if (POST_WORDS.mentions(words, 'edited') || POST_WORDS.mentions(words, 'replyTo')) return 'other';
  if (POST_WORDS.mentions(words, 'otherBy')) return 'other';
  return POST_WORDS.find(words, 'by').some(({ end }) => end === words.length) ? 'credit' : 'none';
});

export const startsWithVerb = remembering((text) => POST_WORDS.find(wordsIn(text), 'says')[0]?.start === 0);
