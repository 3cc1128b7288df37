// The head of a mail: labelled fields, or a subject with a byline under it.

import { type DateContext, findDate, type WrittenDate } from '../../dates/dates.ts';
import { attributeOf, type Element, parentOf } from '../../html/tree.ts';
import { kindOf } from '../../records/tag-tree.ts';
import { type Line, wordsOfLink } from '../text-lines.ts';
import { holdsAddress, type Sender, senderIn } from './sender.ts';
import { fieldOf, type HeaderLabel } from './words.ts';

/** How far a field may stand from the From line. Some archives show every header that a mail came with. */
const FIELD_REACH = 12;
const BYLINE_REACH = 4;
const MAX_BYLINE_CHARS = 200;
const ANCESTORS_COMPARED = 20;
const CLOCK = /\d[:.h]\d\d/;

export interface Header {
  sender: Sender | null;
  date: string | null;
  subject: string | null;
  /** The sender's line, and the index of the line after the header. */
  line: Line;
  start: number;
  end: number;
  labels: HeaderLabel[];
  showsAddress: boolean;
}

/** A link with a query writes to the list, whoever's name it is on. */
function linkedMailbox(line: Line): string {
  const hrefs = line.links.map(({ element }) => attributeOf(element, 'href') ?? '');
  return hrefs.find((href) => /^mailto:[^?]+$/i.test(href))?.slice('mailto:'.length) ?? '';
}

/** In a link that writes a mail, any word between a name and a domain is that language's "at". */
function withPlainAddress(text: string, line: Line): string {
  const link = line.links.find(({ url }) => url === null);
  const shown = link ? wordsOfLink(line, link) : '';
  const [, local, domain] = (holdsAddress(text) ? null : /^(\S+) \S+ ([\w-]+(?:\.[\w-]+)+)$/.exec(shown)) ?? [];
  return local && text.endsWith(shown) ? `${text.slice(0, -shown.length)} <${local}@${domain}>` : text;
}

function senderOf(shown: string, line: Line): Pick<Header, 'sender' | 'line' | 'showsAddress'> {
  const text = withPlainAddress(shown, line);
  const written = holdsAddress(text) ? text : `${text} <${linkedMailbox(line)}>`;
  return { sender: senderIn(written), line, showsAddress: holdsAddress(written) };
}

/** The value of a `<dt>` is on the next line. */
function fieldAt(lines: readonly Line[], at: number): { label: HeaderLabel; value: string; last: number } | null {
  const field = fieldOf(lines[at]?.text ?? '');
  if (!field || field.value) return field && { ...field, last: at };
  const next = lines[at + 1]?.text ?? '';
  return fieldOf(next) ? null : { label: field.label, value: next, last: at + 1 };
}

const isSender = (line?: Line) => /^sender\b/i.test(line?.text ?? '');

function dateAlone(line: Line | undefined, context: DateContext): WrittenDate | null {
  const date = line && line.text.length <= MAX_BYLINE_CHARS ? findDate(line.text, context) : null;
  return date?.iso && date.start === 0 && date.end === line?.text.length ? date : null;
}

function labelledAt(lines: readonly Line[], at: number, context: DateContext): Header | null {
  const from = fieldAt(lines, at);
  const line = from && lines[from.last];
  // A table of contents makes a link of the whole field.
  if (from?.label !== 'from' || !line || (from.last === at && line.links[0]?.start === 0)) return null;
  const values = new Map<HeaderLabel, string>();
  let end = from.last + 1;
  for (let near = Math.max(0, at - FIELD_REACH); near <= at + FIELD_REACH; near++) {
    if (near > at && lines[near]?.follows === 'rule') break;
    const field = fieldAt(lines, near);
    if (near > at && field?.label === 'from') {
      // The Sender of a list's mail is the list.
      if (isSender(lines[at])) return null;
      if (!isSender(lines[near])) break;
    }
    if (!field || values.has(field.label)) continue;
    values.set(field.label, field.value);
    if (near <= end + 2 && ['date', 'subject', 'other'].includes(field.label)) end = Math.max(end, field.last + 1);
  }
  const beside = from.value.length <= MAX_BYLINE_CHARS ? findDate(from.value, context) : null;
  const date =
    findDate(values.get('date')?.slice(0, MAX_BYLINE_CHARS) ?? '', context) ??
    beside ??
    dateAlone(lines[from.last + 1], context);
  if (!date) return null;
  if (!values.has('date') && !beside) end = Math.max(end, from.last + 2);
  values.set('date', '');
  const named = beside ? from.value.slice(0, beside.start).replace(/(?: @| on| \S+:)\s*$/, '') : from.value;
  // An index says from which day it runs.
  if (beside && !/\p{L}/u.test(named)) return null;
  const subject = values.get('subject') ?? null;
  return { ...senderOf(named, line), date: date.iso, subject, start: at, end, labels: [...values.keys()] };
}

function bylineUnder(lines: readonly Line[], at: number, context: DateContext): Header | null {
  const near = lines.slice(at + 1, at + 1 + BYLINE_REACH);
  for (const [index, { text, heading }] of near.entries()) {
    if (heading || text.length > MAX_BYLINE_CHARS) return null;
    if (!CLOCK.test(text)) continue;
    const date = findDate(text, context);
    // A name and an address may each have a line. Under them, a word before the date is a weekday.
    const above = near.slice(0, index).slice(-2);
    const isUnderAddress = above.some((line) => holdsAddress(withPlainAddress(line.text, line)));
    if (!isUnderAddress && !date?.iso?.includes('T')) continue;
    const before = isUnderAddress
      ? ''
      : text.slice(0, date?.start).replace(/^(?:(?:posted|written|sent) )?by |(?: on)? ?$/gi, '');
    const line = before ? near[index] : above[0];
    if (!line || /^\p{L}+ ?:/u.test(text)) return null;
    const named = before || above.map((one) => one.text).join(' ');
    const subject = lines[at]?.text ?? '';
    return {
      ...senderOf(named, line),
      date: date?.iso ?? null,
      subject,
      start: at + 1,
      end: at + index + 2,
      labels: [],
    };
  }
  return null;
}

function areAlike(one: Element | null, other: Element | null, depth = 0): boolean {
  if (one === other || !one || !other) return one === other;
  if (depth === ANCESTORS_COMPARED) return true;
  return (
    one.tagName === other.tagName &&
    kindOf(one) === kindOf(other) &&
    areAlike(parentOf(one), parentOf(other), depth + 1)
  );
}

/** The first on the page, and those marked up like it. Any other is of a mail that one of these quotes. */
export function headersOf(lines: readonly Line[], context: DateContext): Header[] {
  const headers: Header[] = [];
  for (const [at, line] of lines.entries()) {
    const last = lines[headers.at(-1)?.start ?? -1]?.element;
    if (last && (isSender(line) || last === line.element || !areAlike(last, line.element))) continue;
    const header = labelledAt(lines, at, context) ?? (line.heading && !last ? bylineUnder(lines, at, context) : null);
    if (header) headers.push(header);
    if (header?.labels.length === 0) break;
  }
  return headers;
}
