import type { Person } from '../../model/graph/graph.ts';
import { compareText, distinct, NONE } from '../collections.ts';
import type { Identity } from '../identity/resolve.ts';
import { type Entry, hasOwnPage, isHomeOf, PAST_RANK, trustedValues } from '../ledger/entries.ts';
import { methodsIn } from '../method-set.ts';
import { inSlices, sortInSlices } from '../slices.ts';
import type { CoverageReader } from './coverage.ts';
import { labelOf } from './label.ts';

/** The accounts of one person, the leading one first. */
export type Accounts = [Entry, ...Entry[]];

/** The lower, the better an account stands for its person. */
function standingOf(entry: Entry): number {
  const isPresent = entry.presentSheets > 0;
  const isAtHome = entry.ownSheets.some((sheet) => isHomeOf(sheet, entry));
  const hasMoved = entry.pointers.some(({ kind }) => kind === 'moved-to');
  const isNamed = entry.values.some(({ name }) => name === 'name');
  const merits = [isPresent, hasOwnPage(entry), entry.loose, !hasMoved, isNamed, isAtHome];
  return merits.reduce<number>((standing, merit) => 2 * standing + Number(!merit), 0);
}

/** In the order of their leading accounts' keys, without those whom the analyst rejected. */
export async function gatherAccounts({ entries, groups }: Identity, rejected: readonly Entry[]): Promise<Accounts[]> {
  const byRoot = new Map<number, Accounts>();
  await inSlices(entries, (entry) => {
    const root = groups.rootOf(entry);
    const accounts = byRoot.get(root);
    if (accounts) accounts.push(entry);
    else byRoot.set(root, [entry]);
  });
  for (const entry of rejected) byRoot.delete(groups.rootOf(entry));
  await inSlices(byRoot.values(), (accounts) => {
    if (accounts.length === 1) return;
    const standings = new Map(accounts.map((entry) => [entry, standingOf(entry)]));
    accounts.sort((one, other) => (standings.get(one) ?? 0) - (standings.get(other) ?? 0));
  });
  return sortInSlices([...byRoot.values()], ([one], [other]) => compareText(one.key, other.key));
}

function termsOf(entry: Entry): readonly string[] {
  const home = entry.ownSheets.find((sheet) => isHomeOf(sheet, entry));
  return home?.terms?.split(' ') ?? NONE;
}

/** An actor is known by its id, but people know it by its profile address. */
function urlsOf(entry: Entry, { aliases }: Identity): readonly string[] {
  if (!entry.loose) return NONE;
  const further = aliases.get(entry)?.toSorted() ?? NONE;
  return entry.pointers.some(({ kind }) => kind === 'actor') ? [...further, entry.key] : [entry.key, ...further];
}

/** Nearly everybody has one account, and then nothing needs to be copied. */
function collect<Item>(accounts: readonly Entry[], itemsOf: (entry: Entry) => readonly Item[]): readonly Item[] {
  return accounts.length === 1 && accounts[0] ? itemsOf(accounts[0]) : accounts.flatMap(itemsOf);
}

/** The counts of contacts and posts are left at 0. */
export function personOf(all: Accounts, identity: Identity, coverage: CoverageReader): Person {
  const [leader] = all;
  const gone = leader.presentSheets === 0;
  const accounts = gone || all.length === 1 ? all : all.filter(({ presentSheets }) => presentSheets > 0);
  const values = trustedValues(collect(accounts, (entry) => entry.values)).filter(
    ({ rank }) => gone || rank < PAST_RANK,
  );
  const methods = accounts.reduce((set, entry) => set | (gone ? entry.pastMethods : entry.methods), 0);
  return {
    id: leader.key,
    label: labelOf(values, leader),
    accounts: all.map(({ key }) => key),
    urls: distinct(collect(accounts, (entry) => urlsOf(entry, identity))),
    sites: distinct(
      collect(accounts, (entry) =>
        entry.site && (entry.loose || !leader.loose || hasOwnPage(entry)) ? [entry.site] : NONE,
      ),
    ),
    methods: methodsIn(methods),
    attributes: values.map(({ name, value }) => ({ name, value })),
    hasOwnPage: hasOwnPage(leader),
    tags: NONE,
    notes: NONE,
    coverage: collect(accounts, (entry) => coverage.of(entry)),
    terms: distinct(collect(accounts, termsOf)),
    contactsIn: 0,
    contactsOut: 0,
    contacts: 0,
    posts: 0,
    firstSeenAt: all.reduce((first, { firstSeenAt }) => Math.min(first, firstSeenAt), leader.firstSeenAt),
    lastSeenAt: all.reduce((last, { lastSeenAt }) => Math.max(last, lastSeenAt), leader.lastSeenAt),
    gone,
  };
}
