// A page's posts as one discussion: who opened it, and who answers whom.

import type { AccountKey } from '../../../model/pages/evidence.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import { writerNamed } from '../../site/writers.ts';
import { lineOf, type PageDocument } from '../../social/page/document.ts';
import { parentsOf } from './addressees/parents.ts';
import { postFinder } from './addressees/thread-context.ts';
import type { Participants } from './authors/participants.ts';
import { isByWriter } from './bylines/marked-comments.ts';
import type { Byline } from './bylines/signs.ts';
import { type Gathered, postsOf, type ThreadParts } from './gathered.ts';
import type { Draft } from './runs/drafts.ts';
import { opensWithReply } from './runs/opening.ts';
import { threadAddressOf } from './thread-address.ts';

/** Room for a title. More is the opening post, which some forums repeat on each page. */
const MAX_HEADER_CHARS = 100;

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

export function threadOf(
  reading: ThreadParts,
  people: Participants,
  main: readonly Draft[],
  inRuns: Draft[],
): Gathered {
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
