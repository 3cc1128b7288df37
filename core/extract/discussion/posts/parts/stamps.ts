// The dates that a page shows apart from its prose. Nearly every post has one, so the search for posts starts there.

import type { DateOrder } from '../../../../model/pages/discussion.ts';
import { type DateContext, findDate, type WrittenDate } from '../../../dates/dates.ts';
import { mayHoldDate } from '../../../dates/may-hold-date.ts';
import { textOf } from '../../../html/text.ts';
import { attributeOf, type Element, isElement } from '../../../html/tree.ts';
import { isLeaf, type TagNode, type TagTree, wordsOf } from '../../../records/tag-tree.ts';
import { remembering } from '../../../remembering.ts';
import { lineOf } from '../../../social/page/document.ts';
import { wordsIn } from '../../../social/vocabulary/phrase-table.ts';
import { LABELS } from '../../../social/vocabulary/words.ts';
import { stepsRound } from '../runs/cores.ts';
import { POST_WORDS } from '../words.ts';
import { elementsOf, MARK, marksOf, marksOfNode, publishedBeside } from './marks.ts';

const MAX_LINE_CHARS = 160;
/** A longer text is prose, unless it has the time of day. */
const MAX_UNTIMED_CHARS = 70;
/** Of a date without a figure, such as "about an hour ago". */
const MAX_WORDED_CHARS = 26;
const MIN_SUBJECT_CHARS = 12;
const WEB_ADDRESS = /^https?:\/\/\S*$/;
const DIGIT = /\p{Nd}/u;
const FIGURES_ONLY = /(?<![\d-])\d\d?[./-] ?\d\d?[./-]/;
/** A label and its date have an ancestor this near to both. */
const MAX_LABEL_LEVELS = 4;
const MAX_SPLIT_CHARS = 50;
const MAX_SPLIT_LEAVES = 5;
const DATE_ATTRIBUTE = /^(?:datetime|title|ts|data-.*(?:date|time|timestamp|created|title|tip|content))$/;
export const CLOCK = /\d[:h]\d\d/;

export interface Stamp {
  /** What shows the date or, for an empty element that a script would fill, what is round it. */
  node: TagNode;
  /** The texts that hold the date, the most exact first. */
  texts: string[];
  date: WrittenDate;
  /** Where the date stands in the text of `node`, if that is a leaf that shows it. */
  shown: WrittenDate | null;
  /** `updated` is a post's date only where it has no other. `joined` also stands for a last visit, and for the site's clock. */
  role: 'posted' | 'updated' | 'edited' | 'joined';
}

export function isPostDate(stamp: Stamp | null): boolean {
  return stamp?.role === 'posted' || stamp?.role === 'updated';
}

/** As in "Closed until 25 August", which each post's header may repeat. */
export function isInSubject({ node, shown }: Stamp, title: string): boolean {
  return shown !== null && node.chars - (shown.end - shown.start) > MIN_SUBJECT_CHARS && title.includes(node.text);
}

type DateFinder = (text: string) => WrittenDate | null;
type Stated = { text: string; date: WrittenDate };

function statedBy(element: Element, dateIn: DateFinder): Stated | null {
  let best: Stated | null = null;
  for (const { name, value } of element.attrs) {
    const isDated =
      name === 'content' ? /^date[PC]/.test(attributeOf(element, 'itemprop') ?? '') : DATE_ATTRIBUTE.test(name);
    if (!isDated || value.length > MAX_LINE_CHARS || (best && name !== 'datetime')) continue;
    if (!/\d/.test(value)) continue;
    // A name's tooltip says when its bearer joined.
    if (name === 'title' && marksOf(element) & MARK.author && !DIGIT.test(textOf(element))) continue;
    const date = dateIn(value);
    if (date?.iso && 4 * (date.end - date.start) >= value.length) best = { text: value, date };
  }
  return best;
}

/** A link of plain words is one leaf, whatever elements it holds. */
function statedWithin(element: Element, dateIn: DateFinder): Stated | null {
  for (const child of element.childNodes) {
    const stated = isElement(child) && (statedBy(child, dateIn) ?? statedWithin(child, dateIn));
    if (stated) return stated;
  }
  return null;
}

/** By the words before it, in its own leaf or else in the one before. */
function roleOf(tree: TagTree, node: TagNode, shown: WrittenDate | null): Stamp['role'] {
  const own = node.text.slice(0, shown?.start ?? 0);
  const before = tree.leaves[node.start - 1];
  const isLabel =
    !/\p{L}/u.test(own) && before && before.chars < MAX_LINE_CHARS && (!before.href || before.href === node.href);
  const isNear =
    isLabel && lineOf(before, MAX_LABEL_LEVELS).some((one) => lineOf(node, MAX_LABEL_LEVELS).includes(one));
  const marks = marksOfNode(node) | (node.parent ? marksOfNode(node.parent) : 0);
  return marks & MARK.edit ? 'edited' : roleAfter(isNear ? before.text.slice(-MAX_SPLIT_CHARS) : own);
}

const roleAfter = remembering((label): Stamp['role'] => {
  const words = wordsIn(label);
  const isLast = ({ end }: { end: number }) => end === words.length;
  const isJoining = LABELS.find(words, 'joined').some(
    (match) => isLast(match) && !words[match.start]?.startsWith('creat'),
  );
  if (isJoining || POST_WORDS.find(words, 'seen').some(isLast)) return 'joined';
  if (POST_WORDS.mentions(words, 'edited')) return 'edited';
  return POST_WORDS.mentions(words, 'updated') ? 'updated' : 'posted';
});

/** In document order. */
export function stampsOf(tree: TagTree, context: DateContext): Stamp[] {
  const stamps: Stamp[] = [];
  const dateIn = remembering((text) => (mayHoldDate(text) ? findDate(text, context) : null));
  const inText = (text: string) => {
    const limit =
      text.length > MAX_LINE_CHARS || CLOCK.test(text)
        ? MAX_LINE_CHARS
        : DIGIT.test(text)
          ? MAX_UNTIMED_CHARS
          : MAX_WORDED_CHARS;
    const isLine = text.length <= limit && !WEB_ADDRESS.test(text);
    return isLine ? dateIn(text) : null;
  };
  const add = (node: TagNode, stated: Stated | null, text: string, written: WrittenDate | null) => {
    const date = stated?.date ?? written;
    if (!date) return;
    const shown = isLeaf(node) ? written : null;
    const next = tree.leaves[node.end]?.text ?? '';
    const whole = next.length < 20 && CLOCK.test(next) && !CLOCK.test(text) ? `${text} ${next}` : text;
    const texts = [...(stated ? [stated.text] : []), ...(written ? [whole] : [])];
    stamps.push({ node, texts, date, shown, role: roleOf(tree, node, shown) });
  };
  const visit = (node: TagNode, around: Stated | null): void => {
    if (node.tag === 'img' || node.tag === 'nav' || node.tag === 'pre' || node.tag === 'code') return;
    const isSmall = node.end - node.start <= MAX_SPLIT_LEAVES && node.chars <= MAX_SPLIT_CHARS;
    let stated = around;
    if (isSmall && node.element !== node.parent?.element)
      for (const element of elementsOf(node)) stated = statedBy(publishedBeside(element) ?? element, dateIn) ?? stated;
    if (node.tag === 'a' && isSmall && isLeaf(node)) stated = statedWithin(node.element, dateIn) ?? stated;
    const count = stamps.length;
    const only = node.children[0];
    const second = node.children[1];
    if (!only) add(node, stated, node.text, inText(node.text));
    else if (!second || (stated && node.tag === 'time')) visit(only, stated);
    else for (const child of node.children) visit(child, null);
    if (stamps.length > count || node.chars > MAX_LINE_CHARS || node.tag === '#text') return;
    const words = isSmall && second ? wordsOf(tree, node) : '';
    const text = DIGIT.test(words) ? words : '';
    for (const child of node.element.childNodes) {
      const isEmpty = isElement(child) && child.childNodes.length === 0 && child.tagName !== 'img';
      if (isEmpty && !(marksOf(child) & MARK.edit)) stated ??= statedBy(child, dateIn);
    }
    add(node, stated, text, text ? inText(text) : null);
  };
  visit(tree.root, null);
  return withEditsInPlace(tree, stamps);
}

/** Some forums put the date of an edit in place of the post's own. Others put it beside that, in the same markup. */
function withEditsInPlace({ leaves }: TagTree, stamps: Stamp[]): Stamp[] {
  if (!stamps.some(({ role }) => role === 'edited')) return stamps;
  const places = new Set(stamps.flatMap(({ role, node }) => (role === 'posted' ? stepsRound(node) : [])));
  const areApart = (one: Stamp | undefined, next: Stamp | undefined) =>
    !one || !next || leaves.slice(one.node.end, next.node.start).some(({ chars }) => chars > MAX_SPLIT_CHARS);
  const isInPlace = (stamp: Stamp, at: number) =>
    places.has(stepsRound(stamp.node)) && areApart(stamps[at - 1], stamp) && areApart(stamp, stamps[at + 1]);
  return stamps.map((stamp, at) =>
    stamp.role === 'edited' && isInPlace(stamp, at) ? { ...stamp, role: 'updated' } : stamp,
  );
}

export function orderProvedBy(stamps: readonly Stamp[]): DateOrder | null {
  const count = (order: DateOrder) => stamps.filter(({ date, shown }) => (shown?.order ?? date.order) === order).length;
  const lead = count('day-first') - count('month-first');
  return lead === 0 ? null : lead > 0 ? 'day-first' : 'month-first';
}

export function isoOf({ texts, date }: Stamp, context: DateContext): string | null {
  const isSettled = date.order !== null || context.order === null || !FIGURES_ONLY.test(texts[0] ?? '');
  if (isSettled && date.iso?.includes('T')) return date.iso;
  for (const text of texts) {
    const iso = findDate(text, context)?.iso;
    if (iso) return iso;
  }
  return null;
}

/** The order in which the page reads a date such as 03/04/2020. Null if it has none. */
export function orderAssumedFor(stamps: readonly Stamp[], context: DateContext): DateOrder | null {
  for (const stamp of stamps) {
    if (stamp.date.order !== null || !stamp.texts.some((text) => FIGURES_ONLY.test(text))) continue;
    const dayFirst = isoOf(stamp, { ...context, order: 'day-first' });
    if (dayFirst === isoOf(stamp, { ...context, order: 'month-first' })) continue;
    return isoOf(stamp, context) === dayFirst ? 'day-first' : 'month-first';
  }
  return null;
}
