// One path segment or query parameter: a word that Parea knows, or a value that identifies somebody or something.

import { fold } from '../../../greek/fold.ts';
import { ADDRESS_WORDS, type ListTopic, TOPICS, topicOfWords, wordsInNames } from '../vocabulary/words.ts';

export interface AddressPart {
  /** As the address spells it: a path segment, or a whole query parameter. */
  raw: string;
  /** Null in the path. */
  key: string | null;
  /** A path segment that stands in the query, as in `index.php?members/maria.12/`. */
  isInQuery?: boolean;
  /** What tells one person or thing from the next: `12` in `12-maria`, `maria` in `~maria`. */
  id: string | null;
  subject: 'person' | 'thing' | null;
  topic: ListTopic | null;
  isPaging: boolean;
  /** The part with `*` for its id; empty when it only chooses a page, an order or a language. */
  pattern: string;
}

const SCRIPT = /\.(?:php\d?|aspx?|cfm|cgi|pl|jsp|xsp|do|action|bml)$/i;
const DOCUMENT = /\.[sx]?html?$/i;
const FEED = /\.(?:rss|atom)$/i;
/** In `2-fast.456`, the first number is part of the name. */
const NUMBERED = /^(\d+)[-._]\D(?!.*\D\.\d+$)|\D\.(\d+)$/;
const VIEW_KEY =
  /^(?:tab|v|sk|action|fuseaction|act?|mode|mod|do|op|go|type|view|show|section|area|sa|module|option|task|page|app)$/;
const IDLE_KEY = /^(?:lang|language|hl|l|locale|sort\w*|order\w*|dir|s[dk]|pp|per_?page|limit|itemid)$/;
const REFERRAL_KEY = /^(?:f?ref|refid|referrer|destination|redirect|return(?:_?(?:to|url))?|from|source|src|redlink)$/;
/** `/members/?s=Volos` finds members, and is none. Some forums keep a session's id under `s`. */
const SEARCH = /^(?:s|(?:\w+_)?search|keywords?)=(?![\da-f]{16})./i;
const MAX_PART_CHARS = 200;
const MAX_WORDS_AFTER_MARKER = 3;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Escapes in a legacy encoding still compare as they are.
    return text;
  }
}

function idOf(value: string): string {
  const [, leading, trailing] = NUMBERED.exec(value) ?? [];
  return leading ?? trailing ?? fold(value.replace(/^[~@]/, '').replaceAll('+', ' '));
}

function subjectOf(words: string[]): AddressPart['subject'] {
  const meanings = words.map((word) => ADDRESS_WORDS.meaningOf([word]));
  return meanings.findLast((meaning) => meaning === 'person' || meaning === 'thing') ?? null;
}

const isNumber = (word: string) => /^\d/.test(word);

function areKnown(words: string[]): boolean {
  const topics = TOPICS.find(words).filter(({ meaning }) => meaning !== 'bystanders');
  return words.every(
    (word, at) => isNumber(word) || ADDRESS_WORDS.meaningOf([word]) || topics.some((t) => t.start <= at && at < t.end),
  );
}

export function readValue(raw: string, text: string, isWord: boolean): AddressPart {
  const stem = text.slice(0, MAX_PART_CHARS).replace(SCRIPT, '').replace(DOCUMENT, '');
  const words = wordsInNames(stem);
  const part: AddressPart = { raw, key: null, id: null, subject: null, topic: null, isPaging: false, pattern: '*' };
  const [first = ''] = words;
  // What comes before a route says no more than `index.php` does.
  if (raw.endsWith('#') || raw.endsWith('#!')) return { ...part, pattern: '' };
  if (FEED.test(stem)) return { ...part, subject: 'thing', pattern: 'feed' };
  if (/^[~@]./.test(stem)) return { ...part, id: idOf(stem), subject: 'person', pattern: `${stem[0]}*` };
  if (isNumber(first) && !isWord) return { ...part, id: idOf(stem) };
  if (ADDRESS_WORDS.means([first], 'paging') && words.slice(1).every(isNumber)) {
    return { ...part, isPaging: true, pattern: '' };
  }
  if (isWord || SCRIPT.test(text) || areKnown(words)) {
    const id = isWord || SCRIPT.test(text) ? null : (words.find(isNumber) ?? null);
    const pattern = first === 'index' ? '' : words.map((word) => (isNumber(word) ? '*' : word)).join('-');
    const topic = topicOfWords(words);
    return { ...part, id, subject: subjectOf(words), topic, pattern };
  }
  // `User_talk:Maria` is in a namespace of its own.
  const [, marker = '', rest = ''] = /^([a-z]{4,})[-_:]([^:]+)$/i.exec(stem) ?? [];
  const subject = subjectOf([marker.toLowerCase()]);
  // `member-of-the-board-steps-down` is a headline.
  const isHeadline = subject === 'person' && !isNumber(rest) && rest.split('-').length > MAX_WORDS_AFTER_MARKER;
  if (subject && !isHeadline && /^(?:user|member|profile?|thread|forum)$/i.test(marker)) {
    return { ...part, id: idOf(rest), subject, pattern: `${marker.toLowerCase()}-*` };
  }
  return { ...part, id: idOf(stem) };
}

/** Some sites give each person a script, as in `/members/eprado.aspx` and `/Ines_Prado.asp`. */
export function asOwnScript(part: AddressPart, isAmongPeople: boolean): AddressPart {
  const stem = decoded(part.raw).slice(0, MAX_PART_CHARS).replace(SCRIPT, '');
  const isName = isAmongPeople || /\p{Ll}[-_]\p{Lu}/u.test(stem);
  if (!isName || !SCRIPT.test(part.raw) || part.topic || part.subject === 'thing') return part;
  return areKnown(wordsInNames(stem)) ? part : { ...part, id: idOf(stem), subject: null, pattern: '*' };
}

export function readParameter(raw: string): AddressPart {
  const at = raw.indexOf('=');
  const key = decoded(raw.slice(0, at)).toLowerCase();
  const value = decoded(raw.slice(at + 1));
  const keyWords = wordsInNames(decoded(raw.slice(0, at)));
  const part: AddressPart = { raw, key, id: null, subject: null, topic: null, isPaging: false, pattern: '' };
  const isView = VIEW_KEY.test(key) && !/\d/.test(value);
  if (!isView && keyWords.some((word) => ADDRESS_WORDS.means([word], 'paging'))) return { ...part, isPaging: true };
  const read = readValue(raw, value, isView);
  if (value === '' || REFERRAL_KEY.test(key) || (IDLE_KEY.test(key) && !read.topic)) return part;
  // `app=user` chooses a part of the site, and names no app.
  const isSection = isView && read.subject === 'person';
  const subject = SEARCH.test(raw) ? 'thing' : isSection ? null : subjectOf(keyWords);
  // A wiki's `?title=User:Maria` is read as its path would be.
  if ((read.id === null || key === 'title') && !subject) return { ...read, key, pattern: `${key}=${read.pattern}` };
  const topic = topicOfWords(keyWords);
  return { ...part, id: idOf(value), subject, topic: topic === 'bystanders' ? null : topic, pattern: `${key}=*` };
}

/** Whether a part says what the page does, as `search.php` and `action=pm` do. */
export function isVerb({ raw, key, id }: AddressPart): boolean {
  return key === null ? SCRIPT.test(raw) : id === null && VIEW_KEY.test(key);
}

/** Whether a part only says where its link was clicked. */
export function isReferral({ key }: AddressPart): boolean {
  return REFERRAL_KEY.test(key ?? '');
}
