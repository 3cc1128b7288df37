// Reads an address as a row of parts: words that Parea knows, and the values that identify somebody or something.

import { fold } from '../../greek/fold.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { ADDRESS_WORDS, TOPICS, type Topic, topicOfWords, wordsInNames } from './words.ts';

export interface Part {
  /** As the address spells it: a path segment, or a whole query parameter. */
  raw: string;
  /** Null in the path. */
  key: string | null;
  /** What tells one person or thing from the next: `12` in `12-maria`, `maria` in `~maria`. */
  id: string | null;
  subject: 'person' | 'thing' | null;
  topic: Topic | null;
  isPaging: boolean;
  /** The part with `*` for its id; empty when it only chooses a page, an order or a language. */
  pattern: string;
}

export interface Address {
  url: string;
  origin: string;
  /** Without `www`. */
  host: string;
  parts: Part[];
  ids: string[];
  /** Equal for the addresses of all profiles on a site, or of all threads. */
  pattern: string;
  subject: Part['subject'];
  topic: Topic | null;
}

const SCRIPT = /\.(?:php\d?|aspx?|cfm|cgi|pl|jsp|do|action|bml)$/i;
const DOCUMENT = /\.[sx]?html?$/i;
const NUMBERED = /^(\d+)[-._]\D|\D\.(\d+)$/;
const VIEW_KEY = /^(?:tab|action|act|mode|mod|do|op|go|type|view|show|section|area|sa|module|option|task|page|app)$/;
const IDLE_KEY = /^(?:ref|from|source|lang|language|hl|l|locale|sort\w*|order\w*|dir|s[dk]|pp|per_?page|limit|itemid)$/;
const MAX_PART_CHARS = 200;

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

function subjectOf(words: string[]): Part['subject'] {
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

function readValue(raw: string, text: string, isWord: boolean): Part {
  const stem = text.slice(0, MAX_PART_CHARS).replace(SCRIPT, '').replace(DOCUMENT, '');
  const words = wordsInNames(stem);
  const part: Part = { raw, key: null, id: null, subject: null, topic: null, isPaging: false, pattern: '*' };
  const [first = ''] = words;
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
  const [, marker = '', rest = ''] = /^([a-z]{4,})[-_:](.+)/i.exec(stem) ?? [];
  const subject = subjectOf([marker.toLowerCase()]);
  if (subject && /^(?:user|member|profile?|thread|forum)$/i.test(marker)) {
    return { ...part, id: idOf(rest), subject, pattern: `${marker.toLowerCase()}-*` };
  }
  return { ...part, id: idOf(stem) };
}

function readParameter(raw: string): Part {
  const at = raw.indexOf('=');
  const key = decoded(raw.slice(0, at)).toLowerCase();
  const value = decoded(raw.slice(at + 1));
  const keyWords = wordsInNames(decoded(raw.slice(0, at)));
  const part: Part = { raw, key, id: null, subject: null, topic: null, isPaging: false, pattern: '' };
  const isView = VIEW_KEY.test(key) && !/\d/.test(value);
  if (!isView && keyWords.some((word) => ADDRESS_WORDS.means([word], 'paging'))) return { ...part, isPaging: true };
  const read = readValue(raw, value, isView);
  if (value === '' || (IDLE_KEY.test(key) && !read.topic)) return part;
  const subject = subjectOf(keyWords);
  if (read.id === null && !subject) return { ...read, key, pattern: `${key}=${read.pattern}` };
  const topic = topicOfWords(keyWords);
  return { ...part, id: idOf(value), subject, topic: topic === 'bystanders' ? null : topic, pattern: `${key}=*` };
}

/** `/page/2` and `/maria/friends/2` end in a page number, where `/friends/2` ends in somebody's id. */
function markPageNumbers(parts: Part[]): Part[] {
  return parts.map((part, at) => {
    const before = parts[at - 1];
    if (part.key !== null || !before || !/^\d{1,4}$/.test(part.raw)) return part;
    const followsList = before.topic && !before.subject && parts.slice(0, at).some((one) => one.id !== null);
    return before.isPaging || followsList ? { ...part, id: null, isPaging: true, pattern: '' } : part;
  });
}

function subjectOfParts(parts: Part[]): Part['subject'] {
  // In `search.php?author=2` the script says what the page is.
  if (parts.some((part) => part.subject === 'thing' && SCRIPT.test(part.raw))) return 'thing';
  const at = parts.findLastIndex((part) => part.subject !== null);
  const named = parts.slice(at).filter((part) => part.key === null && part.id !== null && !isNumber(part.id));
  // `/user/maria/a-day-out` is something of Maria's.
  return named.length > 1 && parts[at]?.subject === 'person' ? null : (parts[at]?.subject ?? null);
}

/** Reads the addresses of one page, whose parts mostly repeat. */
export class AddressReader {
  readonly #addresses = new Map<string, Address>();
  readonly #parts = new Map<string, Part>();

  /** Takes a normalised http(s) address. */
  read(url: string): Address {
    let address = this.#addresses.get(url);
    if (!address) {
      address = this.#parse(url);
      this.#addresses.set(url, address);
    }
    return address;
  }

  #part(raw: string, isParameter: boolean): Part {
    const name = isParameter ? `?${raw}` : raw;
    let part = this.#parts.get(name);
    if (!part) {
      part = isParameter ? readParameter(raw) : readValue(raw, decoded(raw), false);
      this.#parts.set(name, part);
    }
    return part;
  }

  #parse(url: string): Address {
    const [, origin = '', host = '', path = '', query = ''] =
      /^(\w+:\/\/(?:www\.)?([^/]*))([^?]*)\??(.*)/.exec(pageOfAddress(url)) ?? [];
    const parameters = query.split(/[&;]/);
    // Without rewriting, forums put the path in the query: `index.php?members/maria.12/`.
    const segments = [path, ...parameters.filter((one) => !one.includes('='))].join('/').split('/');
    const parts = markPageNumbers([
      ...segments.filter(Boolean).map((segment) => this.#part(segment, false)),
      ...parameters.filter((one) => one.includes('=')).map((one) => this.#part(one, true)),
    ]);
    const patterns = (inPath: boolean) =>
      parts.filter((part) => part.pattern && (part.key === null) === inPath).map((part) => part.pattern);
    const topics = parts.flatMap((part) => part.topic ?? []);
    return {
      url,
      origin,
      host,
      parts,
      ids: parts.flatMap((part) => part.id ?? []),
      pattern: `${patterns(true).join('/')}?${patterns(false).sort().join('&')}`,
      subject: subjectOfParts(parts),
      topic: topics.findLast((topic) => topic !== 'members') ?? topics.at(-1) ?? null,
    };
  }
}
