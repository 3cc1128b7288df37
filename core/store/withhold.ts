// Keeps erased people from coming back with a later page.

import { foldName } from '../greek/fold.ts';
import { NameSpotter } from '../greek/name-spotter.ts';
import { type Account, type AccountKey, addressOfKey, noClaims } from '../model/claims.ts';
import type { Discussion, Post } from '../model/discussion.ts';
import type { Findings } from '../model/findings.ts';
import type { Reading } from '../model/reading.ts';
import { normaliseAddress } from '../url/normalise.ts';
import type { Erased } from './erased.ts';
import { fullNamesIn, tokenOfId, tokenOfName } from './erased-accounts.ts';

/** An account's names are its own, even where an erased person had the same. */
export function isOwnName(attribute: string): boolean {
  return attribute === 'name' || attribute === 'nickname';
}

function emptied(findings: Findings): Findings {
  return { ...findings, ...noClaims(), title: '', text: '', canonical: null, links: [] };
}

function isErased(account: Account, findings: Findings, erased: Erased): boolean {
  const { key, urls, identifiers } = account;
  if (isTwinOfErased(account, findings, erased)) return true;
  const mailboxes = identifiers.filter(({ property }) => property === 'mbox');
  return [key, ...urls].some(erased.has) || mailboxes.some(({ value }) => erased.hasToken(`mbox ${value}`));
}

/** As `core/network/identity` would join it to them: by a name without a link, or by the id in another address. */
function isTwinOfErased({ key, attributes, evidence }: Account, { owner }: Findings, erased: Erased): boolean {
  const isNameOnly = !addressOfKey(key) && key !== owner && evidence.method !== 'foaf';
  const tokens = attributes
    .filter(({ name }) => isOwnName(name))
    .map(({ value }) => (isNameOnly ? tokenOfName(key, value) : tokenOfId(key, value)));
  return tokens.some((token) => token && erased.hasToken(token));
}

/** Other people's posts stay, and reply to nothing where they replied to one that goes. */
function withoutPostsOf(keys: ReadonlySet<AccountKey | null>, { key, opener, posts }: Discussion): Discussion {
  const kept = posts.filter(({ author }) => !keys.has(author));
  const indexes = new Map<Post | undefined, number>(kept.map((post, index) => [post, index]));
  return {
    key,
    opener: keys.has(opener) ? null : opener,
    posts: kept.map((post) => ({
      ...post,
      parent: indexes.get(posts[post.parent ?? -1]) ?? null,
      addressees: post.addressees.filter(({ account }) => !keys.has(account)),
    })),
  };
}

function isOwnedByErased(findings: Findings, erased: Erased): boolean {
  return findings.accounts.some((account) => account.key === findings.owner && isErased(account, findings, erased));
}

/** What a page says of everybody else, or null if it points at no erased person. */
export function withoutErased(findings: Findings, erased: Erased, written: string[] = []): Findings | null {
  if (erased.isEmpty) return null;
  const theirs = findings.accounts.filter((account) => isErased(account, findings, erased));
  const keys = new Set(theirs.map(({ key }) => key));
  let pointsAtThem = keys.size > 0 || written.length > 0;
  const isFree = (text: string | null | undefined) => {
    const address = text && normaliseAddress(text);
    const isTheirs = Boolean(text && (keys.has(text) || (address && erased.has(address))));
    pointsAtThem ||= isTheirs;
    return !isTheirs;
  };
  const theirLinks = new Set(findings.links.filter(({ url }) => !isFree(url)));
  // No name is remembered, but the page itself says what it calls them.
  const names = new NameSpotter([
    ...written,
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
    discussions: findings.discussions.map((discussion) => withoutPostsOf(keys, discussion)),
    leads: findings.leads.filter(({ url, list }) => isFree(url) && isFree(list?.account)),
    notPeople: findings.notPeople.filter(isFree),
  };
  return pointsAtThem ? rest : null;
}

/** The full names of the site's erased people that stand in a page's text. A namesake with an address keeps theirs. */
function erasedNamesIn(url: string, { title, text, accounts }: Findings, erased: Erased): string[] {
  const namesakes = new Set(
    accounts
      .flatMap(({ key, attributes }) => (addressOfKey(key) ? attributes : []))
      .flatMap(({ name, value }) => (isOwnName(name) ? foldName(value) : [])),
  );
  return fullNamesIn(`${title}\n${text}`).filter(
    (name) => !namesakes.has(foldName(name)) && erased.hasToken(tokenOfName(url, name)),
  );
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
  const rest = withoutErased(findings, erased, erasedNamesIn(url, findings, erased));
  return rest ? { findings: rest, withheld: 'copy' } : { findings, withheld: null };
}
