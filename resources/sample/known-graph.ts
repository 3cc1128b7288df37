// What a crawl of the seeds must end with, worked out from the community and never from its pages.

import { actorOf, hasRadioHome, ORIGINS, profileOf, radioHomeOf, shellOf } from './community/addresses.ts';
import { inventCommunity } from './community/community.ts';
import type { Lookalike, SampleAccount, SampleGroup, SamplePerson, SampleTie } from './community/model.ts';
import { talkTies } from './known-talk.ts';

interface KnownPerson {
  /** Names the person within this graph: the first address or, for someone who has none, the label. */
  id: string;
  /** Null where a crawl learns only an address: the account is gone, or not discoverable. */
  label: string | null;
  /** Every address of every account; a crawl need not keep them all. Empty for a guest, or someone known by a mailbox's hash. */
  addresses: string[];
  group: SampleGroup;
  /** The groups on whose sites the person has an account. */
  circles: SampleGroup[];
  posts: number;
}

export interface KnownGraph {
  people: KnownPerson[];
  /** Between ids, each once. A tie from talk has the day of each of its posts, and their number as its weight. */
  ties: { from: string; to: string; kind: string; weight: number; days: string[] }[];
  /** Pairs of ids that stay two people, and are suggested as one. */
  suggestions: { one: string; other: string; reason: Lookalike['reason'] }[];
}

function isUnread({ quirk }: SampleAccount): boolean {
  return quirk === 'gone' || quirk === 'not-discoverable';
}

function showsLists(account: SampleAccount): boolean {
  return !isUnread(account) && account.quirk !== 'hidden-lists' && account.quirk !== 'refused-lists';
}

/** A follow stands in a list at each end. Any other tie stands only on the page of the account that it starts from. */
function isVisible({ from, to, kind }: SampleTie): boolean {
  return showsLists(from) || (kind === 'follows' && showsLists(to));
}

function addressesOf(account: SampleAccount): string[] {
  if (account.quirk === 'no-page') return [];
  if (account.site === 'radio-amateurs' && hasRadioHome(account)) return [profileOf(account), radioHomeOf(account)];
  if (account.site !== 'swimmers') return [profileOf(account)];
  if (account.quirk === 'gone') return [actorOf(account)];
  const servers = account.quirk === 'moved-here' ? [ORIGINS.fediverse, ORIGINS.oldFediverse] : [ORIGINS.fediverse];
  return servers.flatMap((origin) => [shellOf(account, origin), actorOf(account, origin)]);
}

/** The people and ties that a correct crawl of `SAMPLE_SEEDS` finds with the default settings. */
export function knownGraph(): KnownGraph {
  const { accounts, ties, lookalikes, discussions } = inventCommunity();
  const accountsOf = (person: SamplePerson) => accounts.filter((account) => account.person === person);
  const idOf = (person: SamplePerson) => accountsOf(person).flatMap(addressesOf)[0] ?? person.name;
  const speakerId = (speaker: SampleAccount | string) => (typeof speaker === 'string' ? speaker : idOf(speaker.person));
  const authors = discussions.flatMap(({ posts }) => posts.flatMap(({ author }) => author ?? []));
  const postsBy = (id: string) => authors.filter((author) => speakerId(author) === id).length;
  const guests = [...new Set(authors.filter((author) => typeof author === 'string'))].map(
    (id): KnownPerson => ({ id, label: id, addresses: [], group: 'hikers', circles: ['hikers'], posts: postsBy(id) }),
  );
  const people = [...new Set(accounts.map((account) => account.person))].map((person): KnownPerson => {
    const own = accountsOf(person);
    return {
      id: idOf(person),
      label: own.every(isUnread) ? null : person.name,
      addresses: own.flatMap(addressesOf),
      group: person.group,
      circles: own.map((account) => account.site),
      posts: postsBy(idOf(person)),
    };
  });
  const visible = ties
    .filter(isVisible)
    .map(({ from, to, kind }) => ({ from: idOf(from.person), to: idOf(to.person), kind, weight: 1, days: [] }));
  return {
    people: [...people, ...guests],
    ties: [
      ...new Map(visible.map((tie) => [JSON.stringify(tie), tie])).values(),
      ...talkTies(discussions, speakerId).map((tie) => ({ ...tie, weight: tie.days.length })),
    ],
    suggestions: lookalikes.map(({ account, other, reason }) => ({
      one: idOf(account.person),
      other: idOf(other.person),
      reason,
    })),
  };
}
