// What stands above the replies: the post that opened a thread, or an article with its byline.

import { isHeadingTag } from '../../records/headings.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { lineOf, type Scene } from '../../social/scene.ts';
import { type Author, authorsIn } from './authors.ts';
import { bestOf, recordOf } from './cells.ts';
import type { Draft } from './drafts.ts';
import { MARK } from './marks.ts';
import type { RunFinder } from './runs.ts';
import type { Stamp } from './stamps.ts';

const MAX_TRIES = 6;
const BYLINE_LEAVES = 25;
const MIN_BYLINE_SCORE = 2.8;

/** The heading that the page's title repeats. */
function headlineOf({ tree, title, zones }: Scene, end: number): TagNode | null {
  const scoreOf = (leaf: TagNode) => {
    if (leaf.chars < 4) return 0;
    const tag = lineOf(leaf, 3).find((node) => isHeadingTag(node.tag))?.tag;
    const isInTitle = title.includes(leaf.text.slice(0, 40)) && !/^\w+:\/\/[^/]*\/$/.test(leaf.href ?? '');
    if ((!tag && !isInTitle) || zones.of(leaf) === 'menu') return 0;
    return (isInTitle ? 2 + Math.min(leaf.chars, 50) / 50 : 0) + (tag === 'h1' ? 1.5 : tag ? 1 : 0);
  };
  return bestOf(tree.leaves.slice(0, end), scoreOf, 1.2);
}

/** A post before the first of the run, in markup of its own. */
export function openingOf(scene: Scene, finder: RunFinder, first: Draft): Draft | null {
  const { start } = first.record;
  const from = (headlineOf(scene, start)?.start ?? 0) - BYLINE_LEAVES;
  const stamps = finder.stampsBefore(start).filter(({ node }) => node.start >= from && scene.zones.of(node) !== 'side');
  const drafts = stamps.slice(0, MAX_TRIES).flatMap((stamp) => finder.lone(stamp, start)?.drafts ?? []);
  const isHeader = ({ author, dated, text }: Draft) =>
    author?.name === first.author?.name &&
    (dated?.stamp?.date.iso === first.dated?.stamp?.date.iso ||
      text.length < 40 ||
      text.startsWith(first.text.slice(0, 40)));
  return drafts.some(isHeader)
    ? null
    : bestOf(drafts, ({ text, author }) => Math.log(2 + text.length) + (author?.score ?? 0) / 2);
}

/** The author of the article that ends before `end`. */
export function bylineOf(scene: Scene, stamps: ReadonlyMap<number, Stamp>, end: number): Author | null {
  const headline = headlineOf(scene, end);
  if (!headline) return null;
  const article = lineOf(headline, 6).findLast((node, at) => at < 2 || node.end <= end) ?? headline;
  const around = article.parent?.children.filter((node) => node.start >= article.start && node.start < end) ?? [
    article,
  ];
  const { cells, ...record } = recordOf(article, around, stamps, new Set());
  const isNear = (start: number) =>
    start < end && start > headline.start - BYLINE_LEAVES / 2 && start !== headline.start;
  const near = cells.filter(
    ({ leaf, within }) => isNear(leaf.start) && !(within & MARK.feed) && scene.zones.of(leaf) !== 'menu',
  );
  const isCredited = ({ isMarked, isProfile, cell }: Author) =>
    isMarked || (isProfile && cell.leaf.start < headline.start + BYLINE_LEAVES);
  const authors = authorsIn(scene, { ...record, cells: near }).filter(isCredited);
  return bestOf(
    authors,
    ({ score, cell }) => score - (Math.abs(cell.leaf.start - headline.start) > BYLINE_LEAVES ? 1.5 : 0),
    MIN_BYLINE_SCORE,
  );
}
