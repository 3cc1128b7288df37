// A mention is an account without a page: the friend listed in somebody's file. It may join one person, never two.

import { isNameKey } from '../../model/pages/claims.ts';
import { append, groupBy, NONE } from '../collections.ts';
import { type Entry, hasOwnPage } from '../ledger/entries.ts';
import { flatMapInSlices, inSlices } from '../slices.ts';
import type { Resolving } from './context.ts';
import type { Join } from './groups.ts';
import type { Holding, Holdings } from './holdings.ts';

/** Accounts that are already one, none of which has a page. */
export interface Mention {
  entries: Entry[];
  holdings: Holding[];
}

/**
 * Whether every page that names the mention by an address is behind these holdings. Otherwise one file could take
 * the ties that all the others give to that address, by hanging its own values on it.
 */
export function isUnanimous({ entries }: Mention, holdings: readonly Holding[]): boolean {
  return entries.every((entry) => {
    if (!entry.loose) return true;
    const sheetCount = entry.presentSheets || entry.pastSheets;
    if (holdings.length < sheetCount) return false;
    return new Set(holdings.filter((holding) => holding.entry === entry).map(({ sheet }) => sheet)).size >= sheetCount;
  });
}

/** The one person whose own page gives each value. */
async function claimantsOf({ byLabel }: Holdings, { groups }: Resolving): Promise<Map<string, Entry>> {
  const claimants = new Map<string, Entry>();
  await inSlices(byLabel, ([label, holdings]) => {
    const [first, ...others] = holdings.filter(({ entry }) => hasOwnPage(entry));
    if (first && others.every(({ entry }) => groups.together(entry, first.entry))) claimants.set(label, first.entry);
  });
  return claimants;
}

function targetOf(holding: Holding, claimant: Entry | undefined, { book, groups, names }: Resolving) {
  const { entry, kind, value } = holding;
  if (kind === 'mailbox') return claimant;
  const resident = kind === 'document' ? book.subjectOf(value) : book.reachedBy(value);
  if (resident && (kind === 'document' || groups.hasPage(resident))) {
    // A guest may link their name to any page that they like.
    return isNameKey(entry.key) && !names.areAlike(entry, resident) ? undefined : resident;
  }
  // Colleagues and relatives share a home page.
  return claimant && names.agree(entry, claimant) ? claimant : undefined;
}

async function gatherMentions({ byEntry }: Holdings, { entries, groups }: Resolving): Promise<Mention[]> {
  const byRoot = new Map<number, Entry[]>();
  await inSlices(entries, (entry) => {
    if (!groups.hasPage(entry)) append(byRoot, groups.rootOf(entry), entry);
  });
  return flatMapInSlices(byRoot.values(), (members) => [
    { entries: members, holdings: members.flatMap((entry) => byEntry.get(entry) ?? []) },
  ]);
}

/** Joins each mention whose values lead to exactly one person, and returns the mentions whose values lead nowhere. */
export async function resolveMentions(holdings: Holdings, resolving: Resolving): Promise<Mention[]> {
  const { groups, hints } = resolving;
  const claimants = await claimantsOf(holdings, resolving);
  const mentions = await gatherMentions(holdings, resolving);
  const strangers: Mention[] = [];
  const joins = await flatMapInSlices(mentions, (mention): readonly Join[] => {
    const leads = mention.holdings.flatMap((holding) => {
      const other = targetOf(holding, claimants.get(holding.label), resolving);
      return other && !groups.together(holding.entry, other) ? [{ ...holding, other }] : [];
    });
    const byPerson = [...groupBy(leads, ({ other }) => groups.rootOf(other)).values()];
    // Nobody gets an address by listing it as a friend's, with their own values.
    const impartial = leads.filter(
      ({ sheet, entry, other }) => !(entry.loose && sheet.owner && groups.together(sheet.owner, other)),
    );
    const [lead] = impartial;
    if (lead && byPerson.length === 1 && isUnanimous(mention, impartial)) {
      return [{ one: lead.entry, other: lead.other, reason: lead.kind, spots: [lead] }];
    }
    if (leads.length === 0) strangers.push(mention);
    for (const { entry: one, other, kind, sheet } of leads) {
      hints.push({ one, other, reason: kind === 'mailbox' ? 'shared-mailbox' : 'shared-homepage', spots: [{ sheet }] });
    }
    return NONE;
  });
  await groups.joinAll(joins);
  return strangers;
}
