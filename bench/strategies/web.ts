// A generated web in which a tenth of the pages are people's, and nothing in an address tells which.

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Account, noClaims } from '../../core/model/pages/claims.ts';
import type { Evidence } from '../../core/model/pages/evidence.ts';
import type { Findings } from '../../core/model/pages/findings.ts';

const EVIDENCE: Evidence = { method: 'microformats', rule: 'xfn', place: null, confidence: 1 };
const HOSTS = 10;
const HOSTS_WITH_PEOPLE = 3;
const PAGES_A_PERSON = 10;
const LINKS_A_PAGE = 10;
/** Of articles, the share that name their author. */
const SIGNED = 0.05;
const TIES_A_NEWCOMER = 3;

export function seededRandom(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

function account(url: string): Account {
  return { key: url, urls: [url], attributes: [], identifiers: [], evidence: EVIDENCE };
}

/** Barabási and Albert: a newcomer befriends people in proportion to the friends they have, which makes hubs. */
function friendships(people: number, below: (limit: number) => number): Set<number>[] {
  const friends = Array.from({ length: people }, () => new Set<number>());
  const ends = [0];
  for (let person = 1; person < people; person++) {
    for (const friend of Array.from({ length: TIES_A_NEWCOMER }, () => ends[below(ends.length)] ?? 0)) {
      friends[person]?.add(friend);
      friends[friend]?.add(person);
      ends.push(person, friend);
    }
  }
  return friends;
}

/** The findings of each page, as extraction would give them. Every `PAGES_A_PERSON` pages hold one person's. */
export function generateWeb(pageCount: number, random: () => number) {
  const below = (limit: number) => Math.floor(random() * limit);
  const people = Math.floor(pageCount / PAGES_A_PERSON);
  const articles = pageCount - people;
  const profileUrl = (person: number) => `https://site${person % HOSTS_WITH_PEOPLE}.example/n/${articles + person}`;
  const articleUrl = (article: number) => `https://site${article % HOSTS}.example/n/${article}`;
  const pages = new Map<string, Findings>();

  function addPage(url: string, owner: string | null, named: string[]): void {
    const others = Array.from({ length: LINKS_A_PAGE }, () => articleUrl(below(articles)));
    pages.set(url, {
      ...noClaims(),
      observations: null,
      ...{ format: 'html', title: '', text: '', language: null, canonical: null, noindex: false },
      ...{ tables: [], obstacle: null, template: '', owner },
      links: [...new Set([...others, ...named])].map((target) => ({ url: target, text: '', nofollow: false })),
      accounts: [...(owner ? [owner] : []), ...named].map(account),
      ties: owner ? named.map((to) => ({ from: owner, to, kind: 'friend', evidence: EVIDENCE })) : [],
      leads: named.map((target) => ({ url: target, role: 'profile' })),
    });
  }

  for (let article = 0; article < articles; article++) {
    addPage(articleUrl(article), null, random() < SIGNED ? [profileUrl(below(people))] : []);
  }
  const friends = friendships(people, below);
  for (const [person, own] of friends.entries())
    addPage(profileUrl(person), profileUrl(person), [...own].map(profileUrl));
  const ties = friends.reduce((sum, own) => sum + own.size, 0);
  return {
    pages,
    ties,
    meanContacts: ties / people,
    seeds: Array.from({ length: HOSTS }, (_, host) => articleUrl(host)),
  };
}

export type Web = ReturnType<typeof generateWeb>;
