// Whose each node of a page is: their posts, rows, articles and links, and other people's inside those.

import type { HtmlPage } from '../../extract/html/page.ts';
import { textOf } from '../../extract/html/text.ts';
import { attributeOf, type Element } from '../../extract/html/tree.ts';
import type { Account } from '../../model/pages/claims.ts';
import type { Post } from '../../model/pages/discussion.ts';
import type { Place } from '../../model/pages/evidence.ts';
import type { Findings } from '../../model/pages/findings.ts';
import { holdsPlaceholder } from '../../store/erasure/placeholder.ts';
import type { Parting } from '../../store/erasure/withhold.ts';
import { ancestorsOf, type DocumentOrder } from './layout.ts';

export interface PagePart {
  range: [first: number, last: number];
  whose: 'theirs' | 'namesake' | 'other';
  post?: Post;
}

export interface PageParts {
  page: HtmlPage;
  layout: DocumentOrder;
  findings: Findings;
  parting: Parting;
}

const MAX_ROW_CHARS = 1_500;
const MIN_ARTICLE_CHARS = 300;
const ROWS = new Set(['li', 'tr', 'dd']);

/** The first of some ascending numbers that is no less than `least`. */
function firstFrom(numbers: readonly number[], least: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return numbers[low] ?? Infinity;
}

/** The largest element round a listed person that holds nobody else. In a list of one, only its markup tells. */
function rowOf(layout: DocumentOrder, name: Element, otherTurns: readonly number[]): Element {
  let row = name;
  let item: Element | undefined;
  for (const ancestor of ancestorsOf(name)) {
    const range = layout.rangeOf(ancestor);
    if (firstFrom(otherTurns, range[0] + 1) <= range[1]) return item ?? row;
    if (layout.textIn(range).length > MAX_ROW_CHARS) break;
    row = ancestor;
    if (ROWS.has(ancestor.tagName)) item ??= ancestor;
  }
  return item ?? name;
}

/** What stands round a byline, down to the first comment. */
function articleOf(layout: DocumentOrder, byline: Element, firstPost: number): PagePart['range'] | undefined {
  for (const ancestor of ancestorsOf(byline)) {
    const [first, last] = layout.rangeOf(ancestor);
    const range: PagePart['range'] = [first, first < firstPost ? Math.min(last, firstPost - 1) : last];
    const chars = layout.textIn(range).replace(/\s+/g, ' ').length;
    if (ancestor.tagName === 'article' || chars >= MIN_ARTICLE_CHARS || last >= firstPost) return range;
  }
  return undefined;
}

export function partsOf({ page, layout, findings, parting }: PageParts): PagePart[] {
  const { theirs, others, namesakes, finder } = parting;
  const whoseKey = new Map<string | null, PagePart['whose']>([
    ...namesakes.map(({ key }) => [key, 'namesake'] as const),
    ...theirs.map(({ key }) => [key, 'theirs'] as const),
  ]);
  const elementAt = (place: Place | null) => page.elements[place ?? -1];
  const posts = findings.discussions
    .flatMap(({ posts }) => posts)
    .flatMap((post): PagePart[] => {
      const [first, last] = [elementAt(post.evidence.place), elementAt(post.lastPlace)];
      if (!first || !last) return [];
      const range: PagePart['range'] = [layout.rangeOf(first)[0], layout.rangeOf(last)[1]];
      return [{ range, whose: whoseKey.get(post.author) ?? 'other', post }];
    });
  const shownAt = ({ evidence, attributes }: Account) =>
    [{ evidence }, ...attributes]
      .filter(({ evidence: { rule } }) => !rule.startsWith('post:'))
      .flatMap(({ evidence: { place } }) => elementAt(place) ?? [])
      .filter((element) => layout.textIn(layout.rangeOf(element)).length <= MAX_ROW_CHARS);
  const othersParts = others.flatMap((account) =>
    shownAt(account).map(
      (one): PagePart => ({ range: layout.rangeOf(one), whose: whoseKey.get(account.key) ?? 'other' }),
    ),
  );
  const otherTurns = [...othersParts, ...posts].map(({ range }) => range[0]).sort((one, other) => one - other);

  const firstPost = Math.min(...posts.map(({ range }) => range[0]));
  const ranges = theirs.flatMap((account) => {
    const { rule, place } = account.evidence;
    const element = elementAt(place);
    const shown = account.key === findings.owner ? [] : shownAt(account);
    const row =
      element && (rule.startsWith('list:') || ROWS.has(element.parentNode?.nodeName ?? '')) && shown.length > 0;
    const article = element && rule === 'post:opener' && articleOf(layout, element, firstPost);
    const elements = row ? [rowOf(layout, element, otherTurns), ...shown] : shown;
    return [...elements.map((one) => layout.rangeOf(one)), ...(article ? [article] : [])];
  });
  const links = page.tagged('a').flatMap((link): PagePart[] => {
    const address = attributeOf(link, 'href')?.startsWith('#') ? null : page.addressIn(link);
    if (!address || holdsPlaceholder(address)) return [];
    if (whoseKey.get(address) === 'namesake') return [{ range: layout.rangeOf(link), whose: 'namesake' }];
    const isTheirs = whoseKey.has(address) || finder.isTheirs(address, textOf(link));
    return isTheirs ? [{ range: layout.rangeOf(link), whose: 'theirs' }] : [];
  });
  return [...ranges.map((range): PagePart => ({ range, whose: 'theirs' })), ...links, ...posts, ...othersParts];
}

/** For each node, the smallest part that holds it. Inside their post, only another post is somebody else's. */
export function partAtEachNode(layout: DocumentOrder, parts: readonly PagePart[]): (PagePart | undefined)[] {
  const found = new Array<PagePart | undefined>(layout.nodes.length).fill(undefined);
  const sizeOf = ({ range: [first, last] }: PagePart) => last - first;
  for (const part of parts.toSorted((one, other) => sizeOf(other) - sizeOf(one))) {
    const outer = found[part.range[0]];
    if (outer?.whose === 'theirs' && outer.post && !part.post) continue;
    found.fill(part, part.range[0], part.range[1] + 1);
  }
  return found;
}
