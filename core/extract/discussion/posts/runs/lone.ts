// A post with no other like it: the only one on its page, or one that opens a thread in markup of its own.

import { holds, type TagNode } from '../../../records/tag-tree.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { isTrusted } from '../authors/author-signs.ts';
import { nodesOver, recordOf } from '../parts/cells.ts';
import { MARK, marksOfNode, stepOf } from '../parts/marks.ts';
import { isPostDate, type Stamp } from '../parts/stamps.ts';
import { type Draft, type PostRun, runOf } from './drafts.ts';
import { hasBody, hasProse, hasTitle, isCard, isUnderDate } from './substance.ts';

const MAX_HEIGHT = 16;
const MAX_LEAVES = 1_000;
/** A post may quote a few dates. With more, the record has taken in a list. */
const MAX_DATES = 8;
/** From a post's header, whose rank or subject may pass for words, to the whole post. */
const MAX_WIDENINGS = 2;
/** Comments may stand in a question's footer, under its date and away from its words. */
const MAX_CUTS = 2;
const MAX_MEMBER_COLUMN_CHARS = 300;
/** More than bold type alone gives. */
const MIN_AUTHOR_SCORE = 2.5;

/** The ancestors that each hold more than the last. */
function widerThan(node: TagNode): TagNode[] {
  const line: TagNode[] = [];
  for (let at = node; at.parent && line.length < MAX_HEIGHT; at = at.parent) {
    if (at.parent.end - at.parent.start > at.end - at.start) line.push(at.parent);
  }
  return line;
}

/** A comment's name needs no mark of its own. */
function isSure({ author, record }: Draft): boolean {
  if (!author) return false;
  if (marksOfNode(record.core) & MARK.comment) return author.score >= 0;
  return author.isBesideDate ? isTrusted(author) : author.score >= MIN_AUTHOR_SCORE;
}

/** Whether the two leaves stand in like children, as the entries of a ticket's history do. */
function isListOfBoth({ children }: TagNode, ...leaves: number[]): boolean {
  const [one, other] = leaves.map((leaf) => children.find(({ end }) => leaf < end));
  return one !== undefined && other !== undefined && stepOf(one) === stepOf(other);
}

type Stamps = ReadonlyMap<number, Stamp>;

/** Ever wider records round a date, each read as a post of that date. None holds anything from `limit` on. */
function* readingsOf(doc: PageDocument, stamps: Stamps, stamp: Stamp, limit?: number) {
  let cuts = 0;
  for (const core of widerThan(stamp.node)) {
    const isCut = limit !== undefined && core.end > limit;
    const isOwn = (child: TagNode) => child.end <= (limit ?? 0) || holds(child, stamp.node);
    const nodes = isCut ? core.children.filter(isOwn).flatMap((child) => nodesOver(child, 0, limit)) : [core];
    const [first] = nodes;
    if (!first || Math.min(core.end, limit ?? core.end) - core.start > MAX_LEAVES) break;
    const record = recordOf(first, nodes, stamps, new Set());
    if (record.cells.filter((cell) => isPostDate(cell.stamp)).length > MAX_DATES) break;
    const run = runOf(doc, [record], new Set());
    const [draft] = run?.drafts ?? [];
    if (run && draft?.dated?.stamp === stamp) yield { run, draft, core };
    if (isCut && (++cuts === MAX_CUTS || isListOfBoth(core, stamp.node.start, limit))) break;
  }
}

/** The only post of a page, in a layout in which the site shows posts. Its words and classes may be any. */
export function soleRun(doc: PageDocument, stamps: Stamps, stamp: Stamp, layouts: readonly string[]): PostRun | null {
  let first: PostRun | null = null;
  let tries = MAX_WIDENINGS;
  for (const { run, draft } of readingsOf(doc, stamps, stamp)) {
    if (layouts.includes(run.layout)) {
      if (hasBody(draft) || hasProse(draft)) return run;
      first ??= run;
    }
    if (first && tries-- === 0) break;
  }
  return first;
}

/** The narrow reading took its author from the words of a post, whose member stands in a column beside them. */
function isCorrectedBy(narrow: Draft, wide: Draft): boolean {
  const cell = narrow.author?.cell;
  if (!cell || !wide.author?.isProfile) return false;
  const charsOf = ({ record }: Draft) => record.nodes.reduce((sum, { chars }) => sum + chars, 0);
  return charsOf(wide) - charsOf(narrow) <= MAX_MEMBER_COLUMN_CHARS && wide.words.leaves.includes(cell.leaf);
}

/** The smallest record round a date that has a sure author and words, and holds nothing from `limit` on. */
export function loneRun(doc: PageDocument, stamps: Stamps, stamp: Stamp, limit?: number): PostRun | null {
  // These serve if no reading has prose. The one that is only called a post may be a header, with a menu for words.
  let short: PostRun | null = null;
  let called: PostRun | null = null;
  const readings = readingsOf(doc, stamps, stamp, limit);
  for (const { run, draft, core } of readings) {
    if (!isSure(draft)) continue;
    const isBody = hasBody(draft);
    // Once there is a post, prose round it counts only as a body under its date.
    const isOwnProse = hasProse(draft) && (!(short ?? called) || (isBody && isUnderDate(draft)));
    if (isOwnProse || (isBody && limit === undefined)) {
      const wider = (draft.author?.cell.within ?? 0) & MARK.body ? readings.next().value : undefined;
      return wider && isCorrectedBy(draft, wider.draft) ? wider.run : run;
    }
    if (isBody || hasTitle(doc, draft)) short ??= run;
    else if (marksOfNode(core) & (MARK.post | MARK.comment) && !isCard(draft)) called ??= run;
  }
  return short ?? called;
}
