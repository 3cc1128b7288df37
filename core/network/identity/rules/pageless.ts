// Mentions whose values lead to no page. Those that share a value are still one person.

import { isNameKey } from '../../../model/pages/claims.ts';
import type { KnownAccount } from '../../claims/accounts.ts';
import { append, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import { dissentersAmong, type HeldIdentifier, homepageLabel, type IdentifierIndex } from '../identifiers.ts';
import type { Names } from '../names.ts';
import { isUnanimous, type Mention } from './mentions.ts';

interface Stranger {
  account: KnownAccount;
  hasAddress: boolean;
  /** By label. Its own address counts as a home page, which no page has to state. */
  values: Map<string, HeldIdentifier | null>;
}

/** Guests link their names to an employer or a project too, so there a home page is shared under one name only. */
function labelFor({ account, kind, label }: HeldIdentifier, names: Names): string {
  if (kind !== 'homepage' || !isNameKey(account.key)) return label;
  return `${label} ${names.nameOf(account)}`;
}

function strangerOf(mention: Mention, { byLabel }: IdentifierIndex, { names }: Resolving): readonly Stranger[] {
  const values: Stranger['values'] = new Map();
  for (const [label, identifiers] of groupBy(mention.identifiers, (held) => labelFor(held, names))) {
    const [held] = identifiers;
    if (!held || (held.dissents && held.kind !== 'mailbox')) continue;
    if (isUnanimous(mention, identifiers)) values.set(label, held);
  }
  for (const { loose } of mention.accounts) {
    if (loose && byLabel.has(homepageLabel(loose))) values.set(homepageLabel(loose), null);
  }
  const [account] = mention.accounts;
  return account && values.size > 0
    ? [{ account, hasAddress: mention.accounts.some(({ loose }) => loose), values }]
    : NONE;
}

/** The strangers that shared values connect, and the joins that would connect them. */
function* clustersOf(strangers: Stranger[]): Generator<{ members: Stranger[]; joins: Join[] }> {
  const unvisited = new Map<string, Stranger[]>();
  for (const stranger of strangers) for (const label of stranger.values.keys()) append(unvisited, label, stranger);
  const reached = new Set<Stranger>();
  for (const first of strangers) {
    if (reached.has(first)) continue;
    reached.add(first);
    const cluster = { members: [first], joins: [] as Join[] };
    for (const member of cluster.members) {
      for (const label of [...member.values.keys()].sort()) {
        for (const other of unvisited.get(label) ?? NONE) {
          if (reached.has(other)) continue;
          reached.add(other);
          cluster.members.push(other);
          const spots = [member, other].flatMap(({ values }) => values.get(label) ?? []);
          cluster.joins.push({
            one: other.account,
            other: member.account,
            reason: spots[0]?.kind ?? 'homepage',
            spots,
          });
        }
        unvisited.delete(label);
      }
    }
    yield cluster;
  }
}

function shareOneValue([first, ...others]: Stranger[]): boolean {
  return !first || [...first.values.keys()].some((label) => others.every(({ values }) => values.has(label)));
}

/** A chain of values is believed only while names agree, and never from one address to another. */
function isOnePerson(members: Stranger[], { names }: Resolving): boolean {
  if (shareOneValue(members)) return true;
  const accounts = members.map(({ account }) => account);
  return shareOneValue(members.filter(({ hasAddress }) => hasAddress)) && dissentersAmong(accounts, names)?.size === 0;
}

/** Puts each stranger in exactly one class, so that none can bridge two. */
function classOf({ values }: Stranger): string {
  const mailboxes = [...values].filter(([, held]) => held?.kind === 'mailbox').map(([label]) => label);
  return (mailboxes.length > 0 ? mailboxes : [...values.keys()]).sort().join('\n');
}

function joinsWithin(members: Stranger[], joins: Join[], resolving: Resolving): Join[] {
  if (isOnePerson(members, resolving)) return joins;
  return [...groupBy(members, classOf).values()].flatMap((some) => [...clustersOf(some)].flatMap((one) => one.joins));
}

/** A stranger follows a namesake with the same mailbox, whom some other value has led to a page. */
async function followNamesakes(strangers: Stranger[], { byLabel }: IdentifierIndex, { groups, names }: Resolving) {
  const leadsOfLabel = new Map<string, HeldIdentifier[]>();
  const placedHolders = (label: string) => {
    const known =
      leadsOfLabel.get(label) ?? (byLabel.get(label) ?? []).filter(({ account }) => groups.hasPage(account));
    leadsOfLabel.set(label, known);
    return known;
  };
  const byRoot = groupBy(strangers, ({ account }) => groups.rootOf(account));
  return flatMapInSlices(byRoot.values(), (members): readonly Join[] => {
    const labels = new Set(members.flatMap(({ values }) => [...values.keys()]));
    const leads = [...labels].sort().flatMap(placedHolders);
    const [one, lead] = [members[0]?.account, leads.find(({ kind }) => kind === 'mailbox')];
    if (!one || !lead || members.some(({ hasAddress }) => hasAddress)) return NONE;
    const isSamePerson = ({ account }: HeldIdentifier) =>
      groups.together(account, lead.account) && names.agree(one, account);
    const isNamesake = names.nameOf(one) && names.nameOf(lead.account) && leads.every(isSamePerson);
    return isNamesake ? [{ one, other: lead.account, reason: 'mailbox', spots: [lead] }] : NONE;
  });
}

export async function joinPageless(
  mentions: Mention[],
  identifiers: IdentifierIndex,
  resolving: Resolving,
): Promise<void> {
  const strangers = await flatMapInSlices(mentions, (mention) => strangerOf(mention, identifiers, resolving));
  const joins: Join[][] = [];
  await inSlices(clustersOf(strangers), (cluster) =>
    joins.push(joinsWithin(cluster.members, cluster.joins, resolving)),
  );
  await resolving.groups.joinAll(joins.flat());
  await resolving.groups.joinAll(await followNamesakes(strangers, identifiers, resolving));
}
