// From the chosen runs to a discussion, with its people and leads.

import type { Lead } from '../../../model/pages/claims.ts';
import { UNMEASURED } from '../../../model/pages/confidence.ts';
import type { Discussion, Post } from '../../../model/pages/discussion.ts';
import type { AccountKey } from '../../../model/pages/evidence.ts';
import type { Findings } from '../../../model/pages/findings.ts';
import type { DateContext } from '../../dates/dates.ts';
import { groupBy } from '../../join.ts';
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
import { homesOf } from './digest.ts';
import { isoOf } from './parts/stamps.ts';
import { type ChosenRun, draftsOf } from './runs/choice.ts';
import type { Draft } from './runs/drafts.ts';
import { opensWithReply, type Start } from './runs/opening.ts';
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

function postsOf(thread: Thread, parents: readonly (number | null)[]): Post[] {
  const { doc, people, dates, drafts, authors } = thread;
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

/** What a page's runs come to, as one discussion or as parts of many. */
interface Gathered {
  drafts: readonly Draft[];
  authors: (AccountKey | null)[];
  discussions: Discussion[];
  /** The other pages of those discussions. */
  pages: string[];
  /** What names the writer of the article above the posts, if anything does. */
  writer: Byline | 'site' | null;
}

/** Each post joins the discussion that it was taken from. Its place in the digest says nothing of whom it answers. */
function digestOf(
  { doc, dates }: ThreadParts,
  people: Participants,
  drafts: Draft[],
  homes: (string | null)[],
): Gathered {
  const authors = drafts.map(({ author }) => author && people.addAuthor(author, 'author'));
  const posts = postsOf({ doc, people, dates, drafts, authors, postAt: () => null }, []);
  const byHome = groupBy([...posts.entries()], ([at]) => [homes[at] ?? doc.page.url]);
  const discussions = [...byHome].map(([key, own]) => ({
    key,
    opener: null,
    posts: own.map(([, post]) => ({ ...post, parent: null })),
  }));
  const order = [...byHome.values()].flat().map(([at]) => at);
  return {
    drafts: order.flatMap((at) => drafts[at] ?? []),
    authors: order.map((at) => authors[at] ?? null),
    discussions,
    pages: [...byHome.keys()].filter((key) => key !== doc.page.url),
    writer: null,
  };
}

function threadOf(reading: ThreadParts, people: Participants, main: readonly Draft[], inRuns: Draft[]): Gathered {
  const { doc, declared, site, dates } = reading;
  const { isThread, opening: above, answer, byline: shown } = reading.startOf(main, inRuns);
  const byline = shown && !isStray(site, shown) ? shown : null;
  const replies = answer ? [answer, ...inRuns] : inRuns;
  const { key, isFirstPage, otherPages } = threadAddressOf(doc, declared.canonical, replies);
  // A later page says under its title who opened the thread, and when.
  const header = above && !isFirstPage && above.text.length <= MAX_HEADER_CHARS ? above : null;
  const opening = header ? null : above;
  const drafts = opening ? [opening, ...replies] : replies;
  const authors = drafts.map(({ author }) => author && people.addAuthor(author, 'author'));
  const starter = header?.author ? people.addAuthor(header.author, 'opener') : null;
  const isArticle = !isThread && !above && !spansArticles(doc, replies);
  const writer = isArticle ? writerOf(reading, people, byline) : starter;
  // The account that an article is signed with may comment under a shorter name, which the blog marks as its author's.
  const ownComment = writer && byline?.author?.isProfile ? replies.find(isByWriter)?.author : null;
  if (writer && ownComment && !ownComment.isProfile) people.addNickname(writer, ownComment);
  const posts = postsOf(
    { doc, people, dates, drafts, authors, postAt: postFinder(doc, drafts) },
    parentsOf(drafts, opening, isThread),
  );
  const isOpened = opening !== null || (isThread && isFirstPage && !posts[0]?.parentUrl && !opensWithReply(replies));
  const opener = isOpened ? (authors[0] ?? null) : writer;
  // As `/activity?offset=40` is, whose first entry opens nothing.
  const isStream = !isFirstPage && !isArticle && doc.addresses.read(key).ids.length === 0;
  return {
    drafts,
    authors,
    discussions: [{ key, opener: isStream ? null : opener, posts }],
    pages: otherPages,
    writer: isArticle && writer ? (byline ?? 'site') : null,
  };
}

export function talkOf(chosen: readonly ChosenRun[], reading: ThreadParts): Talk | null {
  const { doc, site } = reading;
  const [[best], inRuns] = [chosen, draftsOf(chosen)];
  if (!best) return null;
  const people = new Participants(doc, site, best.isSole ? UNMEASURED : confidenceOf(best.weighing.probability));
  const homes = homesOf(doc, inRuns);
  const { drafts, authors, discussions, pages, writer } = homes
    ? digestOf(reading, people, inRuns, homes)
    : threadOf(reading, people, best.run.drafts, inRuns);
  const { accounts } = people;
  return {
    accounts,
    discussions,
    leads: [
      ...pages.map((url): Lead => ({ url, role: 'discussion' })),
      ...accounts.flatMap(({ urls }) => urls.map((url): Lead => ({ url, role: 'profile' }))),
    ],
    spans: drafts.map(({ record: { start, end } }) => ({ start, end })),
    ...(homes && { away: new Set(pages) }),
    verdict: best.weighing,
    authorship: () => ({
      authors: drafts.map(({ author }, at) => (author && authors[at] ? explainAuthor(author) : null)),
      writer: writer === 'site' ? writer : writer && explainByline(writer),
    }),
  };
}
