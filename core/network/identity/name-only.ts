// People whom a site shows by name alone. A name may join one account, and never makes two accounts one.

import { holdsAddress } from '../../extract/discussion/mail/sender.ts';
import { foldName } from '../../greek/fold.ts';
import { isNameKey } from '../../model/pages/claims.ts';
import { looseAddress } from '../../url/normalise.ts';
import { append, groupBy, NONE } from '../collections.ts';
import { type Entry, ROLES } from '../ledger/entries.ts';
import { flatMapInSlices, inSlices } from '../slices.ts';
import type { Resolving } from './context.ts';
import type { Join } from './groups.ts';
import { handleOf, namesOf, type Roster } from './roster.ts';

const MAX_WORDS_IN_QUOTED_NAME = 4;
/** An address, a headline or a sentence. */
const NO_NAME = /:\/\/|^www\.|\.(?:com|org|net|gov|edu)\b|[?!:,;"“”«»]|^\P{L}*$/u;

type ByName = Map<string, Entry[]>;

async function byName(entries: readonly Entry[], namesFor: (entry: Entry) => readonly string[]): Promise<ByName> {
  const index: ByName = new Map();
  await inSlices(entries, (entry) => {
    for (const name of new Set(namesFor(entry).map(foldName))) if (name) append(index, name, entry);
  });
  return index;
}

function joinOf(one: Entry, other: Entry): Join {
  return { one, other, reason: 'same-name', spots: NONE };
}

/** A nickname, such as an address without its domain, may be shared. It joins only those whose names agree. */
function bearersOf(folded: string, sharers: readonly Entry[], { names }: Resolving): readonly Entry[] {
  if (sharers.length < 2) return sharers;
  const isNicknamed = (entry: Entry) =>
    names.nameOf(entry) !== null &&
    !entry.values.some(({ name, value }) => name === 'name' && folded.startsWith(foldName(value)));
  return names.mayBeOne(sharers.filter(isNicknamed)) ? sharers : sharers.filter((entry) => !isNicknamed(entry));
}

/** Cards that give one name with different mailboxes have said that they are different people. */
function joinsAmong(namesakes: readonly Entry[]): Join[] {
  const mailboxOf = ({ identifiers }: Entry) => identifiers.find(({ property }) => property === 'mbox')?.value;
  const byMailbox = groupBy(namesakes, (entry) => (isNameKey(entry.key) ? undefined : mailboxOf(entry)));
  const areSeveral = [...byMailbox.keys()].filter(Boolean).length > 1;
  const [first, ...others] = areSeveral ? (byMailbox.get(undefined) ?? NONE) : namesakes;
  return first ? others.map((one) => joinOf(one, first)) : [];
}

/**
 * A guest's name links to a site, which the card beside it gives as their address. So that no guest takes the ties
 * that others give to an address, a member gets only one that no other page ties to anybody.
 */
function joinsByHomepage(guest: Entry, { book, groups, names }: Resolving): readonly Join[] {
  const homepages = guest.identifiers.filter(({ property }) => property === 'homepage');
  return [...groupBy(homepages, ({ value }) => book.holderOf(looseAddress(value)))].flatMap(([other, spots]) => {
    if (!other || groups.hasPage(other) || !names.areAlike(guest, other)) return [];
    const isOnlyCard = other.role !== ROLES.active || other.presentSheets <= spots.length;
    return isOnlyCard || !groups.hasAddress(guest) ? [{ one: other, other: guest, reason: 'homepage', spots }] : [];
  });
}

/** An "@word" that names nobody on the site, or a quotation of something that is not a person. */
function isNobody(entries: readonly Entry[], hasNamesakes: boolean): boolean {
  const isNoName = (name: string) =>
    NO_NAME.test(name) || holdsAddress(name) || name.split(' ').length > MAX_WORDS_IN_QUOTED_NAME;
  return entries.every(
    (entry) =>
      entry.role === ROLES.mentioned ||
      (entry.role === ROLES.quoted && (hasNamesakes || namesOf(entry).every(isNoName))),
  );
}

/** Returns the names that turn out to be nobody's. Call it last, when the site's accounts are as few as they get. */
export async function joinByName({ accounts, nameOnly }: Roster, resolving: Resolving): Promise<Entry[]> {
  const { groups } = resolving;
  if (nameOnly.length === 0) return [];
  const isPlaced = (entry: Entry) => groups.hasPage(entry) || groups.hasAddress(entry);
  const free = nameOnly.filter((entry) => !isPlaced(entry));
  const [named, handled] = [
    await byName([...accounts, ...nameOnly.filter(isPlaced)], namesOf),
    await byName(accounts, (entry) => [handleOf(entry)]),
  ];
  await groups.joinAll(
    await flatMapInSlices(await byName(free, namesOf), ([name, sharers]) =>
      joinsAmong(bearersOf(name, sharers, resolving)),
    ),
  );

  const unplaced: [Entry[], hasNamesakes: boolean][] = [];
  const joins = await flatMapInSlices(groupBy(free, (entry) => groups.rootOf(entry)).values(), (members) => {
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
  const guests = nameOnly.filter(({ key }) => isNameKey(key));
  await groups.joinAll(await flatMapInSlices(guests, (guest) => joinsByHomepage(guest, resolving)));
  return unplaced.flatMap(([members, hasNamesakes]) => (isNobody(members, hasNamesakes) ? members : []));
}
