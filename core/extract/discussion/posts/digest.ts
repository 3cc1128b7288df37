// A digest shows posts of other pages: the latest comments, a member's posts, a stream of activity.

import { isFileAddress } from '../../../url/file-address.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import { groupBy } from '../../join.ts';
import { isWebLink, type LinkLeaf, type PageDocument } from '../../social/page/document.ts';
import type { Participants } from './authors/participants.ts';
import { type Gathered, postsOf, type ThreadParts } from './gathered.ts';
import { fragmentOf } from './parts/permalinks.ts';
import type { Draft } from './runs/drafts.ts';
import { isNewestFirst } from './runs/opening.ts';
import { discussionAt, isTitle, REPLY_PREFIX, titleLinkOf } from './runs/titles.ts';
import { firstPageOf } from './thread-address.ts';

const MIN_SHARE_AWAY = 0.4;
const MIN_HOMES = 3;
const MIN_TITLE_CHARS = 6;

interface Home {
  key: string;
  title: string;
}

/** The link, anywhere in the frame, that names the page to which the post's permalink leads. */
function titleOfPermalink({ frame, permalink, dated }: Draft): LinkLeaf | undefined {
  if (!permalink || !fragmentOf(permalink)) return undefined;
  return frame
    .flatMap(({ leaf }) => (isWebLink(leaf) && leaf !== dated?.leaf ? leaf : []))
    .find((leaf) => leaf.href === pageOfAddress(permalink) && leaf.chars >= MIN_TITLE_CHARS);
}

function homeOf(doc: PageDocument, draft: Draft): Home | null {
  const link = titleOfPermalink(draft) ?? titleLinkOf(doc, draft);
  if (!link || (draft.words.leaves.includes(link) && !isTitle(link)) || isFileAddress(link.href)) return null;
  if (!doc.isOnSite(doc.addresses.read(link.href)) || !discussionAt(doc, link.href, draft)) return null;
  const title = link.text.replace(REPLY_PREFIX, '');
  return doc.title.includes(title) ? null : { key: firstPageOf(doc, link.href), title };
}

/** The key of each post's own discussion, where its title names one. Null if the page is no digest. */
export function homesOf(doc: PageDocument, drafts: readonly Draft[]): (string | null)[] | null {
  const mayBeThread = doc.address.ids.length > 0 && doc.address.subject !== 'person' && !isNewestFirst(drafts);
  // A thread whose replies have subjects and pages of their own is named after its first post.
  if (mayBeThread && !drafts.every((draft) => homeOf(doc, draft))) return null;
  const homes = drafts.map((draft) => homeOf(doc, draft));
  const away = homes.flatMap((home) => home ?? []);
  const [keys, titles] = [
    new Set(away.map(({ key }) => key)),
    new Set(away.map(({ title }) => title.replace(/\d+/g, ''))),
  ];
  // A title or two may also lead to a forum or to an attachment.
  const isLinkedThere = ({ permalink }: Draft) =>
    permalink && fragmentOf(permalink) && keys.has(firstPageOf(doc, permalink));
  const isTelling = keys.size >= (mayBeThread ? MIN_HOMES : 2) || drafts.every(isLinkedThere);
  const isDigest = away.length >= MIN_SHARE_AWAY * drafts.length && keys.size === titles.size && isTelling;
  return isDigest ? homes.map((home) => home?.key ?? null) : null;
}

/** Each post joins the discussion that it was taken from. Its place in the digest says nothing of whom it answers. */
export function digestOf(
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
