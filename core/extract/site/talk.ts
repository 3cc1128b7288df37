// What a site's discussions have in common, and which kinds of page only show them again.

import type { SiteModel } from '../../model/pages/site.ts';
import { groupBy } from '../join.ts';
import { shareOf } from '../social/lists/sample.ts';
import type { LocatedPage } from './observed-page.ts';
import { commonest } from './relations.ts';

const MIN_PAGES_OF_LAYOUT = 2;
const MAX_LAYOUTS = 6;
const MIN_SHARE_WITH_TALK = 0.2;
const MIN_SHARE_SEEN_ELSEWHERE = 0.8;

export function learnTalk(pages: readonly LocatedPage[]): Pick<SiteModel, 'postLayouts' | 'dateOrder'> {
  const talks = pages.flatMap(({ observations }) => observations.talk ?? []);
  const layouts = [...groupBy(talks, ({ layout }) => (layout ? [layout] : []))]
    .filter(([, seen]) => seen.length >= MIN_PAGES_OF_LAYOUT)
    .sort(([, one], [, other]) => other.length - one.length);
  return {
    postLayouts: layouts
      .slice(0, MAX_LAYOUTS)
      .map(([layout]) => layout)
      .sort(),
    dateOrder: commonest(talks.flatMap(({ dateOrder }) => dateOrder ?? [])) ?? null,
  };
}

/** For each kind's pages, whether they hold discussions, repeat those of a kind that has more, or hold none. */
export function talkRolesOf(kinds: readonly LocatedPage[][]): ('discussion' | 'copy' | null)[] {
  const talks = kinds.map((pages) => ({
    pages,
    posts: new Set(pages.flatMap(({ observations }) => observations.talk?.posts ?? [])),
    // A print view shows the same posts, and links nobody.
    linksAuthors: pages.some(({ observations }) => observations.people?.links.some(({ isAuthor }) => isAuthor)),
  }));
  const ranked = talks.toSorted(
    (a, b) => +b.linksAuthors - +a.linksAuthors || b.posts.size - a.posts.size || a.pages.length - b.pages.length,
  );
  const seen = new Set<number>();
  const roles = new Map(
    ranked.map((talk) => {
      const isCopy = shareOf([...talk.posts], (post) => seen.has(post)) >= MIN_SHARE_SEEN_ELSEWHERE;
      for (const post of talk.posts) seen.add(post);
      const hasTalk = shareOf(talk.pages, ({ observations }) => observations.talk) >= MIN_SHARE_WITH_TALK;
      return [talk, hasTalk ? (isCopy ? 'copy' : 'discussion') : null] as const;
    }),
  );
  return talks.map((talk) => roles.get(talk) ?? null);
}
