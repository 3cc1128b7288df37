// Labelled values: "Location" beside "Athens", or "Joined: 2011" in one text.

import { isHeadingTag } from '../../records/headings.ts';
import { holds, type TagNode } from '../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { type FieldLabel, labelOf, MAX_LABEL_CHARS } from '../vocabulary/words.ts';
import { fits, trimmed } from './field-values.ts';
import {
  cellBelow,
  endsInColon,
  followsItsCount,
  headsColumn,
  labelBoxOf,
  looseLabelOf,
  valueAbove,
  valueInNextColumn,
  valueNodesAfter,
} from './labels.ts';
import { birthInProse, pairsWithin, valuesApart } from './phrases.ts';

const MAX_VALUE_CHARS = 300;
const MAX_MARKED_LABEL_CHARS = MAX_LABEL_CHARS + 8;
const MAX_VALUE_LEAVES = 30;

export interface ProfileField {
  /** Null for a label that Parea does not know. */
  meaning: FieldLabel | null;
  label: string;
  value: string;
  node: TagNode;
  rule: 'label' | 'markup' | 'column';
}

/** A value as the page shows it. For a homepage or a mailbox behind words such as "Visit", it is the address. */
export function shownValue(leaves: readonly TagNode[], meaning: FieldLabel | null): string {
  const shown = leaves.filter(({ chars }) => chars > 0).map(({ text }) => text);
  const text = shown
    .join(' ')
    .replace(/ ([,.])(?= |$)/g, '$1')
    .replace(/^[:：\s]+|(?<![\s|·•▪,])[\s|·•▪,]+$/g, '');
  const href = leaves.find((leaf) => leaf.href)?.href ?? '';
  if (meaning === 'email') return /\S@\S|\bat\b/.test(text) ? text : (/^mailto:([^?]+)/.exec(href)?.[1] ?? '');
  if (meaning === 'homepage') {
    const written = shown.find((one) => /^\S+\.\p{L}{2}\S*$/u.test(one) && !/(?:\.\.\.|…)/.test(one));
    return written ?? (href.startsWith('http') ? href : '');
  }
  return text || (meaning === 'gender' || meaning === 'location' ? (leaves[0]?.text ?? '') : '');
}

function pairAt(doc: PageDocument, leaf: TagNode): ProfileField | null {
  if (leaf.chars > MAX_MARKED_LABEL_CHARS) return null;
  const known = labelOf(leaf.text);
  const box = labelBoxOf(doc, leaf);
  const isMarked = endsInColon(leaf.text) || box.end > leaf.end || box.tag === 'dt' || box.tag === 'th';
  if (!isMarked && (!known || leaf.href || (isHeadingTag(box.tag) && known === 'other'))) return null;
  const above = isMarked ? null : valueAbove(box);
  if (!isMarked && !above && followsItsCount(doc, box)) return null;
  const below = cellBelow(doc, box);
  if (!below && !endsInColon(leaf.text) && headsColumn(box)) return null;
  const nodes = below ?? valueInNextColumn(doc, box) ?? above ?? valueNodesAfter(doc, box);
  const start = nodes[0]?.start ?? 0;
  const following = doc.tree.leaves.slice(start, Math.min(nodes.at(-1)?.end ?? 0, start + MAX_VALUE_LEAVES));
  // One cell may hold further labels after the value.
  const next = following.findIndex(
    (one, at) => at > 0 && one.chars <= MAX_LABEL_CHARS && /\p{L} ?[:：]$/u.test(one.text),
  );
  const leaves = next < 0 || known === 'note' ? following : following.slice(0, next);
  // The trail of links from the front page is headed "Location" too.
  if (known === 'location' && leaves.some(({ href }) => href && /^https?:\/\/[^/]+\/(?:index\.\w+)?$/.test(href)))
    return null;
  const meaning = known ?? looseLabelOf(leaf.text, shownValue(leaves, null));
  const value = nodes[0]?.tag === 'th' ? '' : shownValue(leaves, meaning);
  const [node] = leaves;
  return node ? { meaning, label: leaf.text.replace(/\s*[:：]$/, ''), value, node, rule: 'label' } : null;
}

/** The title of a book or a thread may hold a colon too. */
function isPlainPair({ label, node }: ProfileField): boolean {
  return /^\p{L}[^.(]*$/u.test(label) && !(node.href && node.text.startsWith(label));
}

/** The pairs among some leaves. Those with unknown labels are kept only where they stand with known ones. */
export function fieldsAmong(doc: PageDocument, leaves: readonly TagNode[]): ProfileField[] {
  const within = (leaf: TagNode) => {
    const pairs = leaf.chars <= MAX_VALUE_CHARS ? pairsWithin(doc, leaf) : [];
    const birth = pairs.some(({ meaning }) => meaning === 'birthday') ? null : birthInProse(leaf);
    return [...pairs, ...(birth ? [birth] : [])].map((pair): ProfileField => ({ node: leaf, ...pair, rule: 'label' }));
  };
  const fields = leaves
    .filter((leaf) => leaf.chars > 0)
    .flatMap((leaf) => pairAt(doc, leaf) ?? within(leaf))
    .filter(({ value }) => value.length <= MAX_VALUE_CHARS)
    .flatMap(valuesApart)
    .map((field) => ({ ...field, value: trimmed(field.meaning, field.value) }))
    .filter(({ meaning, value }) => fits(meaning, value));
  const boxOf = ({ node }: ProfileField) => lineOf(node, 5).find(({ start, end }) => end - start > 3) ?? node;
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

export function textOfField({ label, value }: ProfileField): string {
  return `${label} ${value}`;
}
