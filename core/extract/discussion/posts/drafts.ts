// Reads a run of records as posts, before any verdict on whether they are.

import { pageOfAddress } from '../../../url/normalise.ts';
import { type Element, isElement } from '../../html/tree.ts';
import { distinctBy } from '../../join.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { isWebLink, type LinkLeaf, type Scene } from '../../social/scene.ts';
import { type Author, authorsOf } from './authors.ts';
import { bodiesOf } from './bodies.ts';
import { bestOf, type Cell, columnsOf, type PostRecord, shareOf } from './cells.ts';
import { MARK, marksOfNode } from './marks.ts';
import { type OwnWords, ownWordsOf, textOfLeaves } from './own-words.ts';
import { CLOCK, isPostDate } from './stamps.ts';
import { isPhrase } from './words.ts';

const MAX_ID_DEPTH = 3;

export interface Draft {
  record: PostRecord;
  author: Author | null;
  dated: Cell | null;
  words: OwnWords;
  text: string;
  /** The cells outside its body. */
  frame: Cell[];
  /** The fragments that lead to it. */
  anchors: string[];
  /** The numbers in those, by which links name it. */
  numbers: string[];
  permalink: string | null;
}

export interface Run {
  drafts: Draft[];
  /** The slots of its dates and authors. */
  layout: string;
  /** The share of its records that had neither an author nor a body. */
  dropped: number;
}

const NOT_POSTED = MARK.quote | MARK.edit;

function scoreOfDate({ stamp, leaf, isHidden, within }: Cell): number {
  if (!stamp) return 0;
  const rest = stamp.shown ? leaf.chars - (stamp.shown.end - stamp.shown.start) : 0;
  const isExact = stamp.texts.some((text) => CLOCK.test(text));
  return (
    2 +
    Number(isExact) +
    (leaf.href ? 0.5 : 0) -
    Math.min(1.5, rest / 80) -
    (stamp.role === 'updated' ? 0.6 : 0) -
    (isHidden || within & MARK.control ? 0.3 : 0)
  );
}

/** A joining date stays with its author and jumps about. The dates of posts run in order. */
function datesOf(records: readonly PostRecord[]): { slot: string; cells: (Cell | null)[] } {
  const rows = records.map(({ cells }) =>
    cells.filter(({ stamp, within }) => isPostDate(stamp) && !(within & NOT_POSTED)),
  );
  const column = bestOf(
    columnsOf(rows, ({ slot }) => slot),
    ({ key, values }) => {
      const cells = [...values.values()];
      return (
        cells.reduce((sum, cell) => sum + scoreOfDate(cell), 0) * (1 + orderOf(cells)) * (key.includes(' ') ? 0.9 : 1)
      );
    },
  );
  const cells = rows.map((row, at) => column?.values.get(at) ?? bestOf(row, scoreOfDate, 1.5));
  return { slot: column?.key ?? '', cells };
}

/** From 0 to 1: how steadily the dates rise or fall. */
export function orderOf(cells: readonly (Cell | null)[]): number {
  const days = cells.flatMap((cell) => cell?.stamp?.date.iso ?? []);
  const steps = days.slice(1).map((day, at) => Math.sign(day.localeCompare(days[at] ?? '', 'en')));
  return Math.max(
    shareOf(steps, (step) => step >= 0),
    shareOf(steps, (step) => step <= 0),
  );
}

function anchorsOf({ nodes, inner, core }: PostRecord): string[] {
  const anchors: string[] = [];
  const replies = new Set(inner.map(({ element }) => element));
  const visit = (element: Element, depth: number): void => {
    if (replies.has(element)) return;
    for (const { name, value } of element.attrs) {
      const isAnchor =
        name === 'id' || (name === 'name' && element.tagName === 'a') || /^data-(?:p|post-?|comment-?)id$/.test(name);
      if (isAnchor && /\d/.test(value)) anchors.push(value);
    }
    if (depth < MAX_ID_DEPTH) for (const child of element.childNodes) if (isElement(child)) visit(child, depth + 1);
  };
  for (const node of nodes) if (node.tag !== '#text') visit(node.element, 0);
  const { parent } = core;
  if (anchors.length === 0 && parent && parent.start === nodes[0]?.start) visit(parent.element, MAX_ID_DEPTH);
  return anchors;
}

export function numbersIn(text: string): string[] {
  return text.match(/\d+/g) ?? [];
}

export function fragmentOf(url: string): string {
  return url.slice(pageOfAddress(url).length + 1);
}

function permalinkOf(scene: Scene, draft: Omit<Draft, 'permalink'>): string | null {
  const { frame, dated, author, anchors, numbers } = draft;
  const links = frame.map(({ leaf }) => leaf).filter(isWebLink);
  const scoreOf = (leaf: LinkLeaf) => {
    const isLabelled = leaf === dated?.leaf || /^#\s?\d*$/.test(leaf.text) || /^(?:perma)?link$/i.test(leaf.text);
    const fragment = fragmentOf(leaf.href);
    const isAnchored = anchors.includes(fragment) || numbers.includes(numbersIn(fragment).at(-1) ?? '');
    if (!(isLabelled || isAnchored) || leaf.href === author?.url || !scene.isOnSite(scene.addresses.read(leaf.href)))
      return 0;
    return (isLabelled ? 2 : 0) + (isAnchored ? 3 : 0) - (!isLabelled && isPhrase(leaf.text, 'respond') ? 3 : 0);
  };
  const [anchor] = anchors;
  return bestOf(links, scoreOf)?.href ?? (anchor && /^[\w:.-]+$/.test(anchor) ? `${scene.page.url}#${anchor}` : null);
}

function isEvent({ record, text, author }: Draft): boolean {
  const { core, cells } = record;
  const marks =
    marksOfNode(core) |
    (core.parent?.start === core.start && core.parent.end === core.end ? marksOfNode(core.parent) : 0);
  return (
    (marks & MARK.event) !== 0 ||
    [cells[0]?.leaf.text, author?.name].some((words) => isPhrase(words ?? '', 'notice')) ||
    /^\[(?:…|\.\.\.)\]/.test(text)
  );
}

/** Themes for phones show a post's header, or all of it, a second time. */
function isEcho(draft: Draft, last: Draft | undefined): boolean {
  const isAlike =
    draft.author?.name === last?.author?.name && draft.dated?.stamp?.texts[0] === last?.dated?.stamp?.texts[0];
  return (
    last !== undefined &&
    isAlike &&
    (draft.record.end <= last.record.end || (draft.text === last.text && draft.text !== ''))
  );
}

/** `strays` are kept only if they have the others' author and date in the same slots. */
export function runOf(scene: Scene, records: readonly PostRecord[], strays: ReadonlySet<TagNode>): Run | null {
  const dates = datesOf(records);
  const named = authorsOf(scene, records, dates.cells);
  if (!named) return null;
  const headers = records.map((_, at) => [named.authors[at]?.cell, dates.cells[at]].flatMap((cell) => cell ?? []));
  const bodies = bodiesOf(records, headers);
  let said = bodies.map((body) => ownWordsOf(scene.tree, body));
  // Where nearly all posts are nothing but a quotation, that is how the software wraps them.
  if (
    shareOf(
      said,
      ({ leaves, quotations }) => quotations.length === 1 && leaves.length < 2 && (leaves[0]?.chars ?? 0) < 4,
    ) > 0.7
  ) {
    said = said.map((words) => (words.quotations[0] ? ownWordsOf(scene.tree, [words.quotations[0].node]) : words));
  }
  const nearest = (slot: string | undefined) => slot?.split('<', 1)[0];
  const all = records.flatMap((record, at): Draft[] => {
    const [author = null, dated = null, body = []] = [named.authors[at], dates.cells[at], bodies[at]];
    const isAlike =
      nearest(author?.cell.slot) === nearest(named.slot) && nearest(dated?.slot ?? '') === nearest(dates.slot);
    if (strays.has(record.core) && !isAlike) return [];
    const words = said[at] ?? ownWordsOf(scene.tree, []);
    const [from, to] = [body[0]?.start ?? 0, body.at(-1)?.end ?? 0];
    const frame = record.cells.filter(({ leaf }) => leaf.start < from || leaf.start >= to);
    const anchors = anchorsOf(record);
    const numbers = [...new Set(anchors.flatMap((anchor) => numbersIn(anchor).at(-1) ?? []))];
    const draft = { record, author, dated, words, text: textOfLeaves(words.leaves), frame, anchors, numbers };
    return [{ ...draft, permalink: permalinkOf(scene, draft) }];
  });
  const hasBody = ({ words }: Draft) => words.leaves.length + words.quotations.length > 0;
  const posts = all.filter((draft) => !isEvent(draft));
  const areDated = shareOf(posts, ({ dated }) => dated) > 0.5;
  const isSigned = ({ author, dated }: Draft) =>
    dated || (author && (!areDated || author.isMarked || author.isProfile));
  const whole = posts.filter((draft) => hasBody(draft) && isSigned(draft));
  const drafts = distinctBy(whole, ({ words }) => `${(words.leaves[0] ?? words.quotations[0]?.node)?.start}`).filter(
    (draft, at, all) => !isEcho(draft, all[at - 1]),
  );
  return drafts.length > 0
    ? { drafts, layout: `${dates.slot} | ${named.slot}`, dropped: 1 - drafts.length / posts.length }
    : null;
}
