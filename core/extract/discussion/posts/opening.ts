// What stands above the replies: the post that opened a thread, or an article with its byline.

import { isHeadingTag } from '../../records/headings.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { lineOf, type Scene } from '../../social/scene.ts';
import { type Author, authorsIn } from './authors.ts';
import { bestOf, recordOf } from './cells.ts';
import type { Draft } from './drafts.ts';
import { loneRun } from './lone.ts';
import { MARK } from './marks.ts';
import type { RunFinder } from './runs.ts';
import type { Stamp } from './stamps.ts';
import { mayBeName } from './written-name.ts';

const MAX_TRIES = 6;
const BYLINE_LEAVES = 25;
const MAX_ARTICLE_CELLS = 300;
const TO_THE_MINUTE = '2020-01-31T12:00'.length;
const DATE_LEAVES = 5;
const MAX_HEADLINE_CHARS = 200;
const MIN_BYLINE_SCORE = 2.4;

/** The heading that the page's title repeats, or else one with a date under it. */
function headlineOf({ tree, title, zones }: Scene, stamps: ReadonlyMap<number, Stamp>, end: number): TagNode | null {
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

/** A row of links, such as the way from the front page. */
function isTrail({ words, text }: Draft): boolean {
  const links = words.leaves.filter(({ href }) => href);
  return links.length > 2 && 3 * links.reduce((sum, { chars }) => sum + chars, 0) > text.length;
}

/** A post before the first of the run, in markup of its own. */
export function openingOf(scene: Scene, finder: RunFinder, first: Draft): Draft | null {
  const { start } = first.record;
  const headline = headlineOf(scene, finder.byLeaf, start);
  const from = (headline?.start ?? 0) - BYLINE_LEAVES;
  const stamps = finder.stampsBefore(start).filter(({ node }) => node.start >= from && scene.zones.of(node) !== 'side');
  const drafts = stamps
    .slice(0, MAX_TRIES)
    .flatMap((stamp) => loneRun(scene, finder.byLeaf, stamp, start)?.drafts ?? []);
  const timeOf = ({ dated }: Draft) => dated?.stamp?.date.iso ?? '';
  // A thread's header repeats who wrote the first post, and when.
  const isHeader = (draft: Draft) => {
    const [own, firsts] = [timeOf(draft), timeOf(first)];
    if (own.includes('T') && own.slice(0, TO_THE_MINUTE) === firsts.slice(0, TO_THE_MINUTE)) return true;
    const isSameDay = own.slice(0, 10) === firsts.slice(0, 10) && !(own.includes('T') && firsts.includes('T'));
    return draft.author?.name === first.author?.name && (isSameDay || draft.text.startsWith(first.text.slice(0, 40)));
  };
  if (drafts.some(isHeader)) return null;
  const isLater = (draft: Draft) => timeOf(first) !== '' && timeOf(draft).slice(0, 10) > timeOf(first).slice(0, 10);
  const likely = drafts.filter(
    (draft) =>
      !isTrail(draft) &&
      (draft.words.leaves.at(-1)?.start ?? start) >= (headline?.start ?? 0) &&
      (draft.text.length > 100 || !isLater(draft)),
  );
  return bestOf(likely, ({ text, author }) => Math.log(2 + text.length) + (author?.score ?? 0) / 2);
}

/** The author of the article that ends before `end`. */
export function bylineOf(scene: Scene, stamps: ReadonlyMap<number, Stamp>, end: number): Author | null {
  const headline = headlineOf(scene, stamps, end);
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
  const isFar = ({ cell }: Author) => Math.abs(cell.leaf.start - headline.start) > BYLINE_LEAVES;
  const isByline = (author: Author) =>
    isBesideDate(stamps, author.cell.leaf)
      ? author.isMarked || (author.isProfile && !isFar(author))
      : (author.cell.near & MARK.author) !== 0 ||
        (author.isCredited && author.url !== null && scene.isOnSite(scene.addresses.read(author.url)));
  const authors = authorsIn(scene, { ...record, cells: near }, MAX_ARTICLE_CELLS).filter(isByline);
  return bestOf(authors, (author) => author.score - (isFar(author) ? 1 : 0), MIN_BYLINE_SCORE);
}

/** The author whom an article without a byline names in its head. Many sites put their own name there. */
export function statedAuthorOf(scene: Scene): string | null {
  const name = scene.meta('author');
  const isSite = name === scene.meta('og:site_name') || scene.title.includes(name);
  return scene.meta('og:type') === 'article' && mayBeName(name) && !isSite ? name : null;
}
