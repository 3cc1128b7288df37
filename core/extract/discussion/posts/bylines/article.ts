// Where the article above a page's comments stands.

import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { bestOf } from '../parts/cells.ts';
import type { Stamp } from '../parts/stamps.ts';

/** How far from the headline a byline may stand. */
export const BYLINE_LEAVES = 25;
const DATE_LEAVES = 5;
const MAX_HEADLINE_CHARS = 200;
const MIN_PARAGRAPH_CHARS = 100;
const MIN_ARTICLE_CHARS = 500;

export function isNearDate(stamps: ReadonlyMap<number, Stamp>, { start }: TagNode): boolean {
  for (let at = start - DATE_LEAVES; at <= start + DATE_LEAVES; at++) if (stamps.has(at)) return true;
  return false;
}

/** The heading that the page's title repeats, or else one with a date under it. */
export function headlineOf(
  { tree, title, zones }: PageDocument,
  stamps: ReadonlyMap<number, Stamp>,
  end: number,
): TagNode | null {
  const scoreOf = (leaf: TagNode) => {
    if (leaf.chars < 4 || leaf.chars > MAX_HEADLINE_CHARS || /^\w+:\/\/[^/]*\/$/.test(leaf.href ?? '')) return 0;
    const tag = lineOf(leaf, 3).find((node) => isHeadingTag(node.tag))?.tag;
    const isInTitle = (tag !== undefined || leaf.chars > 12) && title.includes(leaf.text.slice(0, 40));
    if ((!tag && !isInTitle) || zones.of(leaf) === 'menu') return 0;
    const isDated = isNearDate(stamps, leaf);
    return (isInTitle ? 1.5 + Math.min(leaf.chars, 50) / 50 : 0) + (tag === 'h1' ? 1.5 : tag ? 1 : 0) + Number(isDated);
  };
  return bestOf(tree.leaves.slice(0, end), scoreOf, 1.2);
}

export function paragraphsOf({ tree, zones }: PageDocument, start: number, end: number): TagNode[] {
  return tree.leaves
    .slice(start, end)
    .filter((leaf) => leaf.chars > MIN_PARAGRAPH_CHARS && !leaf.href && zones.of(leaf) === 'main');
}

export function hasArticleBefore(doc: PageDocument, end: number): boolean {
  return paragraphsOf(doc, 0, end).reduce((sum, { chars }) => sum + chars, 0) > MIN_ARTICLE_CHARS;
}
