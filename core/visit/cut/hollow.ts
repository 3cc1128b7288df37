// Empties what is theirs. What the template puts in everybody's post or row stays, and so does the time of a post.

import { findDate } from '../../extract/dates/dates.ts';
import { mayHoldDate } from '../../extract/dates/may-hold-date.ts';
import { collapseSpace } from '../../extract/html/text.ts';
import { type Element, isElement, isText } from '../../extract/html/tree.ts';
import { asSeen, isOwnName, ownNamesOf } from '../../store/erasure/erased-accounts.ts';
import type { Span } from '../../store/erasure/erased-names.ts';
import { wordsIn } from '../../store/erasure/name-tokens.ts';
import { fillerFor, holdsPlaceholder, PLACEHOLDER } from '../../store/erasure/placeholder.ts';
import { replaceSpans } from '../../store/erasure/traces.ts';
import { normaliseAddress, pageOfAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { PagePart, PageParts } from './parts.ts';

const MAX_LABEL_CHARS = 100;
const STRUCTURE =
  /^(?:class|id|name|rel|role|type|item(?:prop|type|scope)|property|typeof|width|height|(?:col|row)span|v?align)$/;

export class Hollower {
  readonly #setting: PageParts;
  readonly #capturedAt: number;
  /** The short texts and the values that also stand outside their parts, and the words of those texts. */
  readonly #shared = new Set<string>();
  readonly #sharedWords = new Set<string>();
  readonly #names: string[];

  constructor(setting: PageParts, partAt: readonly (PagePart | undefined)[], capturedAt: number) {
    const { layout, parting } = setting;
    this.#setting = setting;
    this.#capturedAt = capturedAt;
    this.#names = [...new Set([PLACEHOLDER.name, ...parting.theirs.flatMap(ownNamesOf)])].sort(
      (one, other) => other.length - one.length,
    );
    for (const [turn, node] of layout.nodes.entries()) {
      if (partAt[turn]?.whose === 'theirs') continue;
      if (isElement(node)) for (const { value } of node.attrs) this.#shared.add(value);
      const text = isText(node) ? collapseSpace(node.value) : '';
      if (text.length > MAX_LABEL_CHARS) continue;
      this.#shared.add(text);
      for (const word of wordsIn(text)) this.#sharedWords.add(word.text);
    }
    for (const { attributes } of parting.theirs) {
      for (const { name, value } of attributes) if (!isOwnName(name)) this.#shared.delete(value);
    }
  }

  text(value: string, part: PagePart): string {
    const text = collapseSpace(value);
    if (!/[\p{L}\p{N}\p{So}]/u.test(text.replaceAll('░', ''))) return value;
    const [before, after] = [/^\s/.test(value) ? ' ' : '', /\s$/.test(value) ? ' ' : ''];
    return before + (text.length > MAX_LABEL_CHARS ? fillerFor(text) : this.#label(asSeen(text), part)) + after;
  }

  attribute(element: Element, name: string, value: string, part: PagePart): string {
    const { page, parting } = this.#setting;
    const address = name === 'href' ? normaliseAddress(value, page.baseUrl) : null;
    if (address && (holdsPlaceholder(address) || pageOfAddress(address) === page.url || address === part.post?.url))
      return value;
    if (address && (parting.finder.isTheirs(address) || parting.theirs.some(({ urls }) => urls.includes(address))))
      return parting.finder.placeholderFor(address);
    if (this.#names.includes(value)) return STRUCTURE.test(name) ? value : PLACEHOLDER.name;
    if (STRUCTURE.test(name) || this.#shared.has(value) || this.#dateIn(value, part)?.[0] === 0) return value;
    if (!address) return name === 'href' && element.tagName === 'a' ? '#' : '';
    return siteOf(address) === siteOf(page.url) ? '#' : PLACEHOLDER.home;
  }

  /** A short text, which may be a byline. */
  #label(text: string, part: PagePart): string {
    const name = this.#names.find((one) => text.includes(one));
    const spans = this.#setting.parting.finder.names.spansIn(text);
    const at = name ? text.indexOf(name) : -1;
    const [start, end] = name ? [at, at + name.length] : (spans[0] ?? [-1, -1]);
    const isBare = start <= 1 && end === text.length;
    if (start >= 0 && isBare) return text.slice(0, start).replace(/[^@]/, '') + PLACEHOLDER.name;
    if (start < 0 && this.#shared.has(text)) return text;
    const date = this.#dateIn(text, part);
    const isKept = (word: { start: number; end: number }) =>
      (word.start >= start && word.end <= end) || (date !== null && word.start >= date[0] && word.end <= date[1]);
    const unknown = wordsIn(text).filter((word) => !isKept(word) && !this.#sharedWords.has(word.text));
    const isByline = (start >= 0 || date) && !part.post?.text.includes(text);
    if (!isByline) return fillerFor(text);
    const cut = (from: number, to: number) =>
      replaceSpans(
        text.slice(from, to),
        unknown.flatMap((word): Span[] =>
          word.start >= from && word.end <= to ? [[word.start - from, word.end - from]] : [],
        ),
        '░░░',
      );
    return start < 0 ? cut(0, text.length) : cut(0, start) + PLACEHOLDER.name + cut(end, text.length);
  }

  /** Where a text gives the time of the post. The day on which they joined or were born is no such thing. */
  #dateIn(text: string, { post }: PagePart): Span | null {
    if (!post || text.length > MAX_LABEL_CHARS || !mayHoldDate(text)) return null;
    const { language } = this.#setting.findings;
    const date = findDate(text, { language, capturedAt: this.#capturedAt, order: null });
    const isOfPost = date && (!date.iso || !post.date || date.iso.slice(0, 4) === post.date.slice(0, 4));
    return isOfPost ? [date.start, date.end] : /^\d\d?:\d\d/.test(text) ? [0, text.length] : null;
  }
}
