// Their words where somebody else repeats them: under a caption with their name, or known by how a post of theirs began.

import { fingerprintOf } from '../../extract/discussion/fingerprint.ts';
import { holdsPhrase } from '../../extract/discussion/posts/words.ts';
import { attributeOf, type Element, isElement } from '../../extract/html/tree.ts';
import { fold } from '../../greek/fold.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Erased } from '../../store/erasure/erased.ts';
import type { Span } from '../../store/erasure/erased-names.ts';
import type { Parting } from '../../store/erasure/withhold.ts';
import { ancestorsOf, type LayoutLine } from './layout.ts';
import type { PagePart, PageParts } from './parts.ts';

/** Shorter words could be anybody's. A fingerprint covers 60 letters. */
const MIN_LETTERS = { onPage: 30, anywhere: 60 };
const MAX_CAPTION_CHARS = 160;
const QUOTE_CLASS = /(?<!to|multi|select)quote(?![-_]?(?:button|link|btn|able))|zitat|citation|cytat/i;

const lettersOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]+/gu, '');

/** Tells whether a passage is from a post of theirs, and is not somebody else's own words too. */
export function wordsSpotter({ discussions }: Findings, { theirs }: Parting, erased: Erased) {
  const keys = new Set<string | null>(theirs.map(({ key }) => key));
  const posts = discussions.flatMap(({ posts }) => posts);
  const wordsOf = (areTheirs: boolean) =>
    posts.flatMap(({ author, text }) => (keys.has(author) === areTheirs ? lettersOf(text) : [])).join(' ');
  const theirWords = wordsOf(true);
  let otherWords: string | undefined;
  return (passage: string): boolean => {
    if (passage.length < MIN_LETTERS.onPage) return false;
    const start = lettersOf(passage.slice(0, 300)).slice(0, MIN_LETTERS.anywhere);
    const isTheirs =
      (start.length >= MIN_LETTERS.onPage && theirWords.includes(start)) ||
      (start.length === MIN_LETTERS.anywhere && erased.hasToken(`post ${fingerprintOf(passage)}`));
    if (!isTheirs) return false;
    otherWords ??= wordsOf(false);
    return !otherWords.includes(start);
  };
}

function isQuotation(element: Element): boolean {
  return (
    element.tagName === 'blockquote' || element.tagName === 'q' || QUOTE_CLASS.test(attributeOf(element, 'class') ?? '')
  );
}

function isCaption({ text, start }: LayoutLine, [from, to]: Span): boolean {
  const [before, after] = [text.slice(0, from - start), text.slice(to - start)];
  if (text.length > MAX_CAPTION_CHARS || text.startsWith('>')) return false;
  return (
    holdsPhrase(after, 'says') ||
    holdsPhrase(before.slice(-30), 'by') ||
    (!/\p{L}/u.test(before) && !/\p{L}{4}/u.test(after))
  );
}

/** `named` are the spans of the page's text that stand for them. Returns whole nodes, and lines of plain text. */
export function quotationsOf(
  { page, layout, findings, parting }: PageParts,
  named: readonly Span[],
  areTheirWords: (passage: string) => boolean,
): { parts: PagePart[]; lines: Span[] } {
  const lines = layout.lines();
  const postStarts = new Set(
    findings.discussions.flatMap(({ posts }) => posts.map(({ evidence }) => page.elements[evidence.place ?? -1])),
  );
  const quotationsRound = (line: LayoutLine) => {
    const found: PagePart['range'][] = [];
    for (const ancestor of ancestorsOf(layout.nodes[line.first] ?? (page.elements[0] as Element))) {
      if (postStarts.has(ancestor)) break;
      if (isQuotation(ancestor)) found.push(layout.rangeOf(ancestor));
    }
    return found;
  };
  const ranges: PagePart['range'][] = [];
  const spans: Span[] = [];
  const spanOf = ({ start, text }: LayoutLine): Span => [
    start + (/^[>\s\u2060]*/.exec(text)?.[0].length ?? 0),
    start + text.length,
  ];
  const pending = named.toSorted(([one], [other]) => other - one);
  for (const [at, line] of lines.entries()) {
    if (areTheirWords(line.text)) spans.push(spanOf(line));
    while ((pending.at(-1)?.[0] ?? Infinity) < line.start) pending.pop();
    const [name, next] = [pending.at(-1), lines[at + 1]];
    if (!name || !next || name[0] >= line.start + line.text.length || !isCaption(line, name)) continue;
    // The caption heads its quotation, maybe under a label, or stands just before it.
    const heads = ([first, last]: PagePart['range']) => first > (lines[at - 2]?.last ?? -1) && last >= next.first;
    const follows = ([first]: PagePart['range']) => first > line.last;
    const box = quotationsRound(next).findLast(follows) ?? quotationsRound(line).find(heads);
    if (box) ranges.push([Math.max(box[0], line.last + 1), box[1]]);
    for (let row = at + 1; lines[row]?.text.startsWith('>'); row++) spans.push(spanOf(lines[row] as LayoutLine));
  }

  const keys = new Set(parting.theirs.map(({ key }) => key));
  for (const { addressees, text } of findings.discussions.flatMap(({ posts }) => posts)) {
    for (const { account, kind, place } of addressees) {
      const range = kind === 'quote' && keys.has(account) && layout.rangeOf(page.elements[place] as Element);
      // In a mail, one element holds the quotation and the answer to it.
      if (range && !(text && lettersOf(layout.textIn(range)).includes(lettersOf(text).slice(0, 20))))
        ranges.push(range);
    }
  }
  for (const element of layout.nodes.filter(isElement).filter(isQuotation)) {
    const isCredited = element.attrs.some(
      ({ name, value }) =>
        /^data-.*(?:name|author|quote)$/.test(name) && parting.finder.names.spansIn(value).length > 0,
    );
    if (isCredited) ranges.push(layout.rangeOf(element));
  }
  return { parts: ranges.map((range) => ({ range, whose: 'theirs' })), lines: spans };
}
