// Posts whose author, date or words the analyst has pointed at. The parts that were not taught are found as usual.

import { POST_PARTS, type Teaching, type TeachingOf } from '../../model/decisions/lesson.ts';
import { type Claims, noClaims } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { Author } from '../discussion/posts/authors/author-signs.ts';
import { authorsOf } from '../discussion/posts/authors/authors.ts';
import { bylineOf } from '../discussion/posts/bylines/writer.ts';
import { talkOf } from '../discussion/posts/page-talk.ts';
import { bodiesOf } from '../discussion/posts/parts/bodies.ts';
import { type PostCell, type PostRecord, recordOf } from '../discussion/posts/parts/cells.ts';
import { ownWordsOf, textOfLeaves } from '../discussion/posts/parts/own-words.ts';
import { anchorsOf, numbersIn, permalinkOf } from '../discussion/posts/parts/permalinks.ts';
import { datesOf } from '../discussion/posts/parts/post-dates.ts';
import { orderProvedBy, stampsOf } from '../discussion/posts/parts/stamps.ts';
import type { Draft } from '../discussion/posts/runs/drafts.ts';
import { recordsAround } from '../discussion/posts/runs/grow.ts';
import { startOf } from '../discussion/posts/runs/opening.ts';
import { RunFinder } from '../discussion/posts/runs/runs.ts';
import { distinctBy } from '../join.ts';
import { mergeClaims } from '../merge.ts';
import { holds, isLeaf, type TagNode } from '../records/tag-tree.ts';
import type { Mining } from '../social/mine.ts';
import { isWebLink, type PageDocument } from '../social/page/document.ts';
import { withoutUnused } from './edit-claims.ts';
import { blocksAlong, partIn } from './locate.ts';
import { readPath } from './paths.ts';
import { trimmed } from './trim.ts';

type PartLesson = TeachingOf<(typeof POST_PARTS)[number]>;

/** Those since the last that said there are no posts: by part, and the newest first. Each may cover a layout of its own. */
export function postLessonsOf(teachings: readonly Teaching[]): PartLesson[] {
  const later = teachings.slice(teachings.findLastIndex(({ role }) => role === 'not-posts') + 1).reverse();
  return POST_PARTS.flatMap((part) => later.filter((one): one is PartLesson => one.role === part));
}

function blocksOf({ tree }: PageDocument, { post, block }: PartLesson) {
  return blocksAlong(tree, readPath(post), readPath(block));
}

/** Round the first part that was taught, in document order. */
function coresOf(doc: PageDocument, lessons: readonly PartLesson[]): TagNode[] {
  const found = lessons.filter(({ role }) => role === lessons[0]?.role).flatMap((lesson) => blocksOf(doc, lesson));
  const cores = distinctBy(found, ({ block }) => String(block.start)).map(({ core }) => core);
  return [...new Set(cores)].sort((one, other) => one.start - other.start);
}

export function taughtParts(doc: PageDocument, lesson: PartLesson): TagNode[] {
  return blocksOf(doc, lesson).flatMap(({ block }) => partIn(doc.tree, block, lesson.at) ?? []);
}

function cellsAt(doc: PageDocument, records: readonly PostRecord[], lesson: PartLesson): (PostCell | null)[] {
  const leaves = new Set(taughtParts(doc, lesson));
  return records.map(({ cells }) => cells.find(({ leaf }) => leaves.has(leaf)) ?? null);
}

function taughtDates(doc: PageDocument, records: readonly PostRecord[], lesson: PartLesson): (PostCell | null)[] {
  // The day and the hour may be two texts, of which one bears the stamp.
  return cellsAt(doc, records, lesson).map((cell, at) =>
    cell?.stamp ? cell : (records[at]?.cells.find(({ stamp, line }) => stamp && line === cell?.line) ?? null),
  );
}

function taughtAuthors(doc: PageDocument, records: readonly PostRecord[], lesson: PartLesson): (Author | null)[] {
  const cells = cellsAt(doc, records, lesson);
  const links = cells.flatMap((cell) => (isWebLink(cell?.leaf) ? cell.leaf : []));
  // A name that links to its post has a new address each time.
  const areProfiles =
    new Set(links.map(({ href }) => href)).size <= new Set(links.map(({ text }) => text)).size &&
    links.every(({ href }) => href === pageOfAddress(href) && href !== doc.page.url);
  return cells.map((cell) => {
    const name = cell && trimmed(cell.leaf.text, lesson.trim);
    if (!cell || !name) return null;
    const url = isWebLink(cell.leaf) ? cell.leaf.href : null;
    return {
      cell,
      name,
      url,
      isProfile: areProfiles && url !== null,
      isMarked: true,
      isCredited: false,
      isBesideDate: false,
      signs: {},
      score: 0,
    };
  });
}

function taughtBodies(
  doc: PageDocument,
  records: readonly PostRecord[],
  headers: PostCell[][],
  lesson: PartLesson,
): (TagNode[] | null)[] {
  const byStart = new Map(blocksOf(doc, lesson).map(({ block }) => [block.start, block]));
  return records.map(({ cells, inner }, at) => {
    const others = [...inner, ...(headers[at] ?? []).map(({ leaf }) => leaf)];
    const isClear = (node: TagNode) => !others.some((other) => holds(node, other));
    const blocks = cells.flatMap(({ leaf }) => byStart.get(leaf.start) ?? []);
    const clear = blocks.find(isClear);
    if (!clear) return blocks[0]?.children.filter(isClear) ?? null;
    return isLeaf(clear) ? blocks.filter(isClear) : [clear];
  });
}

function draftsOf(doc: PageDocument, records: readonly PostRecord[], lessons: readonly PartLesson[]): Draft[] {
  /** For each record, what the newest lesson that reaches it says, or else what is found untaught. */
  const partsOf = <Part>(
    role: PartLesson['role'],
    read: (lesson: PartLesson) => (Part | null)[],
    found: readonly (Part | null)[],
  ) => {
    const readings = [...lessons.filter((lesson) => lesson.role === role).map(read), found];
    return records.map((_, at) => readings.find((parts) => parts[at])?.[at] ?? null);
  };
  const isTaught = (part: PartLesson['role']) => lessons.some(({ role }) => role === part);
  const dates = partsOf(
    'date',
    (one) => taughtDates(doc, records, one),
    isTaught('date') ? [] : datesOf(records).cells,
  );
  const guessed = isTaught('author') ? [] : (authorsOf(doc, records, dates)?.authors ?? []);
  const authors = partsOf('author', (one) => taughtAuthors(doc, records, one), guessed);
  const headers = records.map((_, at) => [authors[at]?.cell, dates[at]].flatMap((cell) => cell ?? []));
  const bodies = partsOf('words', (one) => taughtBodies(doc, records, headers, one), bodiesOf(records, headers));
  return records.flatMap((record, at) => {
    // The usual body is that of most posts, so one in a second layout has its remaining texts.
    const rest = record.cells.filter((cell) => cell.leaf.chars > 0 && !cell.leaf.href && !headers[at]?.includes(cell));
    const body = bodies[at]?.length ? bodies[at] : rest.map(({ leaf }) => leaf);
    const words = ownWordsOf(doc.tree, body);
    if (!authors[at] || (body.length === 0 && !dates[at])) return [];
    const frame = record.cells.filter(({ leaf }) => !body.some((node) => holds(node, leaf)));
    const anchors = anchorsOf(record);
    const numbers = [...new Set(anchors.flatMap((anchor) => numbersIn(anchor).at(-1) ?? []))];
    const text = textOfLeaves(words.leaves);
    const draft = {
      record,
      author: authors[at] ?? null,
      dated: dates[at] ?? null,
      words,
      text,
      frame,
      anchors,
      numbers,
    };
    return { ...draft, permalink: permalinkOf(doc, draft) };
  });
}

export function withoutPosts(claims: Claims): Claims {
  const silent = { ...claims, discussions: [], leads: claims.leads.filter(({ role }) => role !== 'discussion') };
  return withoutUnused(silent, ({ evidence }) => evidence.rule.startsWith('post:'));
}

/** A page on which the lessons find no post keeps those that were found by themselves. */
export function withTaughtPosts(
  claims: Claims,
  { context: { doc }, reading: { site, isProfile } }: Mining,
  lessons: readonly PartLesson[],
  { declared, capturedAt }: { declared: Findings; capturedAt: number },
): Claims {
  const cores = coresOf(doc, lessons);
  if (cores.length === 0) return claims;
  const undated = { language: declared.language, capturedAt, order: null };
  const stamps = stampsOf(doc.tree, undated);
  const finder = new RunFinder(doc, stamps);
  const grown = recordsAround(cores);
  const taken = new Set(grown.flat());
  const records = cores.map((core, at) => recordOf(core, grown[at] ?? [core], finder.byLeaf, taken));
  const run = { drafts: draftsOf(doc, records, lessons), slots: '', layout: '', dropped: 0, signs: [] };
  const talk = talkOf([{ run, weighing: { signs: [], bias: 0, probability: 1 } }], {
    doc,
    declared,
    site,
    dates: { ...undated, order: site.dateOrder ?? orderProvedBy(stamps) },
    startOf(main, all) {
      const start = startOf(doc, finder, main, all);
      const isArticle = !start.isThread && !start.opening && !isProfile;
      const page = {
        doc,
        stamps: finder.byLeaf,
        declared: declared.accounts,
        comments: all,
        end: all[0]?.record.start ?? 0,
      };
      return { ...start, byline: isArticle ? bylineOf(page) : null };
    },
  });
  if (!talk) return claims;
  // Whoever writes on a wall answers its owner.
  const discussions = talk.discussions.map((one) => ({ ...one, opener: (isProfile && claims.owner) || one.opener }));
  return mergeClaims(withoutPosts(claims), { ...noClaims(), accounts: talk.accounts, leads: talk.leads, discussions });
}
