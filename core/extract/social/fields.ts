// Labelled values: "Location" beside "Athens", or "Joined: 2011" in one text.

import { isHeadingTag } from '../records/headings.ts';
import { holds, type TagNode } from '../records/tag-tree.ts';
import {
  cellBelow,
  endsInColon,
  followsItsCount,
  labelBoxOf,
  valueAbove,
  valueInNextColumn,
  valueNodesAfter,
} from './labels.ts';
import { wordsIn } from './lexicon.ts';
import { pairsWithin } from './phrases.ts';
import { lineOf, type Scene } from './scene.ts';
import { type Label, labelOf, MAX_LABEL_CHARS, PHRASES } from './words.ts';

const MAX_VALUE_CHARS = 300;
const MAX_VALUE_LEAVES = 30;

export interface Field {
  /** Null for a label that Parea does not know. */
  meaning: Label | null;
  label: string;
  value: string;
  node: TagNode;
  rule: 'label' | 'markup' | 'column';
}

/** A value as the page shows it. For a homepage or a mailbox behind words such as "Visit", it is the address. */
export function shownValue(leaves: readonly TagNode[], meaning: Label | null): string {
  const shown = leaves.filter(({ chars }) => chars > 0).map(({ text }) => text);
  const text = shown
    .join(' ')
    .replace(/ ([,.])(?= |$)/g, '$1')
    .replace(/^[:：\s]+|[\s|·•,]+$/g, '');
  const href = leaves.find((leaf) => leaf.href)?.href ?? '';
  if (meaning === 'email') return /\S@\S|\bat\b/.test(text) ? text : (/^mailto:([^?]+)/.exec(href)?.[1] ?? '');
  if (meaning === 'homepage') {
    const written = shown.find((one) => /^\S+\.\p{L}{2}\S*$/u.test(one) && !/(?:\.\.\.|…)/.test(one));
    return written ?? (href.startsWith('http') ? href : '');
  }
  return text || (meaning === 'gender' || meaning === 'location' ? (leaves[0]?.text ?? '') : '');
}

function pairAt(scene: Scene, leaf: TagNode): Field | null {
  if (leaf.chars > MAX_LABEL_CHARS) return null;
  const meaning = labelOf(leaf.text);
  const box = labelBoxOf(scene, leaf);
  const isMarked = endsInColon(leaf.text) || box.tag === 'dt' || box.tag === 'th';
  if (!isMarked && (!meaning || leaf.href || (isHeadingTag(box.tag) && meaning === 'other'))) return null;
  const above = isMarked ? null : valueAbove(box);
  if (!isMarked && !above && followsItsCount(scene, box)) return null;
  const nodes = cellBelow(scene, box) ?? valueInNextColumn(scene, box) ?? above ?? valueNodesAfter(scene, box);
  const start = nodes[0]?.start ?? 0;
  const leaves = scene.tree.leaves.slice(start, Math.min(nodes.at(-1)?.end ?? 0, start + MAX_VALUE_LEAVES));
  const value = nodes[0]?.tag === 'th' ? '' : shownValue(leaves, meaning);
  const [node] = leaves;
  return node ? { meaning, label: leaf.text.replace(/\s*[:：]$/, ''), value, node, rule: 'label' } : null;
}

/** The title of a book or a thread may hold a colon too. */
function isPlainPair({ label, node }: Field): boolean {
  return /^\p{L}[^.(]*$/u.test(label) && !(node.href && node.text.startsWith(label));
}

/** The pairs among some leaves. Those with unknown labels are kept only where they stand with known ones. */
export function fieldsAmong(scene: Scene, leaves: readonly TagNode[]): Field[] {
  const fields = leaves
    .filter((leaf) => leaf.chars > 0 && leaf.chars <= MAX_VALUE_CHARS)
    .flatMap(
      (leaf) =>
        pairAt(scene, leaf) ?? pairsWithin(scene, leaf).map((pair): Field => ({ node: leaf, ...pair, rule: 'label' })),
    )
    .filter(
      ({ value }) =>
        /[\p{L}\d]/u.test(value) && value.length <= MAX_VALUE_CHARS && !PHRASES.means(wordsIn(value), 'unset'),
    );
  const boxOf = ({ node }: Field) => lineOf(node, 5).find(({ start, end }) => end - start > 3) ?? node;
  const boxes = [
    ...new Set(
      fields
        .filter(({ meaning }) => meaning)
        .slice(0, 20)
        .map(boxOf),
    ),
  ];
  return fields.filter((field) => field.meaning || (isPlainPair(field) && boxes.some((box) => holds(box, field.node))));
}
