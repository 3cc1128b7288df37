// Keeps erased people out of what is read off a page.

import { foldName } from '../../greek/fold.ts';
import { type Account, addressOfKey, noClaims } from '../../model/pages/claims.ts';
import type { Discussion, Post } from '../../model/pages/discussion.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { Findings } from '../../model/pages/findings.ts';
import { normaliseAddress, pageOfAddress } from '../../url/normalise.ts';
import type { Erased } from './erased.ts';
import { erasedAccounts, isOwnName, ownNamesOf, siteOfKey } from './erased-accounts.ts';
import { ErasedNames } from './erased-names.ts';
import { tokensOfCommonName, wordsIn } from './name-tokens.ts';
import { holdsPlaceholder } from './placeholder.ts';
import { TraceFinder } from './traces.ts';

/** Who on one page is erased, and who is not. */
export interface Parting {
  url: string;
  theirs: Account[];
  others: Account[];
  /** Those of the others who bear an erased person's name. */
  namesakes: Account[];
  finder: TraceFinder;
}

const MIN_NAME_PART_CHARS = 3;

/** What a page that shows them may call them: their names there, and each word of those that is nobody else's. */
function namesOnPage(theirs: Account[], others: Account[]): string[] {
  const wordsOf = (names: string[]) => names.flatMap(wordsIn).map(({ text }) => text);
  const taken = new Set(wordsOf(others.flatMap(ownNamesOf)).map(foldName));
  const names = theirs.flatMap(ownNamesOf).filter((name) => !holdsPlaceholder(name));
  const parts = wordsOf(names).filter((word) => /^\p{Lu}/u.test(word) && word.length >= MIN_NAME_PART_CHARS);
  return [...names, ...parts.filter((word) => !taken.has(foldName(word)))];
}

export function partPeople(url: string, findings: Findings, erased: Erased): Parting {
  const site = siteOfKey(url);
  const anybody = new ErasedNames(erased.hasToken, [site]);
  const bearsName = (account: Account) => ownNamesOf(account).some((name) => anybody.spansIn(name).length > 0);
  // A caption that was read as a name, such as "Maria Riga on Monday".
  const isMisread = (account: Account) =>
    !addressOfKey(account.key) &&
    /^post:(?:quote|mention|reply)$/.test(account.evidence.rule) &&
    ownNamesOf(account).some((name) => anybody.spansIn(name, false).length > 0);
  const known = new Set(erasedAccounts(url, findings, erased));
  const theirs = findings.accounts.filter((account) => known.has(account) || isMisread(account));
  const others = findings.accounts.filter((account) => !theirs.includes(account));

  const theirNames = new Set(theirs.flatMap(ownNamesOf).map(foldName));
  const spared = others.flatMap((account) =>
    ownNamesOf(account).filter((name) => account.key === findings.owner || !theirNames.has(foldName(name))),
  );
  const here = new Set(namesOnPage(theirs, others).flatMap((name) => tokensOfCommonName(site, name)));
  const names = new ErasedNames((token) => here.has(token) || erased.hasToken(token), [site], spared);
  const pages = others.flatMap(({ key, urls }) => [...urls, addressOfKey(key) ?? []].flat().map(pageOfAddress));
  const finder = new TraceFinder(
    erased,
    names,
    url,
    pages.filter((page) => !erased.has(page)),
  );
  return { url, theirs, others, namesakes: others.filter(bearsName), finder };
}

export function emptied(findings: Findings): Findings {
  return { ...findings, ...noClaims(), title: '', text: '', canonical: null, links: [] };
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

/** What a page says of everybody else. */
export function withoutErased(findings: Findings, { url, theirs, others, finder }: Parting): Findings {
  const keys = new Set(theirs.map(({ key }) => key));
  const isFree = (text: string | null | undefined) => {
    const address = text && !text.includes(' ') && normaliseAddress(text);
    if (text && keys.has(text)) return false;
    return !address || pageOfAddress(address) === url || !(holdsPlaceholder(address) || finder.givesAway(address));
  };
  const discussions = findings.discussions.map((discussion) => withoutPostsOf(keys, discussion));
  const addressed = new Set(
    discussions.flatMap(({ posts }) => posts.flatMap(({ addressees }) => addressees.map(({ account }) => account))),
  );
  const wasOnlyInTheirWords = ({ key, evidence }: Account) =>
    keys.size > 0 && !addressOfKey(key) && /^post:(?:quote|mention|reply)$/.test(evidence.rule) && !addressed.has(key);
  return {
    ...findings,
    title: finder.redact(findings.title),
    canonical: isFree(findings.canonical) ? findings.canonical : null,
    links: findings.links.flatMap((link) => (isFree(link.url) ? { ...link, text: finder.redact(link.text) } : [])),
    owner: isFree(findings.owner) ? findings.owner : null,
    accounts: others
      .filter((account) => !wasOnlyInTheirWords(account))
      .map((account) => ({
        ...account,
        identifiers: account.identifiers.filter(({ value }) => isFree(value)),
        attributes: account.attributes
          .filter(({ value }) => isFree(value))
          .map((one) =>
            isOwnName(one.name) ? one : { ...one, name: finder.redact(one.name), value: finder.redact(one.value) },
          ),
      })),
    ties: findings.ties.filter(({ from, to }) => !keys.has(from) && !keys.has(to)),
    sameAs: findings.sameAs.filter(({ account, url }) => isFree(account) && isFree(url)),
    lists: findings.lists.flatMap((list) =>
      keys.has(list.account) ? [] : { ...list, next: isFree(list.next) ? list.next : null },
    ),
    discussions,
    leads: findings.leads.filter(({ url, list }) => isFree(url) && isFree(list?.account)),
    notPeople: findings.notPeople.filter(isFree),
  };
}
