// The line over a quotation, or at its head, that may say who is quoted.

import { leavesOf, type TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { nameIn, nameInBrackets } from '../authors/written-name.ts';
import { isInlineNode, isQuotation } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { type Quotation, textOfLeaves } from '../parts/own-words.ts';
import { holdsPhrase, isPhrase } from '../words.ts';

const MAX_CAPTION_LEAVES = 6;
const MAX_CAPTION_CHARS = 200;
/** A reply by mail has the sender's address, or the tracker's own, after the name. */
const ADDRESS_AFTER_NAME = /(?<=\p{Ll}{2}\p{N}{0,9}) <? ?[\w.+-]{1,64}@[\w.-]{1,64} ?>?(?= )/u;

export interface Caption {
  leaves: TagNode[];
  /** Those in a `<cite>`. */
  cited: TagNode[];
  text: string;
  /** It is not all of the quotation. */
  isApart: boolean;
  /** By a colon, a verb, a "by" or a `<cite>`. */
  isAttribution: boolean;
  /** The post's author typed it, as "The manual says:", and no software drew it. */
  isTyped: boolean;
}

/** The first line of a quotation, or the first two where "Quote:" has one to itself. Never that of one inside it. */
function firstLineOf({ tree }: PageDocument, node: TagNode): TagNode[] {
  const caption: TagNode[] = [];
  const blockOf = (leaf: TagNode) => lineOf(leaf, 6).find((one) => !isInlineNode(one));
  // One word in the smallest heading is "Quote" in any language or spelling.
  const isHeading = ({ text, parent }: TagNode) =>
    isPhrase(text, 'respond') || (parent?.tag === 'h6' && /^\p{L}+$/u.test(text) && parent.children.length === 1);
  for (const leaf of tree.leaves.slice(node.start, Math.min(node.end, node.start + MAX_CAPTION_LEAVES))) {
    const line = lineOf(leaf, 12);
    const inner = line.slice(0, Math.max(0, line.indexOf(node)));
    const isInner = inner.some(
      (one) =>
        one.tag === node.tag &&
        one.chars > leaf.chars &&
        isQuotation(one, marksOfNode(one)) &&
        one.element.attrs[0]?.value === node.element.attrs[0]?.value,
    );
    const last = caption.at(-1);
    const isLabel = caption.every(({ chars }) => chars === 0) || (last !== undefined && isHeading(last));
    const isNewLine =
      last &&
      !isLabel &&
      (leaf.startsLine ||
        blockOf(leaf) !== blockOf(last) ||
        (last.parent?.tag === 'cite' && !lineOf(leaf, 4).includes(last.parent)));
    if (isInner || isNewLine || (last && leaf.chars > MAX_CAPTION_CHARS)) break;
    if (last && isHeading(last)) caption.pop();
    caption.push(leaf);
  }
  return caption;
}

/** A link that follows a whole attribution, as "View Post" does, is no part of the name. */
function withoutButton(caption: TagNode[]): TagNode[] {
  const at = caption.findIndex(({ href, chars }) => href && chars > 0);
  const before = caption.slice(0, Math.max(0, at));
  const text = textOfLeaves(before);
  return at === caption.length - 1 && (nameIn(text)?.isCredited || nameInBrackets(text)) ? before : caption;
}

export function captionOf(doc: PageDocument, { node, lead }: Quotation): Caption {
  const isLed = lead.length > 0;
  const leaves = isLed ? leavesOf(doc.tree, lead) : firstLineOf(doc, node);
  const cited = leaves.filter((leaf) => lineOf(leaf, 3).some(({ tag }) => tag === 'cite'));
  const isShort = leaves.every(({ chars }) => chars <= MAX_CAPTION_CHARS);
  const text = textOfLeaves(withoutButton(leaves).filter((leaf) => leaf.href === null || /\p{L}/u.test(leaf.text)))
    .replace(/\[\/?[a-z]+\]/g, ' ')
    .replace(ADDRESS_AFTER_NAME, '')
    .trim();
  return {
    leaves,
    cited,
    text,
    isApart: isLed || (isShort && (leaves.at(-1)?.end ?? node.end) < node.end),
    isAttribution:
      /[:：]/.test(text) || holdsPhrase(text, 'says') || holdsPhrase(text.slice(0, 30), 'by') || cited.length > 0,
    isTyped: isLed
      ? !lead.some((one) => marksOfNode(one) & MARK.quote || one.tag === 'cite')
      : leaves[0]?.parent?.tag === 'p' || !isShort,
  };
}
