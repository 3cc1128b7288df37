// From the chosen runs to a discussion, with its people and leads.

import type { Lead } from '../../../model/pages/claims.ts';
import { UNMEASURED } from '../../../model/pages/confidence.ts';
import type { Post } from '../../../model/pages/discussion.ts';
import type { AccountKey } from '../../../model/pages/evidence.ts';
import type { Findings } from '../../../model/pages/findings.ts';
import type { DateContext } from '../../dates/dates.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { writerNamed } from '../../site/writers.ts';
import { lineOf, type PageDocument } from '../../social/page/document.ts';
import { confidenceOf } from '../../weigh.ts';
import type { Talk } from '../talk.ts';
import { addresseesOf } from './addressees/addressees.ts';
import { parentsOf } from './addressees/parents.ts';
import { replyMarkOf } from './addressees/reply-marks.ts';
import { postFinder, type Thread } from './addressees/thread-context.ts';
import { explainAuthor } from './authors/author-signs.ts';
import { Participants } from './authors/participants.ts';
import { isByWriter } from './bylines/marked-comments.ts';
import { type Byline, explainByline } from './bylines/signs.ts';
import { isoOf } from './parts/stamps.ts';
import { type ChosenRun, draftsOf } from './runs/choice.ts';
import type { Draft } from './runs/drafts.ts';
import { isReply, type Start } from './runs/opening.ts';
import { threadAddressOf } from './thread-address.ts';

/** Room for a title. More is the opening post, which some forums repeat on each page. */
const MAX_HEADER_CHARS = 100;

/** With the byline of the article, where the posts are its comments. */
export type SignedStart = Start & { byline: Byline | null };

export type Declared = Pick<Findings, 'language' | 'canonical' | 'accounts'>;

interface ThreadParts {
  doc: PageDocument;
  declared: Declared;
  site: LearnedSite;
  dates: DateContext;
  /** Given the posts of the main run, and all of them. */
  startOf(main: readonly Draft[], all: readonly Draft[]): SignedStart;
}

function postsOf(thread: Thread, opening: Draft | null): Post[] {
  const { doc, people, dates, drafts, authors } = thread;
  const parents = parentsOf(drafts, opening);
  return drafts.map((draft, at) => {
    const { record, dated, text, permalink } = draft;
    const nested = parents[at] ?? null;
    const mark = replyMarkOf(thread, draft, at);
    return {
      author: authors[at] ?? null,
      url: permalink,
      text,
      date: dated?.stamp ? isoOf(dated.stamp, dates) : null,
      parent: mark.parent ?? nested,
      parentUrl: nested === null ? (mark.parentUrl ?? null) : null,
      addressees: [...(mark.addressees ?? []), ...addresseesOf(thread, draft, at)],
      evidence: people.evidence('author', record.nodes[0] ?? record.core),
      lastPlace: doc.placeOf(record.nodes.at(-1) ?? record.core),
    };
  });
}

/** More than its words vouch for it. */
function isSure({ signs, author }: Byline): boolean {
  return Boolean(signs.declared || author?.isProfile || signs.comments || signs.unshown);
}

/** On a blog that does not sign its articles, an unsure name is somebody whom the article speaks of. */
function isStray({ writers }: LearnedSite, signed: Byline): boolean {
  return Boolean(writers && !writers.areSigned && !writerNamed(writers, signed.name) && !isSure(signed));
}

/** The author of the article above the comments. What the page shows comes before what the site's other pages do. */
function writerOf({ doc, site }: ThreadParts, people: Participants, signed: Byline | null): AccountKey | null {
  const { name, author } = signed ?? { name: site.writers?.sole, author: null };
  if (author?.url) return people.addAuthor(author, 'opener');
  return name ? (people.named(name) ?? people.add(name, null, 'opener', author?.cell.leaf ?? doc.tree.root)) : null;
}

/** A blog's front page may show each article's comments under it. Who wrote the first says nothing of the rest. */
function spansArticles({ tree }: PageDocument, drafts: readonly Draft[]): boolean {
  return drafts.slice(1).some(({ record }, at) => {
    const between = tree.leaves.slice(drafts[at]?.record.end, record.start);
    return between.some((leaf) => leaf.href && lineOf(leaf, 3).some(({ tag }) => tag === 'h1' || tag === 'h2'));
  });
}

export function talkOf(chosen: readonly ChosenRun[], reading: ThreadParts): Talk | null {
  const { doc, declared, site, dates } = reading;
  const [[best], inRuns] = [chosen, draftsOf(chosen)];
  if (!best) return null;
  const { isThread, opening: above, answer, byline: shown } = reading.startOf(best.run.drafts, inRuns);
  const byline = shown && !isStray(site, shown) ? shown : null;
  const replies = answer ? [answer, ...inRuns] : inRuns;
  const [first] = replies;
  if (!first) return null;
  const { key, isFirstPage, otherPages } = threadAddressOf(doc, declared.canonical, replies);
  // A later page says under its title who opened the thread, and when.
  const header = above && !isFirstPage && above.text.length <= MAX_HEADER_CHARS ? above : null;
  const opening = header ? null : above;
  const drafts = opening ? [opening, ...replies] : replies;
  const people = new Participants(doc, site, best.isSole ? UNMEASURED : confidenceOf(best.weighing.probability));
  const authors = drafts.map(({ author }) => author && people.addAuthor(author, 'author'));
  const starter = header?.author ? people.addAuthor(header.author, 'opener') : null;
  const isArticle = !isThread && !above && !spansArticles(doc, replies);
  const writer = isArticle ? writerOf(reading, people, byline) : starter;
  // The account that an article is signed with may comment under a shorter name, which the blog marks as its author's.
  const ownComment = writer && byline?.author?.isProfile ? replies.find(isByWriter)?.author : null;
  if (writer && ownComment && !ownComment.isProfile) people.addNickname(writer, ownComment);
  const posts = postsOf({ doc, people, dates, drafts, authors, postAt: postFinder(doc, drafts) }, opening);

  const isOpened = opening !== null || (isThread && isFirstPage && !posts[0]?.parentUrl && !isReply(first, replies));
  const { accounts } = people;
  return {
    accounts,
    discussions: [{ key, opener: isOpened ? (authors[0] ?? null) : writer, posts }],
    leads: [
      ...otherPages.map((url): Lead => ({ url, role: 'discussion' })),
      ...accounts.flatMap(({ urls }) => urls.map((url): Lead => ({ url, role: 'profile' }))),
    ],
    spans: drafts.map(({ record: { start, end } }) => ({ start, end })),
    verdict: best.weighing,
    authorship: () => ({
      authors: drafts.map(({ author }, at) => (author && authors[at] ? explainAuthor(author) : null)),
      writer: isArticle && writer ? (byline ? explainByline(byline) : 'site') : null,
    }),
  };
}
