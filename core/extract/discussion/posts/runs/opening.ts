// The post that opened a thread, where it stands above the replies in markup of its own.

import { isHeadingTag } from '../../../records/headings.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { namesOf } from '../../../records/zones.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import { isWebLink, lineOf, type PageDocument } from '../../../social/page/document.ts';
import { BYLINE_LEAVES, hasArticleBefore, headlineOf } from '../bylines/article.ts';
import { bestOf } from '../parts/cells.ts';
import { MARK, marksOfNode } from '../parts/marks.ts';
import { kindOfAddress } from '../thread-address.ts';
import type { Draft } from './drafts.ts';
import { loneRun } from './lone.ts';
import type { RunFinder } from './runs.ts';
import { areComments } from './signs.ts';
import { MIN_TITLE_CHARS } from './substance.ts';
import { isTitle } from './titles.ts';

const ANSWER = /\sanswer(?:\s|$|[-_](?:list[-_])?\d)/;
const MAX_TRIES = 6;
const MAX_TRAIL_STEP_CHARS = 80;
const MIN_MEMBER_SHARE = 0.9;
const ARTICLE_ADDRESS = /\/(?:19|20)\d\d\/[01]\d\/|\/(?:web)?blogs?\/./;
const TO_THE_DAY = '2020-01-31'.length;
const TO_THE_MINUTE = '2020-01-31T12:00'.length;

const isAnswer = ({ record }: Draft) => lineOf(record.core, 4).some((node) => ANSWER.test(namesOf(node)));

/** A row of links, such as the way from the front page. */
function isTrail({ words, text }: Draft): boolean {
  const links = words.leaves.filter(({ href }) => href);
  const hasSentence = words.leaves.some(({ href, chars }) => !href && chars > MAX_TRAIL_STEP_CHARS);
  return !hasSentence && links.length > 2 && 3 * links.reduce((sum, { chars }) => sum + chars, 0) > text.length;
}

/** A post before the first of the run, in markup of its own. */
function openingOf(doc: PageDocument, finder: RunFinder, first: Draft): Draft | null {
  const { start } = first.record;
  const headline = headlineOf(doc, finder.byLeaf, start);
  const from = (headline?.start ?? 0) - BYLINE_LEAVES;
  // Some themes call every box a widget, even the one with the headline.
  const isAside = (node: TagNode) =>
    doc.zones.of(node) === 'side' && doc.zones.of(headline ?? first.record.core) !== 'side';
  const stamps = finder.stampsBefore(start).filter(({ node }) => node.start >= from && !isAside(node));
  const drafts = stamps.slice(0, MAX_TRIES).flatMap((stamp) => loneRun(doc, finder.byLeaf, stamp, start)?.drafts ?? []);
  const timeOf = ({ dated }: Draft) => dated?.stamp?.date.iso ?? '';
  const isSameDay = (draft: Draft) => timeOf(draft).slice(0, TO_THE_DAY) === timeOf(first).slice(0, TO_THE_DAY);
  // A thread's header repeats who wrote the first post, and when.
  const isHeader = (draft: Draft) => {
    const [own, firsts] = [timeOf(draft), timeOf(first)];
    // Somebody else may reply within the minute, and a ticket says when it was closed.
    if (
      (draft.author?.isCredited || draft.author?.isProfile) &&
      first.author &&
      draft.author.name !== first.author.name
    )
      return false;
    if (own.includes('T') && own.slice(0, TO_THE_MINUTE) === firsts.slice(0, TO_THE_MINUTE)) return true;
    return (
      draft.author?.name === first.author?.name &&
      ((isSameDay(draft) && !(own.includes('T') && firsts.includes('T'))) ||
        draft.text.startsWith(first.text.slice(0, 40)))
    );
  };
  const isLater = (draft: Draft) => {
    const [own, firsts] = [timeOf(draft), timeOf(first)];
    // Times in unlike forms may be in unlike zones.
    const length = own.length === firsts.length ? TO_THE_MINUTE : TO_THE_DAY;
    return firsts !== '' && own.slice(0, length) > firsts.slice(0, length);
  };
  // Under a ticket's description may stand a file that was attached with the first note.
  const isDescription = (draft: Draft) =>
    draft.author?.isCredited && draft.author.name !== first.author?.name && draft.text.length > 100 && !isLater(draft);
  if (drafts.some(isHeader) && !drafts.some(isDescription)) return null;
  const likely = drafts.filter(
    (draft) =>
      !isHeader(draft) &&
      !isTrail(draft) &&
      (draft.words.leaves.at(-1)?.start ?? start) >= (headline?.start ?? 0) &&
      (!isLater(draft) || (draft.text.length > 100 && !isSameDay(draft))),
  );
  const earlier = likely.filter((draft) => !isLater(draft));
  return bestOf(
    earlier.length > 0 ? earlier : likely,
    ({ text, author }) => Math.log(2 + text.length) + (author?.score ?? 0) / 3,
  );
}

/** Its title leads to another page of the site, as that of a group's latest thread does. */
function isTeaser(doc: PageDocument, { record }: Draft): boolean {
  return record.cells.some(
    ({ leaf }) =>
      isWebLink(leaf) &&
      isHeadingTag(leaf.parent?.tag ?? '') &&
      !doc.title.includes(leaf.text) &&
      doc.addresses.read(leaf.href).subject === 'thing',
  );
}

/** As guestbooks, walls and many comments are, whose first post opens nothing. */
export function isNewestFirst(drafts: readonly Draft[]): boolean {
  const times = drafts.flatMap(({ dated }) => dated?.stamp?.date.iso ?? dated?.stamp?.date.rough ?? []);
  return (times[0] ?? '') > (times.at(-1) ?? '');
}

/** The page is named after this post, whatever its class calls it. */
function holdsTitle({ title }: PageDocument, { frame }: Draft): boolean {
  return frame.some(({ leaf }) => leaf.chars > MIN_TITLE_CHARS && isTitle(leaf) && title.startsWith(leaf.text));
}

export interface Start {
  /** A thread is opened by its first post. Comments, walls and guestbooks are not. */
  isThread: boolean;
  opening: Draft | null;
  /** A question's only answer, which stands above its comments and is in no run. */
  answer?: Draft;
}

/** `main` are the posts of the page's main run, and `all` those of any. */
export function startOf(
  doc: PageDocument,
  finder: RunFinder,
  main: readonly Draft[],
  [first, ...rest]: readonly Draft[],
): Start {
  const kind = kindOfAddress(doc);
  // A community's site may have blogs beside its forums.
  const isArticle = ARTICLE_ADDRESS.test(doc.page.url) && (kind === null || (kind === 'forum' && areComments(main)));
  if (!first || isArticle) return { isThread: false, opening: null };
  const isThread =
    kind !== null ||
    holdsTitle(doc, first) ||
    // The article is signed as its comments are, and so stands first in their run.
    (!areComments([first]) && areComments(rest)) ||
    !(areComments(main) || isNewestFirst(main) || hasArticleBefore(doc, first.record.start));
  // What stands above a wall is its owner's profile.
  if (!isThread && doc.address.subject === 'person') return { isThread, opening: null };
  if (isThread) {
    const opening = openingOf(doc, finder, first);
    const isAnswered = opening && isAnswer(opening);
    return isAnswered ? { isThread, opening: openingOf(doc, finder, opening), answer: opening } : { isThread, opening };
  }
  // Where members submit what others comment on, the submission is a post too.
  const above =
    shareOf(main, ({ author }) => author?.isProfile) > MIN_MEMBER_SHARE ? openingOf(doc, finder, first) : null;
  return { isThread, opening: above?.author?.isProfile && !isTeaser(doc, above) ? above : null };
}

/** An answer, or a comment above answers, replies to a question that was not found. */
export function opensWithReply(all: readonly Draft[]): boolean {
  const [first] = all;
  if (!first) return false;
  return isAnswer(first) || ((marksOfNode(first.record.core) & MARK.comment) !== 0 && all.some(isAnswer));
}
