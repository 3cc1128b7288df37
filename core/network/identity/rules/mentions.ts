// A mention is an account without a page: the friend listed in somebody's file. It may join one person, never two.

import { isNameKey } from '../../../model/pages/claims.ts';
import { hasOwnPage, type KnownAccount } from '../../claims/accounts.ts';
import { append, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import type { HeldIdentifier, IdentifierIndex } from '../identifiers.ts';

/** Accounts that are already one, none of which has a page. */
export interface Mention {
  accounts: KnownAccount[];
  identifiers: HeldIdentifier[];
}

/**
 * Whether every page that names the mention by an address is behind these identifiers. Otherwise one file could take
 * the ties that all the others give to that address, by hanging its own values on it.
 */
export function isUnanimous({ accounts }: Mention, identifiers: readonly HeldIdentifier[]): boolean {
  return accounts.every((account) => {
    if (!account.loose) return true;
    const versionCount = account.presentVersions || account.pastVersions;
    if (identifiers.length < versionCount) return false;
    return (
      new Set(identifiers.filter((held) => held.account === account).map(({ version }) => version)).size >= versionCount
    );
  });
}

/** The one person whose own page gives each value. */
async function claimantsOf({ byLabel }: IdentifierIndex, { groups }: Resolving): Promise<Map<string, KnownAccount>> {
  const claimants = new Map<string, KnownAccount>();
  await inSlices(byLabel, ([label, identifiers]) => {
    const [first, ...others] = identifiers.filter(({ account }) => hasOwnPage(account));
    if (first && others.every(({ account }) => groups.together(account, first.account)))
      claimants.set(label, first.account);
  });
  return claimants;
}

function targetOf(held: HeldIdentifier, claimant: KnownAccount | undefined, { book, groups, names }: Resolving) {
  const { account, kind, value } = held;
  if (kind === 'mailbox') return claimant;
  const resident = kind === 'document' ? book.subjectOf(value) : book.reachedBy(value);
  if (resident && (kind === 'document' || groups.hasPage(resident))) {
    // A guest may link their name to any page that they like.
    return isNameKey(account.key) && !names.areAlike(account, resident) ? undefined : resident;
  }
  // Colleagues and relatives share a home page.
  return claimant && names.agree(account, claimant) ? claimant : undefined;
}

async function gatherMentions({ byAccount }: IdentifierIndex, { accounts, groups }: Resolving): Promise<Mention[]> {
  const byRoot = new Map<number, KnownAccount[]>();
  await inSlices(accounts, (account) => {
    if (!groups.hasPage(account)) append(byRoot, groups.rootOf(account), account);
  });
  return flatMapInSlices(byRoot.values(), (members) => [
    { accounts: members, identifiers: members.flatMap((account) => byAccount.get(account) ?? []) },
  ]);
}

/** Joins each mention whose values lead to exactly one person, and returns the mentions whose values lead nowhere. */
export async function resolveMentions(identifiers: IdentifierIndex, resolving: Resolving): Promise<Mention[]> {
  const { groups, hints } = resolving;
  const claimants = await claimantsOf(identifiers, resolving);
  const mentions = await gatherMentions(identifiers, resolving);
  const strangers: Mention[] = [];
  const joins = await flatMapInSlices(mentions, (mention): readonly Join[] => {
    const leads = mention.identifiers.flatMap((held) => {
      const other = targetOf(held, claimants.get(held.label), resolving);
      return other && !groups.together(held.account, other) ? [{ ...held, other }] : [];
    });
    const byPerson = [...groupBy(leads, ({ other }) => groups.rootOf(other)).values()];
    // Nobody gets an address by listing it as a friend's, with their own values.
    const impartial = leads.filter(
      ({ version, account, other }) => !(account.loose && version.owner && groups.together(version.owner, other)),
    );
    const [lead] = impartial;
    if (lead && byPerson.length === 1 && isUnanimous(mention, impartial)) {
      return [{ one: lead.account, other: lead.other, reason: lead.kind, spots: [lead] }];
    }
    if (leads.length === 0) strangers.push(mention);
    for (const { account: one, other, kind, version } of leads) {
      hints.push({
        one,
        other,
        reason: kind === 'mailbox' ? 'shared-mailbox' : 'shared-homepage',
        spots: [{ version }],
      });
    }
    return NONE;
  });
  await groups.joinAll(joins);
  return strangers;
}
