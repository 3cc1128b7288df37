// Reads an address as a row of parts, and says what it is the address of.

import { fold } from '../../../greek/fold.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import { remembering } from '../../remembering.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, type ListTopic, PHRASES } from '../vocabulary/words.ts';
import { type AddressPart, asOwnScript, decoded, isVerb, readParameter, readValue } from './address-part.ts';

export interface Address {
  url: string;
  origin: string;
  /** Without `www`. */
  host: string;
  parts: AddressPart[];
  ids: string[];
  /** Equal for the addresses of all profiles on a site, or of all threads. */
  pattern: string;
  subject: AddressPart['subject'];
  topic: ListTopic | null;
}

/** `read.php?2,6,page=3` */
const ARGUMENT_AFTER_COMMA = /^([\w,]+),(?=\w+=)/;
const TAGS = /^(?:tags?|label)$/;

/** What a part is by its neighbours. */
function inContext(parts: AddressPart[]): AddressPart[] {
  return parts.map((part, at) => {
    const before = parts[at - 1];
    // A wiki links a page that is not yet written by way of its editor.
    if (part.key === 'action' && parts[at + 1]?.key === 'redlink')
      return { ...part, key: 'redlink', subject: null, pattern: '' };
    // In `user.php?login=maria`, nobody logs in.
    if (part.key === 'login' && part.id !== null && before?.subject === 'person') return { ...part, subject: 'person' };
    // In `/tag/user-guides`, "user" is part of the tag.
    if (TAGS.test(before?.raw ?? '') && part.key === null && part.subject === 'person')
      return { ...part, id: fold(decoded(part.raw)), subject: null, topic: null, pattern: '*' };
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
    if (part.key === null && part.id === null && at === parts.length - 1)
      return asOwnScript(
        part,
        parts.slice(0, at).some(({ subject, id }) => subject === 'person' && id === null),
      );
    // `/page/2` and `/maria/friends/2` end in a page number, where `/friends/2` ends in somebody's id.
    if (part.key !== null || !before || !/^\d{1,4}$/.test(part.raw)) return part;
    const followsList = before.topic && !before.subject && parts.slice(0, at).some((one) => one.id !== null);
    return before.isPaging || followsList ? { ...part, id: null, isPaging: true, pattern: '' } : part;
  });
}

function subjectOfParts(parts: AddressPart[]): AddressPart['subject'] {
  // In `search.php?author=2` the script says what the page is.
  if (parts.some((part) => part.subject === 'thing' && isVerb(part))) return 'thing';
  const at = parts.findLastIndex((part) => part.subject !== null);
  const named = parts.slice(at).filter((part) => part.key === null && part.id !== null && !/^\d/.test(part.id));
  // `/user/maria/a-day-out` is something of Maria's.
  return named.length > 1 && parts[at]?.subject === 'person' ? null : (parts[at]?.subject ?? null);
}

const segmentOf = remembering((raw) => readValue(raw, decoded(raw), false));
const parameterOf = remembering(readParameter);

/** Parts are compared by identity, so one that an address repeats is one object, whatever has been remembered. */
function partsIn(raws: string[], read: (raw: string) => AddressPart): AddressPart[] {
  const parts = new Map(raws.map((raw) => [raw, read(raw)]));
  return raws.map((raw) => parts.get(raw) as AddressPart);
}

function partsOf(path: string, query: string): AddressPart[] {
  const segmentsOf = (text: string) => partsIn(text.split('/').filter(Boolean), segmentOf);
  if (query === '') return segmentsOf(path);
  const parameters = query.replace(ARGUMENT_AFTER_COMMA, '$1&').split(/[&;]/);
  const route = segmentsOf(parameters.filter((one) => !one.includes('=')).join('/'));
  return [
    ...segmentsOf(path),
    ...route.map((part) => ({ ...part, isInQuery: true })),
    ...partsIn(
      parameters.filter((one) => one.includes('=')),
      parameterOf,
    ),
  ];
}

const addressOf = remembering((url): Address => {
  const [, origin = '', host = '', path = '', query = ''] =
    /^(\w+:\/\/(?:www\.)?([^/]*))([^?]*)\??(.*)/.exec(pageOfAddress(url)) ?? [];
  const parts = inContext(partsOf(path, query));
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
});

/** Reads each address of one page once, however many and long they are. */
export class AddressReader {
  readonly #addresses = new Map<string, Address>();

  /** Takes a normalised http(s) address. */
  read(url: string): Address {
    let address = this.#addresses.get(url);
    if (!address) {
      address = addressOf(url);
      this.#addresses.set(url, address);
    }
    return address;
  }
}

/** A large service, whose front page is nobody's own site. */
export function isPlatform({ host }: Address): boolean {
  const labels = host.split('.');
  const isBlog = labels.length > 2 && /^(?:github\.io|wordpress\.com)$/.test(labels.slice(1).join('.'));
  return !isBlog && PHRASES.means([labels.at(-2) ?? ''].flatMap(wordsIn), 'platform');
}
