// Parts a body into what its author wrote and what they quoted, and drops what the software added.

import { isLeaf, type TagNode, type TagTree, wordsOf } from '../../../records/tag-tree.ts';
import { isQuoteLabel, nameInBrackets } from '../authors/written-name.ts';
import { holdsPhrase, isPhrase } from '../words.ts';
import { isQuotation } from './cells.ts';
import { isStyledAway, MARK, marksOfNode, stepOf } from './marks.ts';

const MAX_NOTE_CHARS = 160;
const MAX_VERB_CHARS = 30;
const RULE = /^(?:_{8,}|-- ?)$/;

export interface Quotation {
  node: TagNode;
  /** The line before it, where that says who is quoted. */
  lead: TagNode[];
}

export interface OwnWords {
  leaves: TagNode[];
  /** The outermost ones. */
  quotations: Quotation[];
}

function isCommentCount({ text, parent, chars }: TagNode): boolean {
  const [, noun] = (parent?.chars === chars && /^\d+ (.+)/.exec(text)) || [];
  return noun !== undefined && isPhrase(noun, 'comments');
}

function isAdded(tree: TagTree, node: TagNode): boolean {
  if (node.tag === 'button' || node.tag === 'form') return true;
  if (node.tag === 'a' && isLeaf(node) && isPhrase(node.text, 'respond', 'button')) return true;
  if (isCommentCount(node)) return true;
  const marks = marksOfNode(node);
  if (marks & (MARK.signature | MARK.edit) || (marks & MARK.control && node.chars < MAX_NOTE_CHARS)) return true;
  if (node.tag === '#text' || node.chars > MAX_NOTE_CHARS) return false;
  if (marks & MARK.unseen || isStyledAway(node.element)) return true;
  const first = tree.leaves[node.start]?.text ?? '';
  return holdsPhrase(first.slice(0, 24), 'edited') && /\d[:.]\d\d|\d{4}/.test(wordsOf(tree, node));
}

function wrapsQuotation(node: TagNode): boolean {
  const [only, second] = node.children;
  return isQuotation(node, marksOfNode(node)) || (only !== undefined && !second && wrapsQuotation(only));
}

/** A frame with a caption such as "Quote:", "Quote (Maria)" or "Maria wrote:" and then a box, in software that has no class for it. */
function isFramedQuotation(tree: TagTree, node: TagNode): boolean {
  const [caption, box] = node.children;
  if (!caption || !box || node.children.length > 2 || isLeaf(caption) || isLeaf(box) || node.tag === 'p') return false;
  if (caption.chars > MAX_NOTE_CHARS || caption.tag === 'p') return false;
  const words = wordsOf(tree, caption);
  if (nameInBrackets(words) || (isQuoteLabel(words) && wrapsQuotation(box))) return true;
  if (!/[:：]$/.test(words)) return false;
  // Nobody types a table to introduce a quotation, so its caption may be in any words.
  const isDrawn = caption.tag === 'tr' && wrapsQuotation(box);
  return isDrawn || isPhrase(words, 'by') || holdsPhrase(words.slice(-MAX_VERB_CHARS), 'says');
}

/** The siblings on the line before, if they end as "Maria wrote:" does. */
function leadBefore(tree: TagTree, siblings: readonly TagNode[], at: number): TagNode[] {
  const last = siblings[at - 1];
  if (
    last &&
    last.tag !== 'blockquote' &&
    isBoxAfter(last, siblings[at]) &&
    last.chars < MAX_NOTE_CHARS &&
    (last.tag === 'cite' || marksOfNode(last) & MARK.quote)
  )
    return [last];
  const lead: TagNode[] = [];
  for (const node of siblings.slice(Math.max(0, at - 5), at).reverse()) {
    const isBlock = node.tag === 'p' || node.tag === 'div';
    if (node.tag === 'blockquote' || (isBlock && lead.length > 0)) break;
    lead.unshift(node);
    if (node.startsLine || isBlock) break;
  }
  const words = lead.map((node) => (node.chars > 2 * MAX_NOTE_CHARS ? '.' : wordsOf(tree, node))).join(' ');
  const isCaption =
    /[:：]$/.test(words) &&
    (holdsPhrase(words, 'says') ||
      holdsPhrase(words.slice(0, 12), 'by') ||
      holdsPhrase(words.slice(0, MAX_VERB_CHARS), 'replyTo'));
  return isCaption && words.length < 2 * MAX_NOTE_CHARS ? lead : [];
}

/** Whether a quotation follows in other markup, so that the node is its caption and no quotation itself. */
function isBoxAfter(node: TagNode, next: TagNode | undefined): boolean {
  return next !== undefined && isQuotation(next, marksOfNode(next)) && stepOf(next) !== stepOf(node);
}

export function ownWordsOf(tree: TagTree, body: readonly TagNode[]): OwnWords {
  const leaves: TagNode[] = [];
  const quotations: Quotation[] = [];
  let isSigned = false;
  const visit = (siblings: readonly TagNode[]): void => {
    siblings.forEach((node, at) => {
      isSigned ||= RULE.test(node.text) && leaves.length > 0;
      if (isSigned) return;
      const isBox = node.tag === 'blockquote' || node.tag === 'q' || !isLeaf(node);
      const isCaption = node.chars < MAX_NOTE_CHARS && node.tag !== 'blockquote' && isBoxAfter(node, siblings[at + 1]);
      if (isBox && ((isQuotation(node, marksOfNode(node)) && !isCaption) || isFramedQuotation(tree, node))) {
        const lead = leadBefore(tree, siblings, at);
        while (lead[0] && (leaves.at(-1)?.start ?? -1) >= lead[0].start) leaves.pop();
        quotations.push({ node, lead });
      } else if (isAdded(tree, node)) return;
      else if (isLeaf(node)) leaves.push(node);
      else visit(node.children);
    });
  };
  const [only, second] = body;
  // A body that is one box is the post's own, whatever its tag.
  visit(only && !second && !isLeaf(only) ? only.children : body);
  // Some forums put the subject at the head of each body.
  const [first, next] = leaves;
  const isSubject = first && next?.startsLine && /^R[eE]: /.test(first.text);
  return { leaves: isSubject ? leaves.slice(1) : leaves, quotations };
}

export function textOfLeaves(leaves: readonly TagNode[]): string {
  let text = '';
  for (const leaf of leaves) {
    if (leaf.chars > 0) text += text === '' || /^[,.!?;:)’]/.test(leaf.text) ? leaf.text : ` ${leaf.text}`;
  }
  return text;
}
