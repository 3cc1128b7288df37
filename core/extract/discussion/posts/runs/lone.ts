// A post with no other like it: the only one on its page, or one that opens a thread in markup of its own.

import { holds, type TagNode } from '../../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../../../social/page/document.ts';
import { type PostCell, recordOf } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { isPostDate, type Stamp } from '../parts/stamps.ts';
import { type Draft, type PostRun, runOf } from './drafts.ts';

const MAX_HEIGHT = 16;
const MAX_LEAVES = 1_000;
/** A post may quote a few dates. With more, the record has taken in a list. */
const MAX_DATES = 8;
const PROSE_CHARS = 100;
/** From a post's header, whose rank or subject may pass for words, to the whole post. */
const MAX_WIDENINGS = 2;
const COUNT = /^\d[\d,.]*k?$/;
const MAX_MEMBER_COLUMN_CHARS = 300;
const MIN_AUTHOR_SCORE = 2.5;
const MIN_SCORE_BESIDE_DATE = 1.5;

/** The ancestors that each hold more than the last. */
function widerThan(node: TagNode): TagNode[] {
  const line: TagNode[] = [];
  for (let at = node; at.parent && line.length < MAX_HEIGHT; at = at.parent) {
    if (at.parent.end - at.parent.start > at.end - at.start) line.push(at.parent);
  }
  return line;
}

function isSure({ author }: Draft): boolean {
  return author !== null && author.score >= (author.isBesideDate ? MIN_SCORE_BESIDE_DATE : MIN_AUTHOR_SCORE);
}

/** Whether its words stand in a paragraph, or in what is called a body, and not in the header. */
function hasBody(draft: Draft): boolean {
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
function isCard({ record, words }: Draft): boolean {
  const own = new Set(words.leaves);
  const cells = record.cells.filter(({ leaf }) => own.has(leaf) && leaf.chars > 0);
  const isDetail = ({ leaf, near, stamp }: PostCell) => near & MARK.rank || stamp || COUNT.test(leaf.text);
  return (
    cells.some(isDetail) && cells.every((cell) => isDetail(cell) || cell.leaf.href || !/\p{L}/u.test(cell.leaf.text))
  );
}

type Stamps = ReadonlyMap<number, Stamp>;

/** Ever wider records round a date, each read as a post of that date. None holds anything from `limit` on. */
function* readingsOf(doc: PageDocument, stamps: Stamps, stamp: Stamp, limit?: number) {
  for (const core of widerThan(stamp.node)) {
    const isCut = limit !== undefined && core.end > limit;
    const nodes = isCut ? core.children.filter(({ end }) => end <= limit) : [core];
    const [first] = nodes;
    if (!first || Math.min(core.end, limit ?? core.end) - core.start > MAX_LEAVES) break;
    const record = recordOf(first, nodes, stamps, new Set());
    if (record.cells.filter((cell) => isPostDate(cell.stamp)).length > MAX_DATES) break;
    const run = runOf(doc, [record], new Set());
    const [draft] = run?.drafts ?? [];
    if (run && draft?.dated?.stamp === stamp) yield { run, draft, core };
    if (isCut) break;
  }
}

/** The only post of a page, in a layout in which the site shows posts. Its words and classes may be any. */
export function soleRun(doc: PageDocument, stamps: Stamps, stamp: Stamp, layouts: readonly string[]): PostRun | null {
  let first: PostRun | null = null;
  let tries = MAX_WIDENINGS;
  for (const { run, draft } of readingsOf(doc, stamps, stamp)) {
    if (layouts.includes(run.layout)) {
      if (hasBody(draft) || draft.text.length > PROSE_CHARS) return run;
      first ??= run;
    }
    if (first && tries-- === 0) break;
  }
  return first;
}

/** The narrow reading took its author from the words of a post, whose member stands in a column beside them. */
function isCorrectedBy(narrow: Draft, wide: Draft): boolean {
  const leaf = narrow.author?.cell.leaf;
  const charsOf = ({ record }: Draft) => record.nodes.reduce((sum, { chars }) => sum + chars, 0);
  const isBeside = charsOf(wide) - charsOf(narrow) <= MAX_MEMBER_COLUMN_CHARS;
  return isBeside && Boolean(wide.author?.isProfile && leaf && wide.words.leaves.includes(leaf));
}

/** The smallest record round a date that has a sure author and words, and holds nothing from `limit` on. */
export function loneRun(doc: PageDocument, stamps: Stamps, stamp: Stamp, limit?: number): PostRun | null {
  let best: PostRun | null = null;
  let called: PostRun | null = null;
  const readings = readingsOf(doc, stamps, stamp, limit);
  for (const { run, draft, core } of readings) {
    if (!isSure(draft)) continue;
    const isBelow = (draft.words.leaves[0]?.start ?? 0) > stamp.node.start;
    const isLong = draft.text.length > PROSE_CHARS && (!(best ?? called) || (isBelow && hasBody(draft)));
    if (isLong || (limit === undefined && hasBody(draft))) {
      const wider = (draft.author?.cell.within ?? 0) & MARK.body ? readings.next().value : undefined;
      return wider && isCorrectedBy(draft, wider.draft) ? wider.run : run;
    }
    // A submitted link has only its title.
    const isTitle = draft.words.leaves.some((leaf) => leaf.chars > 8 && doc.title.includes(leaf.text));
    if (isTitle || hasBody(draft)) best ??= run;
    // A post's header may be called one too, and have a menu for words.
    else if (marksOfNode(core) & (MARK.post | MARK.comment) && !isCard(draft)) called ??= run;
  }
  return best ?? called;
}
