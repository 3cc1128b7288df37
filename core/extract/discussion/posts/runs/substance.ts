// Whether a draft's words are what somebody wrote, where no other post shows which part of a record those are.

import { holds, type TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import type { PostCell } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import type { Draft } from './drafts.ts';

const PROSE_CHARS = 100;
/** Shorter words may stand in a page's title by chance. */
export const MIN_TITLE_CHARS = 8;
const COUNT = /^\d[\d,.]*k?$/;

export function hasProse({ text }: Draft): boolean {
  return text.length > PROSE_CHARS;
}

export function isUnderDate({ words, dated }: Draft): boolean {
  return (words.leaves[0]?.start ?? 0) > (dated?.stamp?.node.start ?? 0);
}

/** A submitted link has only its title for words. */
export function hasTitle({ title }: PageDocument, { words }: Draft): boolean {
  return words.leaves.some((leaf) => leaf.chars > MIN_TITLE_CHARS && title.includes(leaf.text));
}

/** Whether its words stand in a paragraph, or in what is called a body, and not in the header. */
export function hasBody(draft: Draft): boolean {
  if (isCard(draft)) return false;
  const { record, words, dated, author } = draft;
  const header = new Set(
    record.cells.filter(({ line }) => line === dated?.line || line === author?.cell.line).map(({ leaf }) => leaf),
  );
  const isBody = (node: TagNode) =>
    !holds(node, dated?.leaf ?? node) && (marksOfNode(node) & MARK.body || /^(?:p|dd)$/.test(node.tag));
  return words.leaves.some((leaf) => leaf.chars > 2 && !leaf.href && !header.has(leaf) && lineOf(leaf, 4).some(isBody));
}

/** A member's card is called part of a post too, and has only a rank, points and badges for words. */
export function isCard({ record, words }: Draft): boolean {
  const own = new Set(words.leaves);
  const cells = record.cells.filter(({ leaf }) => own.has(leaf) && leaf.chars > 0);
  const isDetail = ({ leaf, near, stamp }: PostCell) => near & MARK.rank || stamp || COUNT.test(leaf.text);
  return (
    cells.some(isDetail) && cells.every((cell) => isDetail(cell) || cell.leaf.href || !/\p{L}/u.test(cell.leaf.text))
  );
}
