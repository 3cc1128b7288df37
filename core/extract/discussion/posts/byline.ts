// The article above a page's comments, and who wrote it.

import type { Account } from '../../../model/claims.ts';
import { tokensOf } from '../../html/tree.ts';
import { nameOf } from '../../join.ts';
import { isHeadingTag } from '../../records/headings.ts';
import { holds, type TagNode } from '../../records/tag-tree.ts';
import { lineOf, type Scene } from '../../social/scene.ts';
import { type Author, authorsIn } from './author-cells.ts';
import { bestOf, recordOf } from './cells.ts';
import { MARK } from './marks.ts';
import type { Stamp } from './stamps.ts';
import { mayBeName } from './written-name.ts';

export const BYLINE_LEAVES = 25;
const DATE_LEAVES = 5;
const MAX_ARTICLE_CELLS = 300;
const MAX_HEADLINE_CHARS = 200;
const MIN_BYLINE_SCORE = 2.4;
const MIN_PARAGRAPH_CHARS = 100;
const MIN_ARTICLE_CHARS = 500;

/** The heading that the page's title repeats, or else one with a date under it. */
export function headlineOf(
  { tree, title, zones }: Scene,
  stamps: ReadonlyMap<number, Stamp>,
  end: number,
): TagNode | null {
  const scoreOf = (leaf: TagNode) => {
    if (leaf.chars < 4 || leaf.chars > MAX_HEADLINE_CHARS || /^\w+:\/\/[^/]*\/$/.test(leaf.href ?? '')) return 0;
    const tag = lineOf(leaf, 3).find((node) => isHeadingTag(node.tag))?.tag;
    const isInTitle = (tag !== undefined || leaf.chars > 12) && title.includes(leaf.text.slice(0, 40));
    if ((!tag && !isInTitle) || zones.of(leaf) === 'menu') return 0;
    const isDated = isBesideDate(stamps, leaf);
    return (isInTitle ? 1.5 + Math.min(leaf.chars, 50) / 50 : 0) + (tag === 'h1' ? 1.5 : tag ? 1 : 0) + Number(isDated);
  };
  return bestOf(tree.leaves.slice(0, end), scoreOf, 1.2);
}

function isBesideDate(stamps: ReadonlyMap<number, Stamp>, { start }: TagNode): boolean {
  for (let at = start - DATE_LEAVES; at <= start + DATE_LEAVES; at++) if (stamps.has(at)) return true;
  return false;
}

export function hasArticleBefore({ tree, zones }: Scene, end: number): boolean {
  const paragraphs = tree.leaves
    .slice(0, end)
    .filter((leaf) => leaf.chars > MIN_PARAGRAPH_CHARS && !leaf.href && zones.of(leaf) === 'main');
  return paragraphs.reduce((sum, { chars }) => sum + chars, 0) > MIN_ARTICLE_CHARS;
}

/** The author of the article that ends before `end`. */
export function bylineOf(scene: Scene, stamps: ReadonlyMap<number, Stamp>, end: number): Author | null {
  const credit = scene.links.find(
    (leaf) => leaf.start < end && tokensOf(leaf.element, 'rel').includes('author') && scene.zones.of(leaf) !== 'side',
  );
  const headline = headlineOf(scene, stamps, end) ?? scene.tree.leaves[(credit?.start ?? 0) - 1];
  if (!headline) return null;
  const article = lineOf(headline, 6).findLast((node, at) => at < 2 || node.end <= end) ?? headline;
  const outer =
    lineOf(article, 8).find((node) => !credit || credit.start < article.start || holds(node.parent ?? node, credit)) ??
    article;
  const around = outer.parent?.children.filter((node) => node.start >= outer.start && node.start < end) ?? [outer];
  const { cells, ...record } = recordOf(article, around, stamps, new Set());
  const isNear = (start: number) =>
    start < end && start > headline.start - BYLINE_LEAVES / 2 && start !== headline.start;
  const near = cells.filter(
    ({ leaf, within }) =>
      isNear(leaf.start) && (leaf === credit || !(within & MARK.feed)) && scene.zones.of(leaf) !== 'menu',
  );
  const isFar = ({ cell }: Author) => Math.abs(cell.leaf.start - headline.start) > BYLINE_LEAVES;
  const isCreditedHere = ({ isCredited, url }: Author) =>
    isCredited && url !== null && scene.isOnSite(scene.addresses.read(url));
  const isByline = (author: Author) =>
    isBesideDate(stamps, author.cell.leaf)
      ? author.isMarked || (author.isProfile && !isFar(author))
      : (author.cell.near & MARK.author) !== 0 || isCreditedHere(author);
  const authors = authorsIn(scene, { ...record, cells: near }, MAX_ARTICLE_CELLS).filter(isByline);
  return bestOf(
    authors,
    (author) => author.score + (isCreditedHere(author) ? 2.5 : 0) - (isFar(author) ? 1 : 0),
    MIN_BYLINE_SCORE,
  );
}

/** The author whom an article without a byline declares. Many sites put their own name there. */
export function statedAuthorOf(
  scene: Scene,
  declared: readonly Account[],
  isCommenter: (name: string) => boolean,
): string | null {
  const people = declared
    .filter(({ evidence }) => evidence.method === 'schema.org')
    .flatMap((account) => nameOf(account) ?? []);
  const [only, second] = people.length === 1 ? people : people.filter((name) => !isCommenter(name));
  const name = (second ? undefined : only) ?? (scene.meta('og:type') === 'article' ? scene.meta('author') : '');
  const isSite = name === scene.meta('og:site_name') || /\.\p{Ll}{2,}/u.test(name);
  return mayBeName(name) && !isSite ? name : null;
}
