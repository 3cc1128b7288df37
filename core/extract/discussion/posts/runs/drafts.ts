// Reads a run of records as posts, before any verdict on whether they are.

import { isElement, type Node } from '../../../html/tree.ts';
import { distinctBy } from '../../../join.ts';
import { type TagNode, TEXT } from '../../../records/tag-tree.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { hashOf } from '../../../social/page/template.ts';
import { type Author, isTrusted } from '../authors/author-signs.ts';
import { authorsOf } from '../authors/authors.ts';
import { profileButtonAmong } from '../authors/profile-links.ts';
import { bodiesOf } from '../parts/bodies.ts';
import type { PostCell, PostRecord } from '../parts/cells.ts';
import { MARK, marksOfNode, stepOf } from '../parts/marks.ts';
import { type OwnWords, ownWordsOf, textOfLeaves } from '../parts/own-words.ts';
import { anchorsOf, numbersIn, permalinkOf } from '../parts/permalinks.ts';
import { datesOf } from '../parts/post-dates.ts';
import { isPhrase } from '../words.ts';
import { stepsRound } from './cores.ts';

export interface Draft {
  record: PostRecord;
  author: Author | null;
  dated: PostCell | null;
  words: OwnWords;
  text: string;
  /** The cells outside its body. */
  frame: PostCell[];
  /** The fragments that lead to it. */
  anchors: string[];
  /** The numbers in those, by which links name it. */
  numbers: string[];
  permalink: string | null;
}

export interface PostRun {
  drafts: Draft[];
  /** Those of its dates and authors, within a record. */
  slots: string;
  /** Names the markup round its dates and authors, wherever its records begin. */
  layout: string;
  /** The share of its records that had neither an author nor a body. */
  dropped: number;
  /** Its records that are no posts, such as a ticket's changes of status. */
  events?: number;
}

/** A pingback that is not marked as one is a cutting from another page, under that page's title. */
const CUT = /\[(?:…|\.\.\.)\]/;
const PLAYERS = new Set(['iframe', 'video', 'audio', 'embed', 'object']);
const EDITORS = new Set(['textarea']);
const PAGE_TITLE = /\S [»«] \S+ \S/;

/** "Maria is now a friend of Nikos" is said by the site, beside Maria's portrait. */
function isAboutAuthor({
  words: {
    leaves: [subject, verb],
  },
  author,
}: Draft): boolean {
  const isAuthor = subject?.href && subject.href === author?.url && subject.text === author.name;
  return Boolean(isAuthor && verb && !verb.startsLine && /^\p{Ll}/u.test(verb.text));
}

function isEvent(draft: Draft): boolean {
  const { record, words, text, author, dated } = draft;
  const { core, cells } = record;
  const changed = new Set(cells.flatMap(({ leaf, within }) => (within & MARK.edit ? leaf : [])));
  // A ticket's history: a list of changes, and at most the word that its header leaves over.
  const isChange =
    changed.size > 0 &&
    words.quotations.length === 0 &&
    (isPhrase(text, 'filler') || words.leaves.every((leaf) => changed.has(leaf)));
  const afterHeader = dated && cells[cells.indexOf(dated) + 1];
  const marks =
    marksOfNode(core) |
    (core.parent?.start === core.start && core.parent.end === core.end ? marksOfNode(core.parent) : 0);
  return (
    ((marks | (dated?.within ?? 0)) & MARK.event) !== 0 ||
    isChange ||
    isAboutAuthor(draft) ||
    [cells[0]?.leaf.text, author?.name].some((words) => isPhrase(words ?? '', 'notice')) ||
    [text, afterHeader?.leaf.text].some((words) => words?.search(CUT) === 0) ||
    (!author && CUT.test(text.slice(-5))) ||
    cells.slice(0, 2).some(({ leaf, near }) => leaf.href && near & MARK.author && PAGE_TITLE.test(leaf.text))
  );
}

function holdsAny(tags: ReadonlySet<string>, { nodes }: PostRecord): boolean {
  const holds = (node: Node): boolean => isElement(node) && (tags.has(node.tagName) || node.childNodes.some(holds));
  return nodes.some(({ tag, element }) => tag !== TEXT && holds(element));
}

/** A video is one too, though it has no leaf. */
function hasBody({ record, words, author }: Draft): boolean {
  if (words.leaves.length + words.quotations.length > 0) return true;
  return Boolean(author?.isProfile) && holdsAny(PLAYERS, record);
}

/** A quotation amid running text, its caption, or the line that introduces a pasted mail, is part of somebody else's post. */
function isPasted({ record: { core, nodes, cells }, dated }: Draft): boolean {
  const isRunningText = (node: TagNode | undefined) => node && (node.tag === TEXT || stepOf(node) === 'p');
  const isAmidText = isRunningText(nodes[0]) || (marksOfNode(core) & MARK.quote && nodes.some(isRunningText));
  if (core.tag === 'blockquote' && isAmidText) return true;
  if (core.parent?.tag === 'blockquote' && marksOfNode(core.parent) & MARK.quote) return true;
  if (dated?.leaf.parent?.tag !== 'p') return false;
  const line = textOfLeaves(cells.flatMap(({ leaf, line }) => (line === dated.line ? leaf : [])));
  return line.endsWith(':') && /@[\w.-]+ ?>/.test(line);
}

/** Themes for phones show a post's header, or all of it, or the whole list, a second time. */
function withoutEchoes(drafts: readonly Draft[]): Draft[] {
  const headerOf = ({ author, dated }: Draft) => `${author?.name} ${dated?.stamp?.texts[0]}`;
  const isInLast = (draft: Draft, last: Draft | undefined) =>
    last !== undefined && draft.record.end <= last.record.end && headerOf(draft) === headerOf(last);
  return distinctBy(
    drafts.filter((draft, at) => !isInLast(draft, drafts[at - 1])),
    (draft) => `${headerOf(draft)} ${draft.text || draft.record.start}`,
  );
}

/** An article may stand in the same grid as its comments, with a chance word of its text for a name. */
function withoutArticle(drafts: Draft[]): Draft[] {
  const [first, ...rest] = drafts;
  const isComment = ({ words, record }: Draft) =>
    record.cells.some(({ leaf, within }) => leaf === words.leaves[0] && within & MARK.comment);
  const isArticle = first?.author && !isTrusted(first.author) && !isComment(first);
  return isArticle && rest.length > 0 && rest.every(isComment) ? rest : drafts;
}

/** `strays` are kept only if they have the others' author and date in the same slots. */
export function runOf(doc: PageDocument, records: readonly PostRecord[], strays: ReadonlySet<TagNode>): PostRun | null {
  const dates = datesOf(records);
  const named = authorsOf(doc, records, dates.cells);
  if (!named) return null;
  const headers = records.map((_, at) => [named.authors[at]?.cell, dates.cells[at]].flatMap((cell) => cell ?? []));
  const bodies = bodiesOf(records, headers);
  let said = bodies.map((body) => ownWordsOf(doc.tree, body));
  // Where nearly all posts are nothing but a quotation, that is how the software wraps them.
  if (
    shareOf(
      said,
      ({ leaves, quotations }) => quotations.length === 1 && leaves.length < 2 && (leaves[0]?.chars ?? 0) < 4,
    ) > 0.7
  ) {
    said = said.map((words) => (words.quotations[0] ? ownWordsOf(doc.tree, [words.quotations[0].node]) : words));
  }
  const nearest = (slot: string | undefined) => slot?.split('<', 1)[0];
  const all = records.flatMap((record, at): Draft[] => {
    const [author = null, dated = null, body = []] = [named.authors[at], dates.cells[at], bodies[at]];
    const isAlike =
      nearest(author?.cell.slot) === nearest(named.slot) && nearest(dated?.slot ?? '') === nearest(dates.slot);
    if (strays.has(record.core) && !isAlike) return [];
    const words = said[at] ?? ownWordsOf(doc.tree, []);
    const [from, to] = [body[0]?.start ?? 0, body.at(-1)?.end ?? 0];
    const frame = record.cells.filter(({ leaf }) => leaf.start < from || leaf.start >= to);
    const anchors = anchorsOf(record);
    const numbers = [...new Set(anchors.flatMap((anchor) => numbersIn(anchor).at(-1) ?? []))];
    const button = author?.url === null && profileButtonAmong(doc, frame);
    const draft = {
      record,
      author: button ? { ...author, url: button, isProfile: true } : author,
      dated,
      words,
      text: textOfLeaves(words.leaves),
      frame,
      anchors,
      numbers,
    };
    return [{ ...draft, permalink: permalinkOf(doc, draft) }];
  });
  const isUnproven = (draft: Draft) => strays.has(draft.record.core) && !hasBody(draft);
  const isForm = ({ dated, record, anchors }: Draft) => !dated && anchors.length === 0 && holdsAny(EDITORS, record);
  const written = all.filter((draft) => !isForm(draft) && !isEvent(draft));
  const posts = written.filter((draft) => !isPasted(draft) && !isUnproven(draft));
  const areDated = shareOf(posts.filter(hasBody), ({ dated }) => dated) > 0.5;
  const isSigned = ({ author, dated }: Draft) =>
    dated || (author && (!areDated || author.isMarked || author.isProfile));
  const whole = posts.filter((draft) => hasBody(draft) && isSigned(draft));
  const startOf = ({ words, record }: Draft) => (words.leaves[0] ?? words.quotations[0]?.node ?? record).start;
  const shown = distinctBy(whole, (draft) => String(startOf(draft)));
  const drafts = withoutArticle(withoutEchoes(shown));
  // The first post may have a class of its own.
  const usual =
    drafts.findLast(({ author, dated }) => author?.cell.slot === named.slot && (dated?.slot ?? '') === dates.slot) ??
    drafts[0];
  if (!usual) return null;
  return {
    drafts,
    slots: `${dates.slot} | ${named.slot}`,
    layout: hashOf(`${stepsRound(usual.dated?.leaf)} | ${stepsRound(usual.author?.cell.leaf)}`).toString(36),
    dropped: 1 - shown.length / posts.length,
    events: all.length - written.length,
  };
}
