// Keeps erased people from coming back with a later page.

import { NameSpotter } from '../greek/name-spotter.ts';
import { type Account, noClaims } from '../model/claims.ts';
import type { Findings } from '../model/findings.ts';
import type { Reading } from '../model/reading.ts';
import { normaliseAddress } from '../url/normalise.ts';
import type { Erased } from './erased.ts';

/** An account's names are its own, even where an erased person had the same. */
export function isOwnName(attribute: string): boolean {
  return attribute === 'name' || attribute === 'nickname';
}

function emptied(findings: Findings): Findings {
  return { ...findings, ...noClaims(), title: '', text: '', canonical: null, links: [] };
}

function isErased({ key, urls, identifiers }: Account, erased: Erased): boolean {
  const mailboxes = identifiers.filter(({ property }) => property === 'mbox');
  return [key, ...urls].some(erased.has) || mailboxes.some(({ value }) => erased.hasToken(`mbox ${value}`));
}

function isOwnedByErased({ owner, accounts }: Findings, erased: Erased): boolean {
  return accounts.some((account) => account.key === owner && isErased(account, erased));
}

/** What a page says of everybody else, or null if it points at no erased person. */
export function withoutErased(findings: Findings, erased: Erased): Findings | null {
  if (erased.isEmpty) return null;
  const theirs = findings.accounts.filter((account) => isErased(account, erased));
  const keys = new Set(theirs.map(({ key }) => key));
  let pointsAtThem = keys.size > 0;
  const isFree = (text: string | null | undefined) => {
    const address = text && normaliseAddress(text);
    const isTheirs = Boolean(text && (keys.has(text) || (address && erased.has(address))));
    pointsAtThem ||= isTheirs;
    return !isTheirs;
  };
  const theirLinks = new Set(findings.links.filter(({ url }) => !isFree(url)));
  // No name is remembered, but the page itself says what it calls them.
  const names = new NameSpotter([
    ...theirs.flatMap(({ attributes }) => attributes.flatMap(({ name, value }) => (isOwnName(name) ? value : []))),
    ...[...theirLinks].map(({ text }) => text),
  ]);
  const rest: Findings = {
    ...findings,
    title: names.redact(findings.title),
    text: '',
    canonical: isFree(findings.canonical) ? findings.canonical : null,
    links: findings.links.flatMap((link) => (theirLinks.has(link) ? [] : { ...link, text: names.redact(link.text) })),
    accounts: findings.accounts
      .filter(({ key }) => !keys.has(key))
      .map((account) => ({
        ...account,
        identifiers: account.identifiers.filter(({ value }) => isFree(value)),
        attributes: account.attributes
          .filter(({ value }) => isFree(value))
          .map((one) => (isOwnName(one.name) ? one : { ...one, value: names.redact(one.value) })),
      })),
    ties: findings.ties.filter(({ from, to }) => isFree(from) && isFree(to)),
    sameAs: findings.sameAs.filter(({ account, url }) => isFree(account) && isFree(url)),
    lists: findings.lists.filter(({ account, next }) => isFree(account) && isFree(next)),
    leads: findings.leads.filter(({ url, list }) => isFree(url) && isFree(list?.account)),
    notPeople: findings.notPeople.filter(isFree),
  };
  return pointsAtThem ? rest : null;
}

export interface Admission {
  findings: Findings;
  /** `copy` keeps the body out of the archive and the index; `page` keeps the address out too. */
  withheld: 'copy' | 'page' | null;
}

export function admit({ url, digest, findings }: Reading, erased: Erased): Admission {
  if (erased.isEmpty) return { findings, withheld: null };
  if (erased.has(url) || isOwnedByErased(findings, erased)) return { findings: emptied(findings), withheld: 'page' };
  // This very body once named them, maybe without a link.
  if (erased.hasToken(`body ${digest}`)) return { findings: emptied(findings), withheld: 'copy' };
  const rest = withoutErased(findings, erased);
  return rest ? { findings: rest, withheld: 'copy' } : { findings, withheld: null };
}
