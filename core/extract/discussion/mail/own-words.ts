// Parts a mail's body into what its sender wrote and whom they quote.

import type { DateContext } from '../../dates/dates.ts';
import type { Line } from '../text-lines.ts';
import { type Attribution, attributionIn, MAX_ATTRIBUTION_CHARS } from './attribution.ts';
import { type Sender, senderIn } from './sender.ts';
import { fieldOf, ON_BEHALF_OF } from './words.ts';

const MAX_ATTRIBUTION_LINES = 3;
const MAX_QUOTED = 30;
const MAX_COPIED_HEADER_LINES = 8;
/** With the name that some programs put before the mark. */
const QUOTE_MARK = /^(?:\p{L}{0,12}>|[|»:] |\|$)/u;
/** The line above a signature, a list's footer or a removed attachment. */
const CLOSING_MARK = /^(?:--|_{20,}|--~-\S*|-{5,} (?:\S+ ){2,3}-{5,}|-+BEGIN PGP SIGNATURE-+)$/;
const FURNITURE = /^(?:-+BEGIN PGP SIGNED MESSAGE-+|Hash: \w+|-{2,} ?[\p{L} ']{5,30} ?-{2,}|[-_=*]{3,})$/u;
const FORWARDED = /forward|weitergeleit|transféré|reenvia|inoltrat|encaminhad|προωθ|пересыла/i;

export interface Body {
  text: string;
  quoted: { sender: Sender; line: Line }[];
  hasQuotation: boolean;
  hasSignature: boolean;
}

/** A mail that is answered by copying it whole, under its own From and Date. */
function copiedSenderAt(lines: readonly Line[], at: number): string | null {
  const textAt = (index: number) => lines[index]?.text.replace(/^[>*\s]+/, '') ?? '';
  const field = /^> ?>/.test(lines[at]?.text ?? '') ? null : fieldOf(textAt(at));
  if (field?.label !== 'from' || !field.value) return null;
  let wrapped = field.value;
  let isInField = true;
  for (let next = at + 1; next < at + MAX_COPIED_HEADER_LINES; next++) {
    const label = fieldOf(textAt(next))?.label;
    if (label === 'subject') return wrapped.split(ON_BEHALF_OF)[1] ?? field.value;
    isInField &&= !label;
    if (isInField) wrapped += ` ${textAt(next)}`;
  }
  return null;
}

/** The attribution that ends at a line, and how many lines it was wrapped over. */
function attributionTo(own: readonly Line[], context: DateContext): (Attribution & { lines: number }) | null {
  let best: (Attribution & { lines: number }) | null = null;
  let text = '';
  for (let lines = 1; lines <= MAX_ATTRIBUTION_LINES; lines++) {
    const line = own.at(-lines);
    if (!line || line.text.length > MAX_ATTRIBUTION_CHARS) break;
    text = `${line.text} ${text}`.trim();
    const found = attributionIn(text, context);
    // A line above belongs to it only if it brings the date or the name.
    const isBetter = found && (!best?.sender || (found.sender && /\d/.test(line.text) && found.isPlain));
    if (isBetter) best = { ...found, lines };
    if (line.follows !== 'break' || (best?.sender && /\d:\d\d|\d{4}\b/.test(text) && /^\p{Lu}/u.test(text))) break;
  }
  return best;
}

export function bodyOf(lines: readonly Line[], context: DateContext): Body {
  const depth = lines.reduce((least, { quoteDepth }) => Math.min(least, quoteDepth), Infinity);
  const isQuoted = (line?: Line) => line !== undefined && (line.quoteDepth > depth || QUOTE_MARK.test(line.text));
  const own: Line[] = [];
  const quoted: Body['quoted'] = [];
  let ownEnd = Infinity;
  let isCopy = false;
  for (const [at, line] of lines.entries()) {
    const opensQuotation = !isQuoted(lines[at - 1]) || FURNITURE.test(lines[at - 1]?.text.replace(/^> ?/, '') ?? '');
    const copied = opensQuotation ? copiedSenderAt(lines, at) : null;
    if (copied !== null && !isCopy) {
      const sender = FORWARDED.test(lines[at - 1]?.text ?? '') ? null : senderIn(copied);
      if (sender && !(isQuoted(line) && quoted.length > 0)) quoted.push({ sender, line });
      isCopy = true;
      if (!isQuoted(line)) break;
    }
    if (isQuoted(line)) continue;
    if (CLOSING_MARK.test(line.text) && own.length > 0) ownEnd = Math.min(ownEnd, own.length);
    if (FURNITURE.test(line.text)) continue;
    own.push(line);
    const isAboveQuotation = isQuoted(lines[at + 1]);
    const attribution = isAboveQuotation || line.text.endsWith(':') ? attributionTo(own, context) : null;
    if (!attribution || !(isAboveQuotation || attribution.isPlain)) continue;
    own.length -= attribution.lines;
    if (attribution.sender) quoted.push({ sender: attribution.sender, line });
    // Nothing marks where such a quotation ends. Under a reply, it is the rest of the mail.
    if (!isAboveQuotation && own.length > 0) break;
  }
  const text = own
    .slice(0, ownEnd)
    .map((line) => line.text)
    .join(' ');
  return {
    text,
    quoted: quoted.slice(0, MAX_QUOTED),
    hasSignature: ownEnd !== Infinity,
    hasQuotation: isCopy || quoted.length > 0 || lines.some(isQuoted),
  };
}
