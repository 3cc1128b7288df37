// The label before the name that an article is signed with. A blog's owner may word it as she likes.

import type { TagNode } from '../../../records/tag-tree.ts';
import { lineOf } from '../../../social/page/document.ts';
import { isPersonalName } from '../../../social/vocabulary/names.ts';
import { labelIn, mayBeName, nameIn } from '../authors/written-name.ts';
import { MAX_BYLINE_CHARS, type PostCell } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { isPostDate } from '../parts/stamps.ts';
import { isPhrase } from '../words.ts';

const MAX_LABEL_WORDS = 4;
/** Where a day's articles stand under one date, each is signed with its time alone. */
const TIME = / \d\d?:\d\d\b.*/;
const TIME_ALONE = /^\d\d?[:.]\d\d(?::\d\d)?(?: ?[\p{L}.]{2,5})?$/u;
const LINKING_WORD = /^(?:[\p{Ll}.]{1,5}|[@|:–—-])$/u;
const SIGNED_AT = /(?:^| )— ([^—@]{1,40}) @ \d\d?:\d\d/;
/** After a date and its time. A time alone may be that of an item on a programme. */
const AFTER_TIME = /\d{4}\D{1,12}\d\d?:\d\d(?: ?[ap]m)? (\S+) (.+)/i;

export function withoutTime(cell: PostCell): PostCell {
  const { leaf, stamp } = cell;
  return stamp || !TIME.test(leaf.text) ? cell : { ...cell, leaf: { ...leaf, text: leaf.text.replace(TIME, '') } };
}

/** A template that fills in a label and then a name may leave each on a line of its own in the source. */
function lastFieldOf({ element, text }: TagNode): string | null {
  const [only, second] = element.childNodes;
  if (!only || second || !('value' in only) || !only.value.startsWith('\n')) return null;
  const [label = '', name = '', more] = only.value.split('\n').flatMap((line) => line.trim() || []);
  return !more && text === `${label} ${name}` && !isPersonalName(text) && !nameIn(name)?.isCredited ? name : null;
}

/** What follows "Author:" or "Written by". In a cell that is marked as the author's, any label will do. */
function nameAfterLabel({ leaf, near }: PostCell): string | null {
  const isMarked = (near & MARK.author) !== 0;
  const words = leaf.text.split(' ');
  for (let at = Math.min(MAX_LABEL_WORDS, words.length - 1); at > 0; at--) {
    const label = words.slice(0, at).join(' ');
    const isKnown = (label.endsWith(':') || at > 1 || isMarked) && isPhrase(label, 'writer');
    if (isKnown || (isMarked && isPhrase(words[at - 1] ?? '', 'says')))
      return nameIn(`by ${words.slice(at).join(' ')}`)?.name ?? null;
  }
  return isMarked ? lastFieldOf(leaf) : null;
}

/** "Jotted by Maria at", before the time of day that links to the article. */
function nameBeforeTime({ leaf, line }: PostCell, after: PostCell | undefined): string | null {
  if (after?.line !== line || !after.leaf.href || !TIME_ALONE.test(after.leaf.text)) return null;
  const words = leaf.text.split(' ');
  const by = words.slice(0, MAX_LABEL_WORDS).findIndex((word) => isPhrase(word, 'by', 'of'));
  const name = words.slice(by + 1);
  if (name.length > 1 && LINKING_WORD.test(name.at(-1) ?? '')) name.pop();
  return by < 0 ? null : name.join(' ');
}

/** "… at 1:25 pm by Maria and is filed under", "13:25 — Maria" and "— Maria @ 1:25 pm". */
function nameBesideTime({ text }: TagNode): string | null {
  const [, signed] = SIGNED_AT.exec(text) ?? [];
  const [, link = '', rest = ''] = AFTER_TIME.exec(text) ?? [];
  if (!/^[–—]$/.test(link) && !isPhrase(link, 'by')) return signed ?? null;
  const words = rest.split(' ');
  const end = words.findIndex((word, at) => at > 0 && !/^\p{Lu}/u.test(word));
  // A sentence goes on for longer than the "de" of a name does.
  return (end > 0 && words.length - end > 2 ? words.slice(0, end) : words).join(' ').replace(/[,.]$/, '');
}

/** The cell with nothing but the name, if the words round it say that it is the author's. */
export function labelledName(
  cell: PostCell,
  before: PostCell | undefined,
  after: PostCell | undefined,
): PostCell | null {
  const { leaf, stamp, line } = cell;
  if (leaf.chars === 0 || leaf.chars > MAX_BYLINE_CHARS || labelIn(leaf.text) === 'other') return null;
  if (stamp && !isPostDate(stamp)) return null;
  const name =
    nameBesideTime(leaf) ?? (stamp ? null : (nameBeforeTime(cell, after) ?? nameAfterLabel(withoutTime(cell))));
  if (name && mayBeName(name)) return { ...cell, stamp: null, leaf: { ...leaf, text: name } };
  // The label may end a row of facts: "Views: 12 | Author:".
  const label = before?.line === line ? (before.leaf.text.split(/[|·•]/).at(-1) ?? '').trim() : '';
  if (stamp || !label.endsWith(':') || !mayBeName(leaf.text)) return null;
  return isPhrase(label, 'writer') || isOnlyField(leaf, label) ? cell : null;
}

/** Whether the label and the name fill an element that is marked as the author's. */
function isOnlyField(leaf: TagNode, label: string): boolean {
  const box = lineOf(leaf, 4).find((node) => marksOfNode(node) & MARK.author);
  return box !== undefined && box.chars > leaf.chars && box.chars <= leaf.chars + label.length + 1;
}
