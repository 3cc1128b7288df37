import { type Account, addressOfKey, type Claims, type Lead } from '../../model/pages/claims.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import { distinctBy, groupBy, joinAccounts } from '../join.ts';
import { mergeClaims } from '../merge.ts';
import { contestedLabels, foldedNameOf, labelOfIdentifier } from './account.ts';
import { isSameAddress, isSameSite } from './addresses.ts';

function identifyingLabels({ identifiers }: Account): string[] {
  // One document can describe many people.
  return identifiers.filter(({ property }) => property !== 'document').map(labelOfIdentifier);
}

/** Joins the descriptions that share an identifying value, or that the page says are the same. */
function joinIdentified(claims: Claims): Claims {
  const sameAs = groupBy(claims.sameAs, ({ account }) => [account]);
  const labelsOf = (account: Account) => [
    ...identifyingLabels(account),
    ...[...account.urls, ...(sameAs.get(account.key) ?? []).map(({ url }) => url)].map(looseAddress),
  ];
  const contested = contestedLabels(claims.accounts, labelsOf);
  return joinAccounts(claims, (account) => labelsOf(account).filter((label) => !contested.has(label)));
}

/** Namesakes differ if each has ties, a mailbox, or a page that the same method gave. */
function areOnePerson(namesakes: Account[], tied: Set<string>): boolean {
  const marksOf = ({ key, evidence, identifiers }: Account) => [
    ...(tied.has(key) ? ['tie'] : []),
    ...(identifiers.some(({ property }) => property === 'mbox') ? ['mailbox'] : []),
    ...(addressOfKey(key) && !key.includes('#') ? [evidence.method] : []),
  ];
  return [...groupBy(namesakes, marksOf).values()].every((marked) => marked.length === 1);
}

/** A page often describes its author once in each syntax, with only the name in common. */
function joinNamesakes(claims: Claims): Claims {
  const tied = new Set(claims.ties.flatMap(({ from, to }) => [from, to]));
  const namesOf = (account: Account) => [foldedNameOf(account) ?? []].flat();
  const groups = [...groupBy(claims.accounts, namesOf).values()];
  const joinable = new Set(groups.filter((group) => group.length > 1 && areOnePerson(group, tied)).flat());
  return joinable.size ? joinAccounts(claims, (account) => (joinable.has(account) ? namesOf(account) : [])) : claims;
}

/** Where more can be read about a person: a file about them, their own address, or failing both their home page. */
function leadsTo({ urls, identifiers }: Account, isOwner: boolean): Lead[] {
  const valuesOf = (...properties: string[]) =>
    identifiers.filter(({ property }) => properties.includes(property)).map(({ value }) => value);
  const documents = valuesOf('document');
  const profile = urls[0] ?? (documents.length ? undefined : valuesOf('homepage', 'weblog')[0]);
  return [
    ...documents.map((url): Lead => ({ url, role: 'document' })),
    ...(profile && !isOwner ? [{ url: profile, role: 'profile' } as const] : []),
  ];
}

function leadsOf({ owner, accounts, sameAs, leads }: Claims, pageUrl: string): Lead[] {
  const all = [
    ...leads,
    ...accounts.flatMap((account) => leadsTo(account, account.key === owner)),
    // Only the other end can confirm that it is the same person.
    ...sameAs.filter(({ account }) => account === owner).map(({ url }): Lead => ({ url, role: 'profile' })),
  ].map((lead) => ({ ...lead, url: pageOfAddress(lead.url) }));
  // A page that names itself as its alternate has more to give when it is asked for data.
  const hasDataToo = leads.some(({ url, role }) => url === pageUrl && role === 'document');
  return distinctBy(all, ({ url }) => url).filter(({ url }) => url !== pageUrl || hasDataToo);
}

function tidy(account: Account, isOwner: boolean): Account {
  const { key, urls, attributes, identifiers } = account;
  return {
    ...account,
    // An owner's address on another site is only a claim, and stays among the same-as links.
    urls: isOwner ? urls.filter((url) => url === key || isSameSite(url, key)) : urls,
    attributes: distinctBy(attributes, ({ name, value }) => `${name}\n${value}`),
    identifiers: distinctBy(identifiers, labelOfIdentifier),
  };
}

/** The readers' claims about one page, with each person once and the leads that follow from them. */
export function settle(parts: Claims[], pageUrl: string): Claims {
  const merged = mergeClaims(...parts);
  const joined = merged.accounts.length > 1 ? joinNamesakes(joinIdentified(merged)) : merged;
  const claims = {
    ...joined,
    accounts: joined.accounts.map((account) => tidy(account, account.key === joined.owner)),
    sameAs: joined.sameAs.filter(({ account, url }) => !isSameAddress(url, account) && !isSameAddress(url, pageUrl)),
  };
  return { ...claims, leads: leadsOf(claims, pageUrl) };
}
