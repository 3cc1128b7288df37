// Finds again, on any page of the kind, what a lesson points at.

import type { Locator, TeachingOf } from '../../model/decisions/lesson.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { attributeOf } from '../html/tree.ts';
import { isLeaf, type TagNode, type TagTree } from '../records/tag-tree.ts';
import { isWebLink, lineOf, type PageDocument } from '../social/page/document.ts';
import { cueOfNobody, cueOfWording, cuesIn, headingsOf, labelBefore } from './cues.ts';
import { endingWith, follow, type PathStep, readPath } from './paths.ts';

export function leavesAlong({ root }: TagTree, steps: readonly PathStep[]): TagNode[] {
  return follow(root, steps).filter(isLeaf);
}

function inTurn<Item>(items: Item[], turn: number | null): Item[] {
  return turn === null ? items : items.slice(turn, turn + 1);
}

export function leavesAt(tree: TagTree, { path, cues, turn }: Locator, cueOf = (_: TagNode) => ''): TagNode[] {
  const cued = leavesAlong(tree, readPath(path)).filter((leaf) => cues.length === 0 || cues.includes(cueOf(leaf)));
  return inTurn(cued, turn);
}

export function valuesAt(tree: TagTree, { at, trim }: TeachingOf<'field'>): TagNode[] {
  return leavesAt(tree, at, (leaf) => cueOfWording(labelBefore(tree, leaf, trim)));
}

export function nobodiesAt(tree: TagTree, at: Locator): TagNode[] {
  return leavesAt(tree, at, ({ text }) => cueOfNobody(text));
}

export function cueOfLink({ text, element }: TagNode): string {
  return cueOfWording(text || (attributeOf(element, 'src') ?? attributeOf(element, 'aria-label') ?? ''));
}

/** Among numbered links it is the one after the page's own number, which leads nowhere else. */
export function nextLinkAt({ tree, page }: PageDocument, at: Locator): TagNode | undefined {
  const leadsOn = (leaf: TagNode) => isWebLink(leaf) && pageOfAddress(leaf.href) !== page.url;
  const followsOwnNumber = ({ start, text }: TagNode) => {
    const before = tree.leaves.slice(Math.max(0, start - 3), start).findLast((leaf) => /\d/.test(leaf.text));
    return before !== undefined && !leadsOn(before) && Number(before.text.match(/\d+/g)?.at(-1)) === Number(text) - 1;
  };
  return leavesAt(tree, at, cueOfLink).find(
    (leaf) => leadsOn(leaf) && (!/^\d+$/.test(leaf.text) || followsOwnNumber(leaf)),
  );
}

export interface LocatedEntry {
  leaf: TagNode;
  record: TagNode;
  heading: string;
}

/** The lists along a path, which headings or other words keep apart. A record is the deepest step that repeats. */
export function listsAlong(tree: TagTree, steps: readonly PathStep[]): LocatedEntry[][] {
  const height = steps.length - steps.findLastIndex(({ turn }) => turn === null);
  const leaves = leavesAlong(tree, steps);
  const records = leaves.map((leaf) => lineOf(leaf, height).at(-1) ?? leaf);
  const headings = headingsOf(tree, records);
  const lists: LocatedEntry[][] = [];
  for (const [at, leaf] of leaves.entries()) {
    const entry = { leaf, record: records[at] ?? leaf, heading: headings[at] ?? '' };
    const last = lists.at(-1)?.at(-1);
    const isBeside = last && (last.record.parent === entry.record.parent || last.record.end === entry.record.start);
    if (isBeside && last.heading === entry.heading) lists.at(-1)?.push(entry);
    else lists.push([entry]);
  }
  return lists;
}

export function entriesAt(tree: TagTree, { path, cues, turn }: Locator): LocatedEntry[] {
  const isCued = ([first]: LocatedEntry[]) => cuesIn(first?.heading ?? '').some((cue) => cues.includes(cue));
  const lists = listsAlong(tree, readPath(path)).filter((list) => cues.length === 0 || isCued(list));
  return inTurn(lists, turn).flat();
}

export interface PostBlock {
  core: TagNode;
  block: TagNode;
}

export function blocksAlong({ root }: TagTree, post: readonly PathStep[], block: readonly PathStep[]): PostBlock[] {
  return endingWith(root, post).flatMap((core) => {
    const [found] = follow(core, block);
    return found ? { core, block: found } : [];
  });
}

/** A guest's name is no link, and a moderator's has a colour, so the turn among the block's texts stands in. */
export function partIn(tree: TagTree, block: TagNode, { path, turn }: Locator): TagNode | undefined {
  return follow(block, readPath(path)).find(isLeaf) ?? textsIn(tree, block)[turn ?? 0];
}

export function textsIn({ leaves }: TagTree, { start, end }: TagNode): TagNode[] {
  return leaves.slice(start, end).filter(({ chars }) => chars > 0);
}
