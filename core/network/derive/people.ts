import type { Person } from '../../model/graph/graph.ts';
import { hasOwnPage, isHomeOf, type KnownAccount, PAST_RANK, trustedValues } from '../claims/accounts.ts';
import { compareText, distinct, NONE } from '../collections.ts';
import type { Identity } from '../identity/resolve.ts';
import { methodsIn } from '../method-set.ts';
import { inSlices, sortInSlices } from '../slices.ts';
import type { CoverageReader } from './coverage.ts';
import { labelOf } from './label.ts';
import type { StockNames } from './stock-names.ts';

/** The accounts of one person, the leading one first. */
export type Accounts = [KnownAccount, ...KnownAccount[]];

/** The lower, the better an account stands for its person. */
function standingOf(account: KnownAccount): number {
  const isPresent = account.presentVersions > 0;
  const isAtHome = account.ownVersions.some((version) => isHomeOf(version, account));
  const hasMoved = account.pointers.some(({ kind }) => kind === 'moved-to');
  const isNamed = account.values.some(({ name }) => name === 'name');
  const merits = [isPresent, hasOwnPage(account), account.loose, !hasMoved, isNamed, isAtHome];
  return merits.reduce<number>((standing, merit) => 2 * standing + Number(!merit), 0);
}

/** In the order of their leading accounts' keys, without those whom the analyst rejected. */
export async function gatherAccounts(
  { accounts, groups }: Identity,
  rejected: readonly KnownAccount[],
): Promise<Accounts[]> {
  const byRoot = new Map<number, Accounts>();
  await inSlices(accounts, (account) => {
    const root = groups.rootOf(account);
    const own = byRoot.get(root);
    if (own) own.push(account);
    else byRoot.set(root, [account]);
  });
  for (const account of rejected) byRoot.delete(groups.rootOf(account));
  await inSlices(byRoot.values(), (own) => {
    if (own.length === 1) return;
    const standings = new Map(own.map((account) => [account, standingOf(account)]));
    own.sort((one, other) => (standings.get(one) ?? 0) - (standings.get(other) ?? 0));
  });
  return sortInSlices([...byRoot.values()], ([one], [other]) => compareText(one.key, other.key));
}

function termsOf(account: KnownAccount): readonly string[] {
  const home = account.ownVersions.find((version) => isHomeOf(version, account));
  return home?.terms?.split(' ') ?? NONE;
}

/** An actor is known by its id, but people know it by its profile address. */
function urlsOf(account: KnownAccount, { aliases }: Identity): readonly string[] {
  if (!account.loose) return NONE;
  const further = aliases.get(account)?.toSorted() ?? NONE;
  return account.pointers.some(({ kind }) => kind === 'actor') ? [...further, account.key] : [account.key, ...further];
}

/** Nearly everybody has one account, and then nothing needs to be copied. */
function collect<Item>(
  accounts: readonly KnownAccount[],
  itemsOf: (account: KnownAccount) => readonly Item[],
): readonly Item[] {
  return accounts.length === 1 && accounts[0] ? itemsOf(accounts[0]) : accounts.flatMap(itemsOf);
}

/** The counts of contacts and posts are left at 0. */
export function personOf(all: Accounts, identity: Identity, coverage: CoverageReader, stock: StockNames): Person {
  const [leader] = all;
  const gone = leader.presentVersions === 0;
  const accounts = gone || all.length === 1 ? all : all.filter(({ presentVersions }) => presentVersions > 0);
  const values = trustedValues(collect(accounts, (account) => stock.valuesOf(account))).filter(
    ({ rank }) => gone || rank < PAST_RANK,
  );
  const methods = accounts.reduce((set, account) => set | (gone ? account.pastMethods : account.methods), 0);
  return {
    id: leader.key,
    label: labelOf(values, leader),
    accounts: all.map(({ key }) => key),
    urls: distinct(collect(accounts, (account) => urlsOf(account, identity))),
    sites: distinct(
      collect(accounts, (account) =>
        account.site && (account.loose || !leader.loose || hasOwnPage(account)) ? [account.site] : NONE,
      ),
    ),
    methods: methodsIn(methods),
    attributes: values.map(({ name, value }) => ({ name, value })),
    hasOwnPage: hasOwnPage(leader),
    tags: NONE,
    notes: NONE,
    coverage: collect(accounts, (account) => coverage.of(account)),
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
