// Pages of talk, as `storeClaims` takes them.

import type { Graph } from '../../model/graph/graph.ts';
import { type Account, nameKey } from '../../model/pages/claims.ts';
import type { AddressingKind, Post } from '../../model/pages/discussion.ts';
import { account, evidence } from './claims.ts';

export const FORUM = 'https://forum.example';

type Said = Partial<Omit<Post, 'author'>> &
  Partial<Record<AddressingKind, Account[]>> & { by: Account | null; quotedUrl?: string };

export function member(name: string, key = `${FORUM}/members/${name.toLowerCase()}`): Account {
  return account(key, { name }, { method: 'depta' });
}

/** Somebody whom the page names without a link. */
export function guest(name: string, identifiers = {}, origin = FORUM): Account {
  return account(nameKey(`${origin}/`, name), { name }, { method: 'depta', identifiers });
}

export function post(by: Account | null, text: string, date: string | null = null, more: Partial<Said> = {}): Said {
  return { by, text, date, ...more };
}

/** Addresses are paths on the forum. A post takes ten places. */
export function talkPage(path: string, said: Said[], { key = path, opener = null as Account | null, ...more } = {}) {
  const accounts = new Map<string, Account>();
  const keyOf = (one: Account) => {
    accounts.set(one.key, one);
    return one.key;
  };
  const inFull = (address?: string | null) => (address ? new URL(address, FORUM).href : null);
  const posts = said.map((one, index): Post => {
    const place = 10 * (index + 1);
    return {
      author: one.by && keyOf(one.by),
      url: inFull(one.url),
      text: one.text ?? '',
      date: one.date ?? null,
      parent: one.parent ?? null,
      parentUrl: inFull(one.parentUrl),
      addressees: (['reply', 'quote', 'mention'] as const).flatMap((kind) =>
        (one[kind] ?? []).map((other) => ({
          account: keyOf(other),
          kind,
          place: place + 5,
          postUrl: inFull(one.quotedUrl) ?? undefined,
        })),
      ),
      evidence: evidence('depta', { place, confidence: 0.9 }),
      lastPlace: place + 9,
    };
  });
  const discussions = [{ key: inFull(key) ?? '', opener: opener && keyOf(opener), posts }];
  return { url: inFull(path) ?? '', discussions, accounts: [...accounts.values()], ...more };
}

/** Such as `Vera answer Anna 2`, with the weight last. */
export function talkIn({ people, ties }: Graph, everybody = people): string[] {
  const labels = new Map(everybody.map(({ id, label }) => [id, label]));
  return ties.map(({ from, to, kind, weight }) => `${labels.get(from)} ${kind} ${labels.get(to)} ${weight}`).sort();
}

export function postCounts({ people }: Graph): Record<string, number> {
  return Object.fromEntries(people.map(({ label, posts }) => [label, posts]));
}
