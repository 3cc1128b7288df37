// Posts and discussions from the pages that show them. It does not depend on the order in which those arrived.

import type { DiscussionPart, KnownAccount, PostCopy } from '../claims/accounts.ts';
import type { ClaimIndex } from '../claims/claim-index.ts';
import { compareText, groupBy, NONE } from '../collections.ts';
import type { Identity } from '../identity/resolve.ts';
import { flatMapInSlices, inSlices, slicer, sortInSlices } from '../slices.ts';
import { type AuthorOf, Copies, sharing } from './copies.ts';
import { datesAgree, isSameMinute } from './dates.ts';
import { Discussions } from './discussions.ts';
import { knownPosts } from './known-posts.ts';
import type { KnownPost } from './posts.ts';

export interface KnownTalk {
  posts: readonly KnownPost[];
  /** Bare names that only print views give, for posts that other pages give to one of several namesakes. */
  standIns: readonly KnownAccount[];
}

/** "An hour ago" means another time on each page that says so. */
const SLACK_MINUTES = 60;

function areApart(one: PostCopy, other: PostCopy): boolean {
  return one.address !== null && other.address !== null && one.address !== other.address;
}

function compareParts({ version: one }: DiscussionPart, { version: other }: DiscussionPart): number {
  return (
    Number(other.present) - Number(one.present) ||
    one.url.length - other.url.length ||
    compareText(one.url, other.url) ||
    other.firstSeenAt - one.firstSeenAt
  );
}

/** By the person's name, which a print view gives too. */
function authorsIn({ accounts, groups, names }: Identity): AuthorOf {
  let members: Map<number, Identity['accounts']> | undefined;
  const known = new Map<number, string>();
  return ({ author }) => {
    if (!author) return '';
    const root = groups.rootOf(author);
    let name = known.get(root);
    if (name === undefined) {
      members ??= groupBy(accounts, (account) => groups.rootOf(account));
      const own = members.get(root) ?? NONE;
      const main = own.find(({ loose }) => loose) ?? own[0] ?? author;
      name = `${main.site} ${names.nameOf(main) ?? main.key}`;
      known.set(root, name);
    }
    return name;
  };
}

/** The post at each address that some post names as its parent's. */
async function parentsByAddress(parts: readonly DiscussionPart[]): Promise<Map<number | null, PostCopy>> {
  const wanted = new Set<number | null>();
  await inSlices(parts, ({ copies }) => {
    for (const { parentAddress } of copies) if (parentAddress !== null) wanted.add(parentAddress);
  });
  const parents = new Map<number | null, PostCopy>();
  await inSlices(wanted.size > 0 ? parts : NONE, ({ copies }) => {
    for (const copy of copies) {
      // A mail's own page says more than its line in an index, which also has no words.
      const isBetter = !parents.has(copy.address) || (copy.fingerprint && !parents.get(copy.address)?.fingerprint);
      if (wanted.has(copy.address) && isBetter) parents.set(copy.address, copy);
    }
  });
  return parents;
}

async function standInsAmong(posts: readonly KnownPost[], { groups }: Identity): Promise<KnownAccount[]> {
  const [displaced, writers] = [new Set<KnownAccount>(), new Set<number>()];
  await inSlices(posts, ({ author, copies, discussion: { opener } }) => {
    for (const one of [author, opener]) if (one && !one.loose) writers.add(groups.rootOf(one));
    for (const copy of author?.loose ? copies : NONE) if (copy.author && !copy.author.loose) displaced.add(copy.author);
  });
  return [...displaced].filter(
    (one) => !groups.hasAddress(one) && !groups.hasPage(one) && !writers.has(groups.rootOf(one)),
  );
}

export async function gatherTalk(claimIndex: ClaimIndex, identity: Identity): Promise<KnownTalk> {
  const parts = await sortInSlices(
    await flatMapInSlices(claimIndex.versions, (version) => version?.talk ?? NONE),
    compareParts,
  );
  const authorOf = authorsIn(identity);
  const discussions = new Discussions(parts);
  const parents = await parentsByAddress(parts);
  const firstAt = new Map<number, DiscussionPart>();
  await inSlices(parts, (part) => {
    if (!firstAt.has(part.address)) firstAt.set(part.address, part);
    discussions.join(part, firstAt.get(part.address) ?? part);
    for (const { parentAddress } of part.copies) {
      const parent = parents.get(parentAddress);
      if (parent) discussions.join(part, parent.part);
    }
  });

  // Equal words are first taken for one post wherever they stand, to find the views of one discussion.
  const [alike, copies] = [new Copies(claimIndex.copyCount, authorOf), new Copies(claimIndex.copyCount, authorOf)];
  await inSlices(await sharing(parts, ({ address }) => address), (same) => {
    alike.joinByAddress(same);
    copies.joinByAddress(same);
  });
  const sameWords = [...(await sharing(parts, ({ fingerprint }) => fingerprint))];
  await inSlices(sameWords, (same) => alike.joinByAuthor(same, (one, other) => datesAgree(one.date, other.date)));
  await discussions.joinBySharedPosts(alike, identity.groups);

  const giveWay = slicer();
  for (const pages of discussions.all()) {
    if (pages.length < 2) continue;
    const all = pages.flatMap((part) => part.copies);
    for (const same of groupBy(all, ({ fingerprint }) => fingerprint).values()) {
      copies.joinByAuthor(same, (one, other) =>
        datesAgree(one.date, other.date, areApart(one, other) ? 0 : SLACK_MINUTES),
      );
    }
    // A plainer view may run a quotation into the words.
    copies.joinByAuthor(all, (one, other) => isSameMinute(one.date, other.date) && !areApart(one, other));
    await giveWay();
  }
  await inSlices(sameWords, (same) => {
    if (!same.some(({ part }) => discussions.isDigest(part))) return;
    const isInDigest = (one: PostCopy, other: PostCopy) =>
      discussions.isDigest(one.part) || discussions.isDigest(other.part);
    copies.joinByAuthor(same, (one, other) => isInDigest(one, other) && datesAgree(one.date, other.date));
  });
  const posts = await knownPosts({ parts, discussions, copies, parents });
  return { posts, standIns: await standInsAmong(posts, identity) };
}
