// People whom a site shows by name alone. A name may join one account, and never makes two accounts one.

import { holdsAddress } from '../../../extract/discussion/mail/sender.ts';
import { foldName } from '../../../greek/fold.ts';
import { isNameKey } from '../../../model/pages/claims.ts';
import { looseAddress } from '../../../url/normalise.ts';
import { type KnownAccount, ROLES } from '../../claims/accounts.ts';
import { append, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import { handleOf, namesOf, type SiteAccounts } from '../site-accounts.ts';
import { joinNameVariants } from './name-variants.ts';

const MAX_WORDS_IN_QUOTED_NAME = 4;
/** Of one first name. This keeps the comparisons few. */
const MAX_NAMESAKES = 50;
/** An address, a headline or a sentence. */
const NO_NAME = /:\/\/|^www\.|\.(?:com|org|net|gov|edu)\b|[?!:,;"“”«»]|^\P{L}*$/u;

type ByName = Map<string, KnownAccount[]>;

async function byName(
  accounts: readonly KnownAccount[],
  namesFor: (account: KnownAccount) => readonly string[],
): Promise<ByName> {
  const index: ByName = new Map();
  await inSlices(accounts, (account) => {
    for (const name of new Set(namesFor(account).map(foldName))) if (name) append(index, name, account);
  });
  return index;
}

function joinOf(one: KnownAccount, other: KnownAccount): Join {
  return { one, other, reason: 'same-name', spots: NONE };
}

/** A nickname, such as an address without its domain, may be shared. It joins only those whose names agree. */
function bearersOf(folded: string, sharers: readonly KnownAccount[], { names }: Resolving): readonly KnownAccount[] {
  if (sharers.length < 2) return sharers;
  const isNicknamed = (account: KnownAccount) =>
    names.nameOf(account) !== null &&
    !account.values.some(({ name, value }) => name === 'name' && folded.startsWith(foldName(value)));
  return names.mayBeOne(sharers.filter(isNicknamed)) ? sharers : sharers.filter((account) => !isNicknamed(account));
}

const mailboxOf = ({ identifiers }: KnownAccount) => identifiers.find(({ property }) => property === 'mbox')?.value;

/** Cards that give one name with different mailboxes have said that they are different people. */
function joinsAmong(namesakes: readonly KnownAccount[]): Join[] {
  const byMailbox = groupBy(namesakes, (account) => (isNameKey(account.key) ? undefined : mailboxOf(account)));
  const areSeveral = [...byMailbox.keys()].filter(Boolean).length > 1;
  const [first, ...others] = areSeveral ? (byMailbox.get(undefined) ?? NONE) : namesakes;
  return first ? others.map((one) => joinOf(one, first)) : [];
}

/**
 * A guest's name links to a site, which the card beside it gives as their address. So that no guest takes the ties
 * that others give to an address, a member gets only one that no other page ties to anybody.
 */
function joinsByHomepage(guest: KnownAccount, { book, groups, names }: Resolving): readonly Join[] {
  const homepages = guest.identifiers.filter(({ property }) => property === 'homepage');
  return [...groupBy(homepages, ({ value }) => book.holderOf(looseAddress(value)))].flatMap(([other, spots]) => {
    if (!other || groups.hasPage(other) || !names.areAlike(guest, other)) return [];
    const isOnlyCard = other.role !== ROLES.active || other.presentVersions <= spots.length;
    return isOnlyCard || !groups.hasAddress(guest) ? [{ one: other, other: guest, reason: 'homepage', spots }] : [];
  });
}

/**
 * A mail program quotes a sender by what its own address book has: a first name, a middle one too, or an address that
 * the archive masks elsewhere. `quoted` sign nothing. Each joins the one sender who may be called so.
 */
async function joinsOfVariants(quoted: KnownAccount[], all: KnownAccount[], { groups, names }: Resolving) {
  const firstWordsOf = (account: KnownAccount) => namesOf(account).flatMap((name) => name.split(/[ @]/, 1));
  const isSender = (account: KnownAccount) =>
    account.role === ROLES.active && (mailboxOf(account) !== undefined || namesOf(account).some(holdsAddress));
  const senders = await byName(quoted.length > 0 ? all.filter(isSender) : NONE, firstWordsOf);
  return flatMapInSlices(quoted, (one) => {
    const namesakes = senders.get(foldName(firstWordsOf(one)[0] ?? '')) ?? NONE;
    const mayBe = (sender: KnownAccount) => !(mailboxOf(one) && mailboxOf(sender)) && names.shareWords(one, sender);
    const [other, ...more] = namesakes.length > MAX_NAMESAKES ? NONE : namesakes.filter(mayBe);
    return other && more.every((sender) => groups.together(sender, other)) ? [joinOf(one, other)] : NONE;
  });
}

/** An "@word" that names nobody on the site, or a quotation of something that is not a person. */
function isNobody(accounts: readonly KnownAccount[], hasNamesakes: boolean): boolean {
  const isNoName = (name: string) =>
    NO_NAME.test(name) || holdsAddress(name) || name.split(' ').length > MAX_WORDS_IN_QUOTED_NAME;
  return accounts.every(
    (account) =>
      account.role === ROLES.mentioned ||
      (account.role === ROLES.quoted && (hasNamesakes || namesOf(account).every(isNoName))),
  );
}

/** Returns the names that turn out to be nobody's. Call it last, when the site's accounts are as few as they get. */
export async function joinByName({ accounts, nameOnly }: SiteAccounts, resolving: Resolving): Promise<KnownAccount[]> {
  const { groups } = resolving;
  if (nameOnly.length === 0) return [];
  const free = nameOnly.filter((account) => !groups.isPlaced(account));
  const [named, handled] = [
    await byName([...accounts, ...nameOnly.filter((account) => groups.isPlaced(account))], namesOf),
    await byName(accounts, (account) => [handleOf(account)]),
  ];
  await groups.joinAll(
    await flatMapInSlices(await byName(free, namesOf), ([name, sharers]) =>
      joinsAmong(bearersOf(name, sharers, resolving)),
    ),
  );

  const unplaced: [KnownAccount[], hasNamesakes: boolean][] = [];
  const joins = await flatMapInSlices(groupBy(free, (account) => groups.rootOf(account)).values(), (members) => {
    const bearers = new Map(members.flatMap((one) => namesOf(one).map((name) => [foldName(name), one] as const)));
    const leadsIn = (index: ByName) =>
      [...bearers].flatMap(([name, one]) => (index.get(name) ?? NONE).map((other) => joinOf(one, other)));
    const shown = leadsIn(named);
    const leads = shown.length > 0 ? shown : leadsIn(handled);
    const [lead] = leads;
    if (lead && leads.every(({ other }) => groups.together(other, lead.other))) return [lead];
    unplaced.push([members, lead !== undefined]);
    return NONE;
  });
  await groups.joinAll(joins);
  const isOnlyQuoted = ({ role }: KnownAccount) => role === ROLES.quoted;
  const quoted = unplaced.flatMap(([members]) =>
    members.every(isOnlyQuoted) && !isNobody(members, false) ? members : [],
  );
  await groups.joinAll(await joinsOfVariants(quoted, nameOnly, resolving));
  const guests = nameOnly.filter(({ key }) => isNameKey(key));
  await groups.joinAll(await flatMapInSlices(guests, (guest) => joinsByHomepage(guest, resolving)));
  const nobodies = unplaced.flatMap(([members, hasNamesakes]) => (isNobody(members, hasNamesakes) ? members : []));
  const left = new Set(nobodies);
  await joinNameVariants({ accounts, nameOnly: nameOnly.filter((account) => !left.has(account)) }, resolving);
  return nobodies;
}
