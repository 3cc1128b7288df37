import { type Account, type Claims, firstValue, type Tie } from '../model/pages/claims.ts';
import { looseAddress } from '../url/normalise.ts';
import { joinAccounts, nameOf } from './join.ts';

function ownerOf({ owner, accounts }: Claims): Account[] {
  return accounts.filter((account) => account.key === owner);
}

/** Sites mark a follower and somebody followed alike as a `contact`. Their lists say which way each tie runs. */
export const isVague = ({ kind }: Tie) => kind === 'contact';

function withoutVagueTies(claims: Claims): Claims {
  const lists = claims.lists.filter(({ relation }) => relation === 'followers' || relation === 'following');
  const owners = new Set(lists.map(({ account }) => account));
  return { ...claims, ties: claims.ties.filter((tie) => !(isVague(tie) && owners.has(tie.from))) };
}

/**
 * What several readers found on one page, as one set of claims in which the earlier reader wins. Accounts that share
 * an address are one. A nameless owner only stands for whoever owns the page, and so joins the first named owner.
 * So does a card with no address whose nickname the owner goes by.
 */
export function mergeClaims(...parts: Claims[]): Claims {
  const owners = parts.flatMap(ownerOf);
  const owner = owners.find(nameOf) ?? owners[0];
  const ownerName = owner && nameOf(owner);
  const isHandled = (one: Account) => one.urls.length === 0 && firstValue(one, 'nickname') === ownerName;
  const sameOwners = new Set([
    ...owners.filter((other) => (nameOf(other) ?? ownerName) === ownerName),
    ...(ownerName ? parts.flatMap(({ accounts }) => accounts.filter(isHandled)) : []),
  ]);
  const together: Claims = {
    owner: owner?.key ?? null,
    accounts: parts.flatMap((part) => part.accounts),
    ties: parts.flatMap((part) => part.ties),
    sameAs: parts.flatMap((part) => part.sameAs),
    lists: parts.flatMap((part) => part.lists),
    discussions: parts.flatMap((part) => part.discussions),
    leads: parts.flatMap((part) => part.leads),
    notPeople: parts.flatMap((part) => part.notPeople),
  };
  const joined = joinAccounts(together, (account) => [
    ...account.urls.map((url) => `address ${looseAddress(url)}`),
    ...(sameOwners.has(account) ? ['owner'] : []),
  ]);
  return withoutVagueTies(joined);
}

/** A link to a FOAF file is not enough to make a person of a page, since clubs and projects have such files too. */
export function withoutBareOwner(claims: Claims): Claims {
  const [owner] = ownerOf(claims);
  const isSpokenOf = claims.ties.length > 0 || claims.sameAs.length > 0 || claims.lists.length > 0;
  if (owner?.evidence.rule !== 'rel-document' || owner.attributes.length > 0 || isSpokenOf) return claims;
  return { ...claims, owner: null, accounts: claims.accounts.filter((account) => account !== owner) };
}
