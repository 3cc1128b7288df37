// The label before the name that an article is signed with. A blog's owner may word it as she likes.

import type { TagNode } from '../../records/tag-tree.ts';
import { isPersonalName } from '../../social/names.ts';
import { lineOf } from '../../social/scene.ts';
import { type Cell, MAX_BYLINE_CHARS } from './cells.ts';
import { MARK, marksOfNode } from './marks.ts';
import { isPhrase } from './words.ts';
import { labelIn, mayBeName, nameIn } from './written-name.ts';

const MAX_LABEL_WORDS = 4;

/** A template that fills in a label and then a name may leave each on a line of its own in the source. */
function lastFieldOf({ element, text }: TagNode): string | null {
  const [only, second] = element.childNodes;
  if (!only || second || !('value' in only) || !only.value.startsWith('\n')) return null;
  const [label = '', name = '', more] = only.value.split('\n').flatMap((line) => line.trim() || []);
  return !more && text === `${label} ${name}` && !isPersonalName(text) && !nameIn(name)?.isCredited ? name : null;
}

/** What follows "Author:" or, in a cell that is marked as the author's, a verb or any label. */
function nameAfterLabel({ leaf, near }: Cell): string | null {
  const isMarked = (near & MARK.author) !== 0;
  const words = leaf.text.split(' ');
  for (let at = Math.min(MAX_LABEL_WORDS, words.length - 1); at > 0; at--) {
    const label = words.slice(0, at).join(' ');
    const isSetOff = label.endsWith(':');
    const isKnown = (isSetOff || isMarked) && isPhrase(label, 'writer');
    if (isKnown || (isMarked && isPhrase(words[at - 1] ?? '', 'says'))) return words.slice(at).join(' ');
  }
  return isMarked ? lastFieldOf(leaf) : null;
}

/** The cell with nothing but the name, if a label in it or before it says that it is the author's. */
export function labelledName(cell: Cell, before: Cell | undefined): Cell | null {
  const { leaf, stamp, line } = cell;
  if (stamp || leaf.chars === 0 || leaf.chars > MAX_BYLINE_CHARS || labelIn(leaf.text) === 'other') return null;
  const name = nameAfterLabel(cell);
  if (name && mayBeName(name)) return { ...cell, leaf: { ...leaf, text: name } };
  // The label may end a row of facts: "Views: 12 | Author:".
  const label = before?.line === line ? (before.leaf.text.split(/[|·•]/).at(-1) ?? '').trim() : '';
  if (!label.endsWith(':') || !mayBeName(leaf.text)) return null;
  return isPhrase(label, 'writer') || isOnlyField(leaf, label) ? cell : null;
}

/** Whether the label and the name fill an element that is marked as the author's. */
function isOnlyField(leaf: TagNode, label: string): boolean {
  const box = lineOf(leaf, 4).find((node) => marksOfNode(node) & MARK.author);
  return box !== undefined && box.chars > leaf.chars && box.chars <= leaf.chars + label.length + 1;
}
