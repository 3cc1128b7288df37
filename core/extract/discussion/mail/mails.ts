// The mails that a page shows in full.

import type { DateContext } from '../../dates/dates.ts';
import type { Line } from '../text-lines.ts';
import { isNavigation } from './archive-links.ts';
import { type Header, headersOf } from './header.ts';
import { type Body, bodyOf } from './own-words.ts';
import { fieldOf, labelIn } from './words.ts';

const MAX_FOOT_LABEL_CHARS = 40;

export interface Mail {
  header: Header;
  /** The body's lines, and the archive's own above and below them. */
  inside: Line[];
  around: Line[];
  body: Body;
}

function isAboveBody(line: Line, header: Header, pageUrl: string): boolean {
  if (isNavigation(line, pageUrl) || line.text === header.subject) return true;
  if (line.follows === 'rule') return false;
  if (line.item) return !line.isPreformatted;
  // A header in plain text ends at an empty line.
  if (line.follows === 'break' && header.line.isPreformatted) return true;
  return /^[\w-]+:/.test(line.text) && (line.follows === 'break' || fieldOf(line.text) !== null);
}

/** From the first line under the header that is not the archive's own, to the next that is. */
function bodyRangeOf(lines: readonly Line[], header: Header, limit: number, pageUrl: string): [number, number] {
  const skip = (from: number, test: (line: Line) => boolean) => {
    let at = from;
    while (at < limit && test(lines[at] as Line)) at++;
    return at;
  };
  const start = skip(header.end, (line) => isAboveBody(line, header, pageUrl));
  const end = skip(
    start,
    (line) => line.text.startsWith('>') || !(isNavigation(line, pageUrl) || labelIn(line.text) === 'replies'),
  );
  const last = lines[end - 1];
  const isShort = last && last.text.length < MAX_FOOT_LABEL_CHARS;
  const isLabel = last?.heading || (isShort && (last.follows === 'rule' || last.item || fieldOf(last.text)));
  return [start, isLabel && end - 1 > start ? end - 1 : end];
}

export function mailsOf(lines: readonly Line[], pageUrl: string, context: DateContext): Mail[] {
  const headers = headersOf(lines, context);
  return headers.map((header, index) => {
    const limit = headers[index + 1]?.start ?? lines.length;
    const [start, end] = bodyRangeOf(lines, header, limit, pageUrl);
    const inside = lines.slice(start, end);
    const around = [...lines.slice(index === 0 ? 0 : header.start, start), ...lines.slice(end, limit)];
    return { header, inside, around, body: bodyOf(inside, context) };
  });
}
