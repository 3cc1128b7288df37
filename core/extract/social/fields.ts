// Labelled values: "Location" beside "Athens", or "Joined: 2011" in one text.

import { isInline } from '../html/text.ts';
import { isHeadingTag } from '../records/headings.ts';
import { holds, type TagNode, TEXT } from '../records/tag-tree.ts';
import { wordsIn } from './lexicon.ts';
import { lineOf, type Scene } from './scene.ts';
import { LABELS, type Label, labelOf } from './words.ts';

const MAX_VALUE_CHARS = 300;
const MAX_LABEL_CHARS = 32;
const COLON = /\s*[:：]\s*/;

export interface Field {
  /** Null for a label that Parea does not know. */
  meaning: Label | null;
  label: string;
  value: string;
  node: TagNode;
  rule: 'label' | 'markup' | 'column';
}

const isInlineNode = (node: TagNode) => node.tag === TEXT || node.tag === 'img' || isInline(node.element);
const endsInColon = (text: string) => /[:：]$/.test(text);

function isLabelLike(leaf: TagNode | undefined): boolean {
  if (!leaf || leaf.chars === 0 || leaf.chars > MAX_LABEL_CHARS) return false;
  return endsInColon(leaf.text) || (!leaf.href && labelOf(leaf.text) !== null);
}

/** The siblings after a label that make its value: one block, or the rest of the line. */
function valueNodesAfter(scene: Scene, label: TagNode): TagNode[] {
  const siblings = label.parent?.children ?? [];
  const after: TagNode[] = [];
  for (let at = indexAmong(siblings, label) + 1; at < siblings.length; at++) {
    const node = siblings[at];
    if (!node || (after.length > 0 && node.startsLine)) break;
    const first = scene.tree.leaves[node.start];
    if (node.chars === 1 && endsInColon(first?.text ?? '')) continue;
    if (node.end > node.start && isLabelLike(first) && !(node.tag === 'dd' && !endsInColon(first?.text ?? ''))) break;
    if (isInlineNode(node)) after.push(node);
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
  const box = lineOf(leaf, 6).findLast((node) => node.chars === leaf.chars && node.end === leaf.end) ?? leaf;
  const isMarked = endsInColon(leaf.text) || box.tag === 'dt' || box.tag === 'th';
  if (!isMarked && (!meaning || leaf.href || (isHeadingTag(box.tag) && meaning === 'other'))) return null;
  const nodes = valueNodesAfter(scene, box);
  const leaves = scene.tree.leaves.slice(nodes[0]?.start ?? 0, Math.min(nodes.at(-1)?.end ?? 0, leaf.end + 30));
  const value = nodes[0]?.tag === 'th' ? '' : shownValue(leaves, meaning);
  const [node] = leaves;
  return node ? { meaning, label: leaf.text.replace(/\s*[:：]$/, ''), value, node, rule: 'label' } : null;
}

/** These labels read as a phrase with their value, with no colon: "Joined May 2011". */
const IN_PHRASE: Partial<Record<Label, RegExp>> = { joined: /\d/, birthday: /\d/, age: /^\d+$/, location: /^\p{Lu}/u };

function pairsWithin(scene: Scene, leaf: TagNode): Field[] {
  return leaf.text.split(/\s[|·•]\s/).flatMap((text): Field[] => {
    const [, label, value] = /^([^:：]{1,32})[:：]\s*(?!\/\/)(\S.*)/.exec(text) ?? [];
    const meaning = label ? labelOf(label) : null;
    if (label && value && (meaning || !/\d/.test(label))) {
      return [{ meaning, label: label.trim(), value, node: leaf, rule: 'label' }];
    }
    const words = text.length < 60 ? text.split(' ') : [];
    const [match] = LABELS.find(wordsIn(words.slice(0, 3).join(' ')));
    if (match?.start !== 0) return [];
    const next = scene.tree.leaves[leaf.end];
    const said = words.slice(match.end).join(' ').replace(COLON, ':');
    const isPhrase =
      IN_PHRASE[match.meaning]?.test(said) && (match.meaning !== 'location' || match.end > 1 || words[0] === 'From');
    if (!isPhrase || (next && match.meaning === 'location' && words.length > 6)) return [];
    return [
      { meaning: match.meaning, label: words.slice(0, match.end).join(' '), value: said, node: leaf, rule: 'label' },
    ];
  });
}

/** The pairs among some leaves. Those with unknown labels are kept only where they stand with known ones. */
export function fieldsAmong(scene: Scene, leaves: readonly TagNode[]): Field[] {
  const fields = leaves
    .filter((leaf) => leaf.chars > 0 && leaf.chars <= MAX_VALUE_CHARS)
    .flatMap((leaf) => pairAt(scene, leaf) ?? pairsWithin(scene, leaf))
    .filter(({ value }) => /[\p{L}\d]/u.test(value) && value.length <= MAX_VALUE_CHARS && !/^n\/a$/i.test(value));
  const boxOf = ({ node }: Field) => lineOf(node, 5).find(({ start, end }) => end - start > 3) ?? node;
  const boxes = [
    ...new Set(
      fields
        .filter(({ meaning }) => meaning)
        .slice(0, 20)
        .map(boxOf),
    ),
  ];
  return fields.filter((field) => field.meaning || boxes.some((box) => holds(box, field.node)));
}
