// The words that introduce a spot. They tell "Friends" from "Visitors" in the same markup, and a field in any row.

import { fold } from '../../greek/fold.ts';
import type { Trim } from '../../model/decisions/lesson.ts';
import { attributeOf } from '../html/tree.ts';
import type { TagNode, TagTree } from '../records/tag-tree.ts';
import { lineOf } from '../social/page/document.ts';
import { hashOf } from '../social/page/template.ts';
import { shortHash } from './paths.ts';
import { trimmedAway } from './trim.ts';

const MAX_LABEL_CHARS = 60;
const MAX_LEAVES_BEFORE = 6;
const MIN_WORD_LETTERS = 4;
const MAX_CUES = 8;
const CAPTION_TAG = /^(?:h[1-6]|th|dt|legend|caption|label|b|strong)$/;
const CAPTION_CLASS = /title|head|label|caption/i;

const hasLetters = ({ text, chars }: TagNode) => chars > 0 && /\p{L}/u.test(text);

function isCaption(leaf: TagNode): boolean {
  const isMarked = ({ element }: TagNode) =>
    CAPTION_TAG.test(element.tagName) || CAPTION_CLASS.test(attributeOf(element, 'class') ?? '');
  return (
    hasLetters(leaf) && leaf.chars <= MAX_LABEL_CHARS && (/[:：]$/.test(leaf.text) || lineOf(leaf, 2).some(isMarked))
  );
}

/** Each record's heading: the last that stands just above it or an earlier record, and in none of them. */
export function headingsOf({ leaves }: TagTree, records: readonly TagNode[]): string[] {
  let [heading, end] = ['', 0];
  return records.map((record) => {
    const before = leaves.slice(Math.max(end, record.start - MAX_LEAVES_BEFORE), Math.max(end, record.start));
    const isApart = record.start - end > MAX_LEAVES_BEFORE;
    heading = before.findLast(isCaption)?.text ?? (isApart ? '' : heading);
    end = record.end;
    return heading;
  });
}

/** Without articles and the like, where it has longer words. */
export function cuesIn(text: string): string[] {
  const words = fold(text).match(/\p{L}+/gu) ?? [];
  const long = words.filter(({ length }) => length >= MIN_WORD_LETTERS);
  return [...new Set(long.length > 0 ? long : words)].slice(0, MAX_CUES).map(shortHash);
}

/** The label before a value, in its own text or the one before. Empty if it has none. */
export function labelBefore({ leaves }: TagTree, leaf: TagNode, trim: Trim): string {
  if (trim[0] > 0) return trimmedAway(leaf.text, trim);
  const before = leaves.slice(Math.max(0, leaf.start - 2), leaf.start).findLast(hasLetters);
  if (!before || before.href || before.chars > MAX_LABEL_CHARS) return '';
  const cell = lineOf(before, 3).find(({ tag }) => tag === 'td');
  const opensRow = cell?.parent?.children.length === 2 && cell.parent.children[0] === cell && cell.end <= leaf.start;
  const isHeading = lineOf(before, 2).some(({ tag }) => /^h[12]$/.test(tag));
  return opensRow || (isCaption(before) && !isHeading) ? before.text : '';
}

/** For a label or a link, whose words are the same on every page. */
export function cueOfWording(text: string): string {
  return shortHash(fold(text).replace(/[\d\s:：]+/g, ''));
}

/** For words that are said to be nobody's name. It is long, since a person who shared it would be lost. */
export function cueOfNobody(text: string): string {
  return hashOf(fold(text).replace(/\d+/g, '0')).toString(36);
}
