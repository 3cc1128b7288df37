// Reads an address as a row of parts, and says what it is the address of.

import { fold } from '../../greek/fold.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { decoded, isVerb, type Part, readParameter, readValue } from './address-part.ts';
import { wordsIn } from './lexicon.ts';
import { isPersonal, PHRASES, type Topic } from './words.ts';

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

/** What a part is by its neighbours. */
function inContext(parts: Part[]): Part[] {
  return parts.map((part, at) => {
    const before = parts[at - 1];
    // In `/u/books/friends`, "books" is somebody's name.
    if (
      before?.subject === 'person' &&
      before.id === null &&
      part.subject === 'thing' &&
      part.id === null &&
      isPersonal(parts[at + 1]?.topic)
    ) {
      return { ...part, id: fold(decoded(part.raw)), subject: null, pattern: '*' };
    }
    // `/page/2` and `/maria/friends/2` end in a page number, where `/friends/2` ends in somebody's id.
    if (part.key !== null || !before || !/^\d{1,4}$/.test(part.raw)) return part;
    const followsList = before.topic && !before.subject && parts.slice(0, at).some((one) => one.id !== null);
    return before.isPaging || followsList ? { ...part, id: null, isPaging: true, pattern: '' } : part;
  });
}

function subjectOfParts(parts: Part[]): Part['subject'] {
  // In `search.php?author=2` the script says what the page is.
  if (parts.some((part) => part.subject === 'thing' && isVerb(part))) return 'thing';
  const at = parts.findLastIndex((part) => part.subject !== null);
  const named = parts.slice(at).filter((part) => part.key === null && part.id !== null && !/^\d/.test(part.id));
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

  #partsOf(path: string, query: string): Part[] {
    const segmentsOf = (text: string) =>
      text
        .split('/')
        .filter(Boolean)
        .map((one) => this.#part(one, false));
    if (query === '') return segmentsOf(path);
    const parameters = query.split(/[&;]/);
    const route = segmentsOf(parameters.filter((one) => !one.includes('=')).join('/'));
    return [
      ...segmentsOf(path),
      ...route.map((part) => ({ ...part, isInQuery: true })),
      ...parameters.filter((one) => one.includes('=')).map((one) => this.#part(one, true)),
    ];
  }

  #parse(url: string): Address {
    const [, origin = '', host = '', path = '', query = ''] =
      /^(\w+:\/\/(?:www\.)?([^/]*))([^?]*)\??(.*)/.exec(pageOfAddress(url)) ?? [];
    const parts = inContext(this.#partsOf(path, query));
    const patterns = (inPath: boolean) =>
      parts.filter((part) => part.pattern && (part.key === null) === inPath).map((part) => part.pattern);
    const topics = parts.map(({ topic }) => topic).filter((topic) => topic !== null);
    return {
      url,
      origin,
      host,
      parts,
      ids: parts.map(({ id }) => id).filter((id) => id !== null),
      pattern: `${patterns(true).join('/')}?${patterns(false).sort().join('&')}`,
      subject: subjectOfParts(parts),
      topic: topics.findLast((topic) => topic !== 'members') ?? topics.at(-1) ?? null,
    };
  }
}

/** A large service, whose front page is nobody's own site. */
export function isPlatform({ host }: Address): boolean {
  const labels = host.split('.');
  const isBlog = labels.length > 2 && /^(?:github\.io|wordpress\.com)$/.test(labels.slice(1).join('.'));
  return !isBlog && PHRASES.means([labels.at(-2) ?? ''].flatMap(wordsIn), 'platform');
}
