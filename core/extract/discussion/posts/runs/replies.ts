// Replies that stand inside posts, under their words. With one to a post they form no list, and so no run of their own.

import { groupBy } from '../../../join.ts';
import { holds, type TagNode } from '../../../records/tag-tree.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { type PostCell, recordOf } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';
import type { Stamp } from '../parts/stamps.ts';
import { type Draft, type PostRun, runOf } from './drafts.ts';

const MAX_HEIGHT = 12;

function datesUnder({ record, words, dated }: Draft): PostCell[] {
  const end = words.leaves.at(-1)?.start ?? words.quotations.at(-1)?.node.start ?? record.end;
  const isReplys = (cell: PostCell) =>
    cell.stamp?.role === 'posted' &&
    cell !== dated &&
    !cell.isHidden &&
    !(cell.within & (MARK.quote | MARK.signature | MARK.edit));
  return record.cells.filter((cell) => cell.leaf.start > end && isReplys(cell));
}

/** The widest node round a date that holds none of `others`, short of a list that has only this entry. */
function coreOf(leaf: TagNode, others: readonly (TagNode | undefined)[]): TagNode {
  let core = leaf;
  for (let height = 0; height < MAX_HEIGHT; height++) {
    const { parent } = core;
    if (!parent || others.some((other) => other && holds(parent, other))) break;
    core = parent;
    if (core.tag === 'li' && core.end - core.start > 2) break;
  }
  return core;
}

/** One run for each slot in which such replies show their dates. */
export function repliesIn(
  doc: PageDocument,
  stamps: ReadonlyMap<number, Stamp>,
  posts: readonly Draft[],
  used: ReadonlySet<number>,
): PostRun[] {
  const replies = posts.flatMap((post) => {
    const own = [post.author?.cell.leaf, post.dated?.leaf, post.words.leaves.at(-1), post.record.core];
    return datesUnder(post).flatMap(({ leaf, slot }, at, dates) =>
      used.has(leaf.start) ? [] : { slot, core: coreOf(leaf, [...own, dates[at - 1]?.leaf, dates[at + 1]?.leaf]) },
    );
  });
  return [...groupBy(replies, ({ slot }) => [slot]).values()].flatMap((alike) => {
    const records = alike.map(({ core }) => recordOf(core, [core], stamps, new Set()));
    const run = runOf(doc, records, new Set());
    const drafts = run?.drafts.filter(({ author }) => author?.isProfile || author?.isMarked) ?? [];
    return run && drafts.length > 0 ? { ...run, drafts } : [];
  });
}
