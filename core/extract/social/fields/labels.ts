// Where a label's value stands: beside it, on the rest of its line, or in the cell below.

import { isInline } from '../../html/text.ts';
import { isHeadingTag } from '../../records/headings.ts';
import { type TagNode, TEXT } from '../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, LABELS, labelOf, MAX_LABEL_CHARS, PHRASES } from '../vocabulary/words.ts';
import { dateIn } from './field-values.ts';

const MAX_COLUMN_LABELS = 20;

const isInlineNode = (node: TagNode) => node.tag === TEXT || node.tag === 'img' || isInline(node.element);
export const endsInColon = (text: string) => /[:：]$/.test(text);

function isLabelLike(leaf: TagNode | undefined): boolean {
  if (!leaf || leaf.chars === 0 || leaf.chars > MAX_LABEL_CHARS) return false;
  return endsInColon(leaf.text) || (!leaf.href && labelOf(leaf.text) !== null);
}

const isDated = (value: string) => dateIn(value.slice(0, MAX_LABEL_CHARS)) !== null;
/** Values that bear out a label of which only a part is known. */
const TELLING: Partial<Record<FieldLabel, (value: string) => boolean>> = {
  joined: isDated,
  birthday: isDated,
  gender: (value) => PHRASES.means(wordsIn(value), 'gender'),
  email: (value) => /^\S+@\S+$/.test(value),
  homepage: (value) => /^(?:https?:\/\/|www\.)\S+$/.test(value),
  phone: (value) => /^[+(\d][\d ()./-]{6,}$/.test(value),
};
/** One word before these leaves them what they are: "Current town", "Political party". */
const QUALIFIED = new Set<FieldLabel>(['location', 'organisation', 'nickname']);

/** The meaning of a marked label that holds a known one: "Forum registration date", "Work email". */
export function looseLabelOf(text: string, value: string): FieldLabel | null {
  const words = wordsIn(text);
  const matches = LABELS.find(words);
  if (PHRASES.mentions(words, 'not-own')) return null;
  const borne = matches.find(({ meaning }) => TELLING[meaning]?.(value));
  if (borne) return borne.meaning;
  // More words may say whom she is looking for.
  if (PHRASES.means(wordsIn(value), 'gender')) return words.length === 1 ? 'gender' : null;
  const [only, another] = matches;
  const isQualified = only?.start === 1 && only.end === words.length && !another && QUALIFIED.has(only.meaning);
  // "User" and "from" are labels only by themselves.
  return isQualified && (only.end > 2 || (only.meaning !== 'nickname' && words[1] !== 'from')) ? only.meaning : null;
}

/** The first row of a table of several records names its columns. */
export function headsColumn(cell: TagNode): boolean {
  const row = cell.parent;
  const rows = row?.parent;
  if (row?.tag !== 'tr' || !rows || row.children.length < 3) return false;
  const isLikeIt = (other: TagNode | undefined) => other?.children.length === row.children.length;
  return rows.tag === 'thead' || (rows.children[0] === row && row.children.length > 4 && isLikeIt(rows.children[1]));
}

/** The siblings after a label that make its value: one block, or the rest of the line. */
export function valueNodesAfter(doc: PageDocument, label: TagNode): TagNode[] {
  const siblings = label.parent?.children ?? [];
  const isRow = label.parent?.tag === 'li' && siblings[0] === label && label.parent.chars <= 2 * MAX_LABEL_CHARS;
  const after: TagNode[] = [];
  for (let at = indexAmong(siblings, label) + 1; at < siblings.length; at++) {
    const node = siblings[at];
    if (!node || (after.length > 0 && node.startsLine && !isRow)) break;
    const first = doc.tree.leaves[node.start];
    if (node.chars === 1 && endsInColon(first?.text ?? '')) continue;
    if (node.end > node.start && isLabelLike(first) && !(node.tag === 'dd' && !endsInColon(first?.text ?? ''))) break;
    // In a row that the label opens, the day, the month and the year may each have a box.
    if (isInlineNode(node) || isRow) after.push(node);
    else return after.some(({ chars }) => chars > 0) && isInlineNode(label) ? after : [node];
  }
  return after;
}

/** By halving, since a label may have thousands of siblings. */
function indexAmong(siblings: readonly TagNode[], node: TagNode): number {
  let low = 0;
  for (let high = siblings.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((siblings[middle]?.end ?? 0) <= node.start) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The largest node that holds a label and at most its colon. */
export function labelBoxOf({ tree }: PageDocument, leaf: TagNode): TagNode {
  const colon = /^[:：]$/.test(tree.leaves[leaf.end]?.text ?? '') ? 1 : 0;
  return lineOf(leaf, 6).findLast(({ chars, end }) => chars <= leaf.chars + colon && end <= leaf.end + colon) ?? leaf;
}

/** In "31 Posts 5 Followers" each value stands before its label. */
export function followsItsCount({ tree }: PageDocument, box: TagNode): boolean {
  const isCount = (at: number) => /^\d[\d.,]*[km]?$/i.test(tree.leaves[at]?.text ?? '');
  return box.parent !== null && box.parent.start < box.start && isCount(box.parent.start) && isCount(box.start - 1);
}

/** A table of one record has its labels in a row above it. */
export function cellBelow({ tree }: PageDocument, cell: TagNode): [TagNode] | null {
  const row = cell.parent;
  if (row?.tag !== 'tr' || row.children.length < 2 || !row.children.every(({ tag }) => tag === 'th')) return null;
  const next = tree.leaves[row.end];
  const below = next && lineOf(next, 6).find(({ tag }) => tag === 'tr');
  const isOnly = below?.end === row.parent?.parent?.end && below?.children.length === row.children.length;
  const value = isOnly ? below?.children[indexAmong(row.children, cell)] : undefined;
  return value ? [value] : null;
}

/** A card of a value above its label. */
export function valueAbove(label: TagNode): [TagNode] | null {
  const [value, last, third] = label.tag === TEXT ? [] : (label.parent?.children ?? []);
  return value &&
    last === label &&
    !third &&
    value.tag !== 'td' &&
    !value.href &&
    value.chars > 0 &&
    value.end - value.start === 1 &&
    !isHeadingTag(value.tag)
    ? [value]
    : null;
}

/** A column of labels beside a column of as many values. */
export function valueInNextColumn({ tree }: PageDocument, label: TagNode): [TagNode] | null {
  const column = label.parent;
  const count = column?.children.length ?? 0;
  if (!column?.parent || count < 2 || count > MAX_COLUMN_LABELS || column.end - column.start !== count) return null;
  if (!tree.leaves.slice(column.start, column.end).every(isLabelLike)) return null;
  const values = column.parent.children[indexAmong(column.parent.children, column) + 1]?.children;
  const value = values?.length === count && column.tag !== 'tr' ? values[label.start - column.start] : undefined;
  return value ? [value] : null;
}
