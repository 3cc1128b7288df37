// The article above a page's comments, and the name that it is signed with.

import { pageOfAddress } from '../../../../url/normalise.ts';
import { tokensOf } from '../../../html/tree.ts';
import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { bestOf, nodesOver, type PostCell, recordOf } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import type { Stamp } from '../parts/stamps.ts';
import { isPhrase } from '../words.ts';
import { type Author, authorsIn, looksLikeProfile } from './author-cells.ts';
import { labelledName, withoutTime } from './byline-label.ts';
import { nameIn } from './written-name.ts';

export const BYLINE_LEAVES = 25;
const DATE_LEAVES = 5;
/** At each end of the article. */
const MAX_ARTICLE_CELLS = 200;
const MAX_HEADLINE_CHARS = 200;
const MAX_LABEL_CHARS = 60;
const MAX_NAME_WORDS = 3;
const MIN_BYLINE_SCORE = 2.4;
const MIN_PARAGRAPH_CHARS = 100;
const MIN_ARTICLE_CHARS = 500;
/** More small words in one line than a byline has. */
const MIN_PROSE_WORDS = 6;
const SMALL_WORD = /^\p{Ll}+[,.]?$/u;
const ANY_NAME = 'Maria';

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
    const isDated = isBesideDate(stamps, leaf);
    return (isInTitle ? 1.5 + Math.min(leaf.chars, 50) / 50 : 0) + (tag === 'h1' ? 1.5 : tag ? 1 : 0) + Number(isDated);
  };
  return bestOf(tree.leaves.slice(0, end), scoreOf, 1.2);
}

function isBesideDate(stamps: ReadonlyMap<number, Stamp>, { start }: TagNode): boolean {
  for (let at = start - DATE_LEAVES; at <= start + DATE_LEAVES; at++) if (stamps.has(at)) return true;
  return false;
}

export function hasArticleBefore({ tree, zones }: PageDocument, end: number): boolean {
  const paragraphs = tree.leaves
    .slice(0, end)
    .filter((leaf) => leaf.chars > MIN_PARAGRAPH_CHARS && !leaf.href && zones.of(leaf) === 'main');
  return paragraphs.reduce((sum, { chars }) => sum + chars, 0) > MIN_ARTICLE_CHARS;
}

/** The lines that are sentences, in which a link may begin with "by" as well. */
function proseLinesOf(cells: readonly PostCell[]): Set<number> {
  const counts = new Map<number, number>();
  for (const { leaf, stamp, line } of cells) {
    const words = stamp || leaf.href ? [] : leaf.text.split(' ').filter((word) => SMALL_WORD.test(word));
    counts.set(line, (counts.get(line) ?? 0) + words.length);
  }
  return new Set([...counts].flatMap(([line, count]) => (count >= MIN_PROSE_WORDS ? line : [])));
}

/** The lines that credit a picture or a source, as "(Photo: Harbour by Maria)" does. */
function creditLinesOf(cells: readonly PostCell[]): Set<number> {
  const isLabel = ({ leaf: { text } }: PostCell) => isPhrase(/^\(?([^:]{1,20}):/.exec(text)?.[1] ?? '', 'picture');
  return new Set(
    cells.filter((cell, at) => cells[at - 1]?.line !== cell.line && isLabel(cell)).map(({ line }) => line),
  );
}

/** By `rel`, hCard or microdata, which tell a name from its label in any language. */
export function isDeclaredAuthor(leaf: TagNode): boolean {
  return lineOf(leaf, 2).some(
    ({ element, chars }) =>
      tokensOf(element, 'rel').includes('author') ||
      (chars === leaf.chars &&
        (tokensOf(element, 'class').includes('fn') || tokensOf(element, 'itemprop')[0] === 'author')),
  );
}

/** Of too many words to be the name of the blog's writer, which its titles may hold too. */
function repeatsTitle({ title }: PageDocument, { text }: TagNode): boolean {
  return text.split(' ').length > MAX_NAME_WORDS && title.includes(text.slice(0, 40));
}

/** An hReview names what it is about as an hCard names a person. */
function isReviewed(leaf: TagNode): boolean {
  const classes = lineOf(leaf, 3).flatMap(({ element }) => tokensOf(element, 'class'));
  return classes.includes('fn') && classes.includes('item');
}

/** The words that credit a name, as "Posted by" does. "Photo by" credits somebody else. */
function creditOf({ tree }: PageDocument, { cell: { leaf }, name }: Author): string | null {
  const before = tree.leaves.slice(Math.max(0, leaf.start - 2), leaf.start).findLast(({ chars }) => chars > 0);
  const label = leaf.text.slice(0, Math.max(0, leaf.text.indexOf(name))) || (before?.text ?? '');
  const read = label.length <= MAX_LABEL_CHARS ? nameIn(`${label} ${ANY_NAME}`) : null;
  return read?.isCredited && read.name === ANY_NAME ? label.trim() : null;
}

/** As "from your own site" and "the author of a fine" do. A name in small letters needs a fuller credit, or a link. */
function endsSentence({ name, url }: Author, credit: string | null): boolean {
  return url === null && /^\p{Ll}+ \p{Ll}/u.test(name) && !/\p{L} \p{L}|:$/u.test(credit ?? '');
}

/** This article's title, another's, or a count of them. */
function isAboutArticles(doc: PageDocument, { cell: { leaf }, name, url }: Author): boolean {
  const isOther =
    url !== null && !(marksOfNode(leaf) & MARK.author) && doc.addresses.read(url).pattern === doc.address.pattern;
  const isHere = url !== null && pageOfAddress(url) === doc.page.url;
  return isOther || isHere || /^\d+ /.test(name) || lineOf(leaf, 2).some(({ tag }) => tag === 'h1');
}

/** The author of the article that ends before `end`, by a line above or below it. */
export function bylineOf(
  doc: PageDocument,
  stamps: ReadonlyMap<number, Stamp>,
  end: number,
  isCommenter: (name: string) => boolean,
): Author | null {
  const headline = headlineOf(doc, stamps, end);
  const from = headline ? headline.start - BYLINE_LEAVES / 2 : end - MAX_ARTICLE_CELLS;
  const { root } = doc.tree;
  const record = recordOf(root, nodesOver(root, from, end), stamps, new Set());
  const isOwn = ({ leaf, within }: PostCell) =>
    leaf !== headline &&
    !repeatsTitle(doc, leaf) &&
    !isReviewed(leaf) &&
    (!(within & MARK.feed) || isDeclaredAuthor(leaf)) &&
    doc.zones.of(leaf) !== 'menu';
  const credits = creditLinesOf(record.cells);
  const plain = record.cells.filter((cell) => isOwn(cell) && !credits.has(cell.line));
  const labelled = plain.map((cell, at) => labelledName(cell, plain[at - 1], plain[at + 1]));
  const cells = plain.map((cell, at) => labelled[at] ?? withoutTime(cell));
  const labelledCells = new Set(labelled);
  const prose = proseLinesOf(plain);
  const scoreOf = (author: Author) => {
    const { leaf, line, near, around, within } = author.cell;
    const below = headline ? leaf.start - headline.start : Number.POSITIVE_INFINITY;
    const isFar = Math.abs(below) > BYLINE_LEAVES;
    // Between an article and its comments stand other articles, and comments that were not read as such.
    if (isFar && (doc.zones.of(leaf) === 'side' || within & MARK.comment)) return 0;
    const isAtHead = below > 0 && below <= DATE_LEAVES;
    const isAtFoot = end - leaf.start <= BYLINE_LEAVES;
    const isDated = isBesideDate(stamps, leaf);
    const isDeclared = isDeclaredAuthor(leaf);
    const isLabelled = labelledCells.has(author.cell);
    const isMarked = (near & MARK.author) !== 0;
    const credit = creditOf(doc, author);
    // A bare "by" or "from" may also stand over a poem, or end a sentence.
    const isSigned = isLabelled || (credit !== null && (author.isBesideDate || /\p{L} \p{L}/u.test(credit)));
    const isSure = isSigned || isDeclared || isMarked;
    if (!isSure && prose.has(line) && !author.isProfile && !author.isBesideDate) return 0;
    if (!isDeclared && !isMarked && endsSentence(author, credit) && !isCommenter(author.name)) return 0;
    const isLinkedHere = author.url !== null && doc.isOnSite(doc.addresses.read(author.url));
    const isCredited =
      credit !== null && (isLinkedHere || ((isDated || Math.abs(below) <= DATE_LEAVES) && !/\.$/.test(leaf.text)));
    // Beside the date may also stand a place or a category, which do not comment.
    const isKnown = author.isBesideDate && (!isFar || isAtFoot) && !prose.has(line) && isCommenter(author.name);
    if (!isSigned && !isDeclared && !isCredited) {
      const isProfile = looksLikeProfile(doc, leaf);
      const isPlaced = isProfile && !prose.has(line) && (isAtHead || (isAtFoot && author.isBesideDate));
      const isLikely = around & MARK.author || (author.isCredited && author.isBesideDate) || (!isFar && isProfile);
      if (!(isMarked || isKnown || isPlaced || (isDated && isLikely)) || isAboutArticles(doc, author)) return 0;
    }
    const signs: [holds: unknown, points: number][] = [
      [isSigned || (isCredited && isLinkedHere), 2.5],
      [(isLabelled || isKnown) && !author.isCredited, 2.5],
      [isDeclared, 2],
      [isCredited && isAtHead, 0.5],
      [isMarked && isDated && Math.abs(below) <= DATE_LEAVES, 1.5],
      [isMarked && (!isFar || isAtFoot) && !isHeadingTag(leaf.parent?.tag ?? ''), 1],
      // The foot of a post holds buttons, but that of an article is where it is signed.
      [isSure && within & MARK.control, 1],
      [isFar && !isDated && !isAtFoot, -1],
    ];
    return signs.reduce((sum, [holds, points]) => (holds ? sum + points : sum), author.score);
  };
  return bestOf(authorsIn(doc, { ...record, cells }, MAX_ARTICLE_CELLS), scoreOf, MIN_BYLINE_SCORE);
}
