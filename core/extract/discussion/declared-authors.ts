// Blogs and forums also declare those who post, in hCard or schema.org. Each is one person with the post's author.

import { foldName } from '../../greek/fold.ts';
import { type Account, addressOfKey, type Claims } from '../../model/pages/claims.ts';
import { siteOf } from '../../url/site.ts';
import { foldedNameOf } from '../declared/account.ts';
import type { HtmlPage } from '../html/page.ts';
import { attributeOf, type Element, parentOf } from '../html/tree.ts';
import { groupBy, joinAccounts, nameOf } from '../join.ts';
import { isNobody } from './posts/authors/written-name.ts';
import { isPhrase } from './posts/words.ts';

const PINGBACK = /\b(?:pingback|trackback)\b/;
const MAX_CARD_DEPTH = 5;
const BADGE_WORDS = 2;

function isInPingback(element: Element | null | undefined, depth = MAX_CARD_DEPTH): boolean {
  if (!element || depth === 0) return false;
  return PINGBACK.test(attributeOf(element, 'class') ?? '') || isInPingback(parentOf(element), depth - 1);
}

function withoutBadge(card: Account): string {
  const words = nameOf(card)?.split(' ') ?? [];
  return isPhrase(words.at(-1) ?? '', 'writer') ? foldName(words.slice(0, -BADGE_WORDS).join(' ')) : '';
}

export function withAuthorsOnce(claims: Claims, page: HtmlPage): Claims {
  if (claims.accounts.every(({ evidence }) => evidence.method === 'depta')) return claims;
  const talking = new Set(
    claims.discussions.flatMap(({ opener, posts }) => [opener, ...posts.map(({ author }) => author)]),
  );
  const authors = groupBy(claims.accounts, (account) =>
    talking.has(account.key) ? [foldedNameOf(account) ?? ''] : [],
  );
  const spokenOf = new Set([
    claims.owner,
    ...claims.ties.flatMap(({ from, to }) => [from, to]),
    ...[...claims.sameAs, ...claims.lists].map(({ account }) => account),
    ...claims.discussions.flatMap(({ posts }) =>
      posts.flatMap(({ addressees }) => addressees.map(({ account }) => account)),
    ),
  ]);
  const isThread = claims.discussions.some(({ opener, posts }) => opener && opener === posts[0]?.author);
  const typed = new Set<string>();
  const labels = new Map<Account, string>();
  const accounts = claims.accounts.flatMap((card) => {
    if (card.evidence.method === 'depta' || talking.has(card.key)) return card;
    const name = foldedNameOf(card) ?? '';
    const [author, namesake] = authors.get(name) ?? [];
    const isFree = !spokenOf.has(card.key);
    if (isFree && ((talking.size > 0 && isNobody(name)) || isInPingback(page.elements[card.evidence.place ?? -1])))
      return [];
    // A thread declares its authors by their full names, and shows their user names.
    if (!author && isFree && isThread && card.urls.length === 0 && card.identifiers.length === 0) return [];
    // A badge, such as "Post author", may stand inside the card's name.
    if (!author && isFree && card.urls.length === 0 && authors.has(withoutBadge(card))) return [];
    if (!author || namesake || !name) return card;
    const isMember = !addressOfKey(author.key) && card.urls.some((url) => siteOf(url) === siteOf(page.url));
    // A commenter may type any address, so a card's address off the site is no key.
    if (isFree && !isMember) {
      for (const url of card.urls) if (!author.urls.includes(url)) typed.add(url);
      return { ...card, key: author.key, urls: author.urls };
    }
    labels.set(card, name).set(author, name);
    return card;
  });
  return joinAccounts({ ...claims, accounts, leads: claims.leads.filter(({ url }) => !typed.has(url)) }, (account) =>
    labels.has(account) ? [`name ${labels.get(account)}`] : [],
  );
}
